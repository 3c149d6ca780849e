import type { JSX } from 'preact';
import { formatNumber } from '../../../../kit/i18n.ts';
import { idsOf } from '../../../../sim/ids.ts';
import { STAT_IDS } from '../../content/figures.ts';
import { ABOUT } from '../../text/about.ts';
import { COMMON } from '../../text/common.ts';
import { CLASSES, FIGURES, RACES } from '../../text/heroes.ts';
import { duration, say } from '../../text/lines.ts';
import { HERO } from '../../text/pages.ts';
import { useGame } from '../desk.ts';
import { RECORDS, SYSTEMS } from '../../text/town.ts';
import { Codex } from '../records/codex.tsx';
import { Honours } from '../records/honours.tsx';
import { Statistics } from '../records/statistics.tsx';
import { Parts } from './parts.tsx';
import { DeathReport } from '../reports/death-report.tsx';
import { Portrait } from '../scene/postcards.tsx';
import { Facts, Opener, Panel } from '../widgets/frames.tsx';
import { FigureButton } from './figure-button.tsx';
import { Habit } from './habit.tsx';
import { StanceChoice, Trait } from './traits.tsx';

function Sheet(): JSX.Element {
  const { view, tables, send } = useGame();
  const { hero, figures } = view;
  const derived = idsOf(FIGURES)
    .slice(STAT_IDS.length)
    .filter((figure) => figures[figure].value !== 0);
  return (
    <>
      <div class="postcard low">
        <Portrait hero={hero} region={view.region} beat={0} rarity={view.gear.worn.weapon?.rarity} />
      </div>
      <Panel title={`${hero.name} ${say(COMMON.level, { n: hero.level })}`}>
        <Trait entry={RACES[hero.race]} row={tables.races[hero.race]} />
        <Trait entry={CLASSES[hero.class]} row={tables.classes[hero.class]} />
        {hero.restored && <small>{say(ABOUT.restored)}</small>}
      </Panel>
      <Panel title={say(HERO.stats)}>
        <div class="cells" style={{ '--cell': '6rem' }}>
          {STAT_IDS.map((figure) => (
            <FigureButton figure={figure} />
          ))}
        </div>
        <small>{say(HERO.tapAny)}</small>
      </Panel>
      <Panel title={say(HERO.stance)}>
        <StanceChoice
          stances={tables.stances}
          chosen={hero.stance}
          choose={(stance) => send({ type: 'stance', stance })}
        />
        <Habit
          habit="resurrect"
          label={HERO.autoResurrect}
          hint={HERO.autoResurrectHint}
          blanks={{ wait: duration(tables.mortality.resurrectSeconds) }}
        />
      </Panel>
      <Panel title={say(HERO.figures)}>
        <div class="cells">
          {derived.map((figure) => (
            <FigureButton key={figure} figure={figure} />
          ))}
        </div>
      </Panel>
      <Panel title={say(HERO.record)}>
        <Facts
          rows={[
            [say(HERO.uptime), duration(view.seconds)],
            [say(HERO.kills), formatNumber(hero.kills)],
            [say(HERO.deaths), hero.deaths],
          ]}
        />
        {view.death && (
          <Opener window={(close) => <DeathReport close={close} />}>{say(HERO.lastDeath)}</Opener>
        )}
      </Panel>
    </>
  );
}

export function HeroPage(): JSX.Element {
  return (
    <Parts
      tab="hero"
      parts={{
        sheet: [RECORDS.sheet, Sheet],
        achievements: [RECORDS.honours, Honours, 'codex'],
        codex: [SYSTEMS.codex, Codex, 'codex'],
        statistics: [RECORDS.statistics, Statistics, 'codex'],
      }}
    />
  );
}
