/** The bars: the foe's or the task's above the scene, and the hero's below it. */
import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { commonText } from '../../../../locales/generated/ascii-never-die/common.ts';
import { contentText } from '../../../../locales/generated/ascii-never-die/content.ts';
import { foesText } from '../../../../locales/generated/ascii-never-die/foes.ts';
import { honoursText } from '../../../../locales/generated/ascii-never-die/honours.ts';
import { pagesText } from '../../../../locales/generated/ascii-never-die/pages.ts';
import { itemAt } from '../../../../sim/ids.ts';
import type { FoeView } from '../../protocol.ts';
import { duration } from '../../text/duration.ts';
import { brief } from '../../text/names.ts';
import { useDesk, useGame } from '../desk.ts';
import { Bar, Panel } from '../widgets/frames.tsx';
import { EffectTags } from './effects.tsx';
import { taskName } from './whereabouts.ts';

const SPINNER = '|/-\\';

export function FoePanel({ foe, examine }: { foe: FoeView; examine(): void }): JSX.Element {
  const title = (
    <>
      <span class="red">{foesText()[foe.id].name}</span>{' '}
      <span class="dim">{commonText().level({ n: foe.level })}</span>{' '}
      {foe.rank === 'elite' && <span class="amber">[{commonText().elite}]</span>}
      {foe.rank === 'keeper' && <span class="amber">[{pagesText().delving.keeper}]</span>}
    </>
  );
  return (
    <Panel title={title} class={`headline hostile ${foe.rank}`}>
      <Bar
        label={commonText().foeHp}
        unlabelled
        tone="red"
        share={foe.hp / foe.maxHp}
        reading={`${brief(foe.hp)}/${brief(foe.maxHp)}`}
      />
      <p class="tags">
        <span class="grow">
          {foe.behaviour
            ? contentText().behaviours[foe.behaviour].name
            : commonText().phase({ n: foe.phase, of: foe.phases })}
        </span>
        <EffectTags effects={foe.effects} />
        <button class="examine" aria-label={commonText().examine} onClick={examine}>
          [?]
        </button>
      </p>
    </Panel>
  );
}

function Spinner(): JSX.Element {
  const { beat } = useDesk();
  const glyph = useComputed(() => SPINNER.charAt(beat.value % SPINNER.length));
  return (
    <span class="spinner">
      <span>{glyph}</span>
    </span>
  );
}

function TaskBar({ tone }: { tone: string }): JSX.Element {
  const { task, habits } = useGame().view;
  const { tickShare } = useDesk();
  const endless = task.totalSeconds === 0 || (task.id === 'dead' && !habits.resurrect);
  const reading = endless ? '--' : duration(Math.max(0, task.totalSeconds - task.seconds));
  const share = endless ? 0 : (task.seconds + tickShare.value) / task.totalSeconds;
  return <Bar label={commonText().task} unlabelled tone={tone} share={share} reading={reading} />;
}

export function TaskPanel(): JSX.Element {
  const { view } = useGame();
  const { task, hero } = view;
  const { musings } = commonText();
  const dead = task.id === 'dead';
  const tone = dead ? 'red' : 'green';
  return (
    <Panel title={<span class={tone}>{taskName(view)}</span>} class={`headline ${dead ? 'hostile' : ''}`}>
      <TaskBar tone={tone} />
      <p class="dim" aria-hidden="true">
        <Spinner /> {dead ? commonText().epitaph : itemAt(musings, hero.kills % musings.length)}
      </p>
    </Panel>
  );
}

export function HealthBar(): JSX.Element {
  const { hp, maxHp } = useGame().view.hero;
  return (
    <Bar
      label={commonText().bars.hp}
      tone={hp < maxHp / 3 ? 'red' : 'green'}
      share={hp / maxHp}
      reading={`${brief(hp)}/${brief(maxHp)}`}
    />
  );
}

export function HeroPanel(): JSX.Element {
  const { hero, title: worn } = useGame().view;
  const grown = hero.xpNeeded > 0 ? hero.xp / hero.xpNeeded : 1;
  const title = (
    <>
      <bdi>{hero.name}</bdi>{' '}
      <span class="dim">
        {commonText().levelled({
          name: worn ? honoursText().titles[worn] : contentText().classes[hero.class].name,
          n: hero.level,
        })}
      </span>{' '}
      <span class="amber">
        [{hero.safeSeconds > 0 ? commonText().safe : contentText().stances[hero.stance].name}]
      </span>
    </>
  );
  return (
    <Panel title={title} class="vitals" style={{ '--reading': `${2 * brief(hero.maxHp).length + 1}ch` }}>
      <div class="bars">
        <HealthBar />
        <Bar
          label={commonText().bars.mp}
          tone="cyan"
          share={hero.mp / hero.maxMp}
          reading={`${Math.floor(hero.mp)}/${hero.maxMp}`}
        />
        <Bar
          label={commonText().bars.xp}
          tone="violet"
          share={grown}
          reading={
            grown < 1 ? contentText().amounts.percent({ n: (grown * 100).toFixed(1) }) : commonText().top
          }
        />
      </div>
    </Panel>
  );
}
