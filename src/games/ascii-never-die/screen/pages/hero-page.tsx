import type { JSX } from 'preact';
import { formatNumber } from '../../../../kit/i18n.ts';
import { aboutText } from '../../../../locales/generated/ascii-never-die/about.ts';
import { commonText } from '../../../../locales/generated/ascii-never-die/common.ts';
import { contentText } from '../../../../locales/generated/ascii-never-die/content.ts';
import { livesText } from '../../../../locales/generated/ascii-never-die/lives.ts';
import { pagesText } from '../../../../locales/generated/ascii-never-die/pages.ts';
import { idsOf } from '../../../../sim/ids.ts';
import { figures as figureRows, STAT_IDS } from '../../content/figures.ts';
import { duration } from '../../text/duration.ts';
import { useDesk, useGame } from '../desk.ts';
import { ThisLife } from '../reboot/this-life.tsx';
import { Codex } from '../records/codex.tsx';
import { Honours } from '../records/honours.tsx';
import { Statistics } from '../records/statistics.tsx';
import { DeathReport } from '../reports/death-report.tsx';
import { Portrait } from '../scene/postcards.tsx';
import { Facts, Opener, Panel } from '../widgets/frames.tsx';
import { FigureButton } from './figure-button.tsx';
import { Habit } from './habit.tsx';
import { Parts } from './parts.tsx';
import { StanceChoice, Trait } from './traits.tsx';

function Sheet(): JSX.Element {
  const { view, tables, send } = useGame();
  const { hero, figures } = view;
  const derived = idsOf(figureRows)
    .slice(STAT_IDS.length)
    .filter((figure) => figures[figure].value !== 0);
  return (
    <>
      <div class="postcard low">
        <Portrait hero={hero} region={view.region} beat={0} rarity={view.gear.worn.weapon?.rarity} />
      </div>
      <Panel title={commonText().levelled({ name: hero.name, n: hero.level })}>
        <Trait entry={contentText().races[hero.race]} row={tables.races[hero.race]} tables={tables} />
        <Trait entry={contentText().classes[hero.class]} row={tables.classes[hero.class]} tables={tables} />
        {hero.restored && <small>{aboutText().restored}</small>}
      </Panel>
      <Panel title={pagesText().hero.stats}>
        <div class="cells" style={{ '--cell': '6rem' }}>
          {STAT_IDS.map((figure) => (
            <FigureButton figure={figure} />
          ))}
        </div>
        <small>{pagesText().hero.selectAny}</small>
      </Panel>
      <Panel title={pagesText().hero.stance}>
        <StanceChoice
          stances={tables.stances}
          chosen={hero.stance}
          choose={(stance) => send({ type: 'stance', stance })}
        />
        {tables.life.lastLife ? (
          <p class="red">{livesText().boot.lastLife}</p>
        ) : (
          <Habit
            habit="resurrect"
            label={pagesText().hero.autoResurrect}
            hint={pagesText().hero.autoResurrectHint({ wait: duration(tables.mortality.resurrectSeconds) })}
          />
        )}
      </Panel>
      <Panel title={pagesText().hero.figures}>
        <div class="cells">
          {derived.map((figure) => (
            <FigureButton key={figure} figure={figure} />
          ))}
        </div>
      </Panel>
      <Panel title={pagesText().hero.record}>
        <Facts
          rows={[
            [pagesText().hero.uptime, duration(view.seconds)],
            [pagesText().hero.kills, formatNumber(hero.kills)],
            [pagesText().hero.deaths, hero.deaths],
          ]}
        />
        {view.death && (
          <Opener window={(close) => <DeathReport close={close} />}>{pagesText().hero.lastDeath}</Opener>
        )}
      </Panel>
    </>
  );
}

export function HeroPage(): JSX.Element {
  const { boot, open } = useGame().view;
  // A first life hears of Reboot late, when there is something to be done about its pay.
  const rebooting = useDesk().living && (boot !== null || open.includes('stack'));
  return (
    <Parts
      tab="hero"
      parts={{
        sheet: [pagesText().records.sheet, Sheet],
        achievements: [pagesText().records.honours, Honours, 'codex'],
        codex: [contentText().systems.codex.name, Codex, 'codex'],
        statistics: [pagesText().records.statistics, Statistics, 'codex'],
        ...(rebooting && { reboot: [livesText().reboot, ThisLife] }),
      }}
    />
  );
}
