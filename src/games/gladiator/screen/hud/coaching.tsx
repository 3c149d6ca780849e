/** The Drill's lessons, and a newcomer's tips. */
import type { JSX } from 'preact';
import { buttonCap } from '../../../../kit/input/bindings.ts';
import { inputDevice } from '../../../../kit/input/device.ts';
import { WAYS } from '../../../../kit/input/steering.ts';
import { Tip } from '../../../../kit/widgets/tip.tsx';
import { coachingText as text } from '../../../../locales/generated/gladiator/coaching.ts';
import { byId } from '../../../../sim/ids.ts';
import { about } from '../../about.ts';
import type { DrillView } from '../../protocol-view.ts';
import { BUTTONS } from '../../protocol.ts';
import { capFor, type Control } from '../controls/bindings.ts';
import type { TellId } from '../field/tells.ts';
import type { TopicId } from './coach.ts';
import './coaching.css';
import { controlFace } from './control-faces.ts';
import type { HudParts } from './parts.ts';
import { Pips } from './pips.tsx';
import { Sign } from './sign.tsx';

/** The buttons that are ringed while a topic shows, and the sign that its words speak of. */
export const TOPICS: Record<TopicId, { controls: readonly Control[]; tell?: TellId }> = {
  walk: { controls: ['right'] },
  attack: { controls: ['light'] },
  guard: { controls: ['guard'], tell: 'light' },
  punish: { controls: ['guard', 'light'] },
  own: { controls: ['own'] },
  heavy: { controls: ['heavy'] },
  interrupt: { controls: ['light'], tell: 'own' },
  dodge: { controls: ['dodge'] },
  parry: { controls: ['guard'] },
  feint: { controls: ['own', 'guard'] },
  stamina: { controls: [] },
};

function signOf(topic: TopicId): JSX.Element | undefined {
  const { tell } = TOPICS[topic];
  return tell && <Sign tell={tell} />;
}

export function topicNow({ readings, coach }: HudParts): TopicId | null {
  return readings.drill.value?.lesson ?? coach.hint.value;
}

function wordsOf(topic: TopicId, { stage, readings }: HudParts): string {
  const device = inputDevice.value;
  const isDuel = stage.setup.view === 'duel';
  if (topic === 'stamina') return text().topics.stamina;
  if (topic === 'walk') {
    const { buttons, stick, lineKeys, ringKeys, pad } = text().walk;
    if (device === 'keys')
      return (isDuel ? ringKeys : lineKeys)(byId(WAYS, (way) => capFor(way, 'only', device)));
    return device === 'pad' ? pad : isDuel ? stick : buttons;
  }
  const { fighter } = readings.sides[readings.view.peek().side].loadout.value;
  const names = byId([...BUTTONS, 'guard'], (control) => {
    const [{ name }, cap] = [controlFace(control, fighter, stage.tables), capFor(control, 'only', device)];
    return cap ? text().named({ name, cap }) : name;
  });
  return text().topics[topic](names);
}

function Lesson({ drill, ...parts }: HudParts & { drill: DrillView }): JSX.Element {
  const { stage } = parts;
  const { lesson, place, lessons, done, times } = drill;
  const { fighter, view } = stage.setup;
  return (
    <Tip
      class={`glad-tip glad-lesson toy-tip toy-plaque ${done >= times ? 'done' : ''}`}
      title={`${place + 1}/${lessons}`}
      picture={signOf(lesson)}
      words={wordsOf(lesson, parts)}
    >
      <footer>
        <Pips lit={done} count={times} label={text().progress({ done, times })} />
        {!stage.watching && (
          <>
            <button onClick={() => stage.send({ type: 'skip-lesson' })}>
              {inputDevice.value === 'pad'
                ? text().named({ name: text().skipLesson, cap: buttonCap(about, 'skip-lesson') })
                : text().skipLesson}
            </button>
            <a href={`#/${about.id}/play?mode=ladder&fighter=${fighter}&view=${view}`}>{text().skipDrill}</a>
          </>
        )}
      </footer>
    </Tip>
  );
}

export function Coaching(parts: HudParts): JSX.Element | null {
  const { readings, coach } = parts;
  const [drill, hint] = [readings.drill.value, coach.hint.value];
  if (readings.phase.value === 'over' || (!drill && readings.hasJustBegun.value)) return null;
  if (drill) return <Lesson key={drill.lesson} {...parts} drill={drill} />;
  return (
    hint && (
      <Tip
        key={hint}
        class="glad-tip toy-tip toy-plaque"
        picture={signOf(hint)}
        words={wordsOf(hint, parts)}
        skip={coach.skip}
      />
    )
  );
}
