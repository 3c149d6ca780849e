/** Buffs and debuffs: as tags on a fighter, and explained. */
import type { JSX } from 'preact';
import { joinSentences } from '../../../../kit/i18n.ts';
import { commonText } from '../../../../locales/generated/ascii-never-die/common.ts';
import { contentText } from '../../../../locales/generated/ascii-never-die/content.ts';
import { fill } from '../../../../locales/message.ts';
import { byId } from '../../../../sim/ids.ts';
import type { EffectId } from '../../content/effects.ts';
import { ROUND_SECONDS } from '../../content/tables.ts';
import type { EffectView } from '../../protocol.ts';
import { duration } from '../../text/duration.ts';
import { percent } from '../../text/names.ts';
import { useGame } from '../desk.ts';
import { Words } from '../widgets/frames.tsx';

/** The figures of an effect that its words may give. */
const SHARES = ['hurts', 'heals', 'drains', 'dealt', 'taken', 'stall', 'miss', 'dodge'] as const;

/** A trial counts `inRounds`, and a life by the clock. */
export function EffectTags({
  effects,
  inRounds,
}: {
  effects: readonly EffectView[];
  inRounds?: boolean;
}): JSX.Element {
  const { tables } = useGame();
  return (
    <>
      {effects.map(({ id, stacks, rounds }) => (
        <span key={id} class={`tag ${tables.effects[id].good ? 'cyan' : 'amber'}`}>
          {commonText().effectTag({
            good: tables.effects[id].good,
            effect: contentText().effects[id].name,
            stacks,
            time: inRounds ? `(${rounds})` : duration(rounds * ROUND_SECONDS),
          })}
        </span>
      ))}
    </>
  );
}

export function EffectNote({ id, rounds }: { id: EffectId; rounds?: number }): JSX.Element {
  const effect = useGame().tables.effects[id];
  const shares = byId(SHARES, (name) => percent(Math.abs(effect[name])));
  const lasts = fill(rounds ? commonText().rounds : commonText().lasts, { n: rounds ?? effect.rounds });
  const { name, about } = contentText().effects[id];
  const words = commonText().effectNote.toned({
    effect: { text: name, tone: effect.good ? 'cyan' : 'amber' },
    lasts,
    about: joinSentences([
      fill(about, shares),
      effect.mostStacks > 1 && commonText().stacks({ n: effect.mostStacks }),
    ]),
  });
  return (
    <p>
      <Words words={words} />
    </p>
  );
}
