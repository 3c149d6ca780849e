import type { JSX } from 'preact';
import { squareAddress } from '../../../../kit/canvas/address.ts';
import { placed } from '../../../../kit/canvas/pen.ts';
import { idsOf } from '../../../../sim/ids.ts';
import { PICTURES } from '../field/pictures.ts';
import { TELLS, type TellId } from '../field/tells.ts';
import './sign.css';

/** A sprite is drawn round the origin, in a square of this side. */
const SPRITE_SIDE = 100;

const addresses = new Map<TellId, string>();

function paint(tell: TellId): string {
  const middle = { x: SPRITE_SIDE / 2, y: SPRITE_SIDE / 2 };
  return squareAddress(SPRITE_SIDE, (pen) => placed(pen, middle, () => PICTURES[TELLS[tell].picture](pen)));
}

function addressOf(tell: TellId): string {
  const address = addresses.get(tell) ?? paint(tell);
  addresses.set(tell, address);
  return address;
}

/** For a screen that loads, so that no frame of a fight has to. */
export function paintSigns(): undefined {
  idsOf(TELLS).forEach(addressOf);
}

/** The sign that hangs over a fighter who winds up this kind of blow. An image, as a canvas would cost every frame. */
export function Sign({ tell }: { tell: TellId }): JSX.Element {
  return <img class="glad-sign" src={addressOf(tell)} alt="" />;
}
