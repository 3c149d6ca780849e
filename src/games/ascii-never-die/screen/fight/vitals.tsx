/** The bars: the foe's or the task's above the scene, and the hero's below it. */
import type { JSX } from 'preact';
import { itemAt } from '../../../../sim/ids.ts';
import type { FoeView } from '../../protocol.ts';
import { COMMON, MUSINGS, TASKS } from '../../text/common.ts';
import { CLASSES, STANCES } from '../../text/heroes.ts';
import { duration, say } from '../../text/lines.ts';
import { brief, foeEntry } from '../../text/names.ts';
import { TITLES } from '../../text/honours.ts';
import { DELVING } from '../../text/town.ts';
import { BEHAVIOURS } from '../../text/world.ts';
import { useDesk, useGame } from '../desk.ts';
import { Bar, Panel } from '../widgets/frames.tsx';
import { EffectTags } from './effects.tsx';

const SPINNER = '|/-\\';

export function FoePanel({ foe, examine }: { foe: FoeView; examine(): void }): JSX.Element {
  const title = (
    <>
      <span class="red">{say(foeEntry(foe.id))}</span>{' '}
      <span class="dim">{say(COMMON.level, { n: foe.level })}</span>{' '}
      {foe.rank === 'elite' && <span class="amber">[{say(COMMON.elite)}]</span>}
      {foe.rank === 'keeper' && <span class="amber">[{say(DELVING.keeper)}]</span>}
    </>
  );
  return (
    <Panel title={title} class={`headline hostile ${foe.rank}`}>
      <Bar
        label={say(COMMON.foeHp)}
        unlabelled
        tone="red"
        share={foe.hp / foe.maxHp}
        reading={`${brief(foe.hp)}/${brief(foe.maxHp)}`}
      />
      <p class="tags">
        <span class="grow">
          {foe.behaviour
            ? say(BEHAVIOURS[foe.behaviour])
            : say(COMMON.phase, { n: foe.phase, of: foe.phases })}
        </span>
        <EffectTags effects={foe.effects} />
        <button class="examine" aria-label={say(COMMON.examine)} onClick={examine}>
          [?]
        </button>
      </p>
    </Panel>
  );
}

export function TaskPanel(): JSX.Element {
  const { task, hero, habits } = useGame().view;
  const { tickShare, beat } = useDesk();
  const dead = task.id === 'dead';
  const tone = dead ? 'red' : 'green';
  const endless = task.totalSeconds === 0 || (dead && !habits.resurrect);
  const reading = endless ? '--' : duration(Math.max(0, task.totalSeconds - task.seconds));
  const share = endless ? 0 : (task.seconds + tickShare.value) / task.totalSeconds;
  return (
    <Panel
      title={<span class={tone}>{say(TASKS[task.id])}</span>}
      class={`headline ${dead ? 'hostile' : ''}`}
    >
      <Bar label={say(COMMON.task)} unlabelled tone={tone} share={share} reading={reading} />
      <p class="dim" aria-hidden="true">
        {SPINNER.charAt(beat.value % SPINNER.length)}{' '}
        {say(dead ? COMMON.epitaph : itemAt(MUSINGS, hero.kills % MUSINGS.length))}
      </p>
    </Panel>
  );
}

export function HealthBar(): JSX.Element {
  const { hp, maxHp } = useGame().view.hero;
  return (
    <Bar
      label="HP"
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
      {hero.name}{' '}
      <span class="dim">
        {say(worn ? TITLES[worn] : CLASSES[hero.class])} {say(COMMON.level, { n: hero.level })}
      </span>{' '}
      <span class="amber">[{say(hero.safeSeconds > 0 ? COMMON.safe : STANCES[hero.stance])}]</span>
    </>
  );
  return (
    <Panel title={title} class="vitals" style={{ '--reading': `${2 * brief(hero.maxHp).length + 1}ch` }}>
      <HealthBar />
      <Bar
        label="MP"
        tone="cyan"
        share={hero.mp / hero.maxMp}
        reading={`${Math.floor(hero.mp)}/${hero.maxMp}`}
      />
      <Bar
        label="XP"
        tone="violet"
        share={grown}
        reading={grown < 1 ? `${(grown * 100).toFixed(1)}%` : say(COMMON.top)}
      />
    </Panel>
  );
}
