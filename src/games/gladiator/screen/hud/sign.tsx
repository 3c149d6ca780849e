import type { JSX } from 'preact';
import type { Painter } from '../../../../kit/about.ts';
import { placed } from '../../../../kit/canvas/pen.ts';
import { Likeness } from '../../../../kit/widgets/likeness.tsx';
import { PICTURES } from '../field/pictures.ts';
import { TELLS, type TellId } from '../field/tells.ts';
import './sign.css';

/** A sprite is drawn round the origin, in a square of this side. */
const SPRITE_SIDE = 100;

/** The sign that hangs over a fighter who winds up this kind of blow. */
export function Sign({ tell }: { tell: TellId }): JSX.Element {
  const picture: Painter = (pen, side) =>
    placed(pen, { x: side / 2, y: side / 2, scale: side / SPRITE_SIDE }, () =>
      PICTURES[TELLS[tell].picture](pen),
    );
  return (
    <span class="glad-sign">
      <Likeness id={tell} picture={picture} />
    </span>
  );
}
