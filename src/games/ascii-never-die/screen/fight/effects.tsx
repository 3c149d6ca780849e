/** Buffs and debuffs: as tags on a fighter, and explained. */
import type { JSX } from 'preact';
import type { EffectId } from '../../content/effects.ts';
import { ROUND_SECONDS } from '../../content/tables.ts';
import type { EffectView } from '../../protocol.ts';
import { COMMON } from '../../text/common.ts';
import { duration, explain, say } from '../../text/lines.ts';
import { percent } from '../../text/names.ts';
import { EFFECTS } from '../../text/world.ts';
import { useGame } from '../desk.ts';

export function EffectTags({ effects }: { effects: readonly EffectView[] }): JSX.Element {
  const { tables } = useGame();
  return (
    <>
      {effects.map(({ id, stacks, rounds }) => (
        <span key={id} class={`tag ${tables.effects[id].good ? 'cyan' : 'amber'}`}>
          {`${tables.effects[id].good ? '+' : '-'}${say(EFFECTS[id])}${stacks > 1 ? `×${stacks}` : ''} ${duration(rounds * ROUND_SECONDS)}`}
        </span>
      ))}
    </>
  );
}

export function EffectNote({ id, rounds }: { id: EffectId; rounds?: number }): JSX.Element {
  const effect = useGame().tables.effects[id];
  const shares = Object.entries(effect).map(([name, share]) => [name, percent(Math.abs(Number(share)))]);
  return (
    <p>
      <b class={effect.good ? 'cyan' : 'amber'}>{say(EFFECTS[id])}</b>{' '}
      <span class="dim">({say(rounds ? COMMON.rounds : COMMON.lasts, { n: rounds ?? effect.rounds })})</span>{' '}
      {explain(EFFECTS[id], Object.fromEntries(shares))}{' '}
      {effect.mostStacks > 1 && say(COMMON.stacks, { n: effect.mostStacks })}
    </p>
  );
}
