import type { JSX } from 'preact';
import { Theatre } from '../scene/theatre.tsx';
import type { Opponent } from './opponents.ts';

/** A foe alone, beside its name. */
export function Mugshot({ opponent, beat = 0 }: { opponent: Opponent; beat?: number }): JSX.Element {
  return (
    <div class="mugshot" aria-hidden="true">
      <Theatre label={opponent.name} rows={48} columns={70} scene={[opponent.act({ beat, column: 0 })]} />
    </div>
  );
}
