import type { JSX } from 'preact';
import { backdrop } from '../scene/pieces.ts';
import { Theatre } from '../scene/theatre.tsx';
import type { Opponent } from './opponents.ts';

/** A foe at full size, where a wide window has room under its script. */
export function Sighting({ opponent: { name, place, land, act } }: { opponent: Opponent }): JSX.Element {
  return (
    <div class="sighting">
      <Theatre
        label={name}
        rows={46}
        scene={[backdrop({ place, land, beat: 0 }), act({ beat: 0, column: 0 })]}
      />
    </div>
  );
}
