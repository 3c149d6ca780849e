/** The menus' end of `sittings.ts`. */
import { squareAddress } from '../../../../kit/canvas/address.ts';
import type { CoverRequest } from '../../../../kit/about.ts';
import type { Pen } from '../../../../kit/canvas/pen.ts';
import { Shelf } from '../../../../kit/canvas/sprite.ts';
import { paintCover } from '../../../../kit/covers-client.ts';
import type { FighterId } from '../../content/fighters.ts';
import type { LookId } from './looks.ts';
import type { Crop } from './sittings.ts';

const SHARPEST = 2;

const shelf = new Shelf<string, Promise<ImageBitmap>>(48);

function sitting(
  fighter: FighterId,
  look: LookId,
  crop: Crop,
  size: Pick<CoverRequest, 'width' | 'height' | 'pixelRatio'>,
): Promise<ImageBitmap> {
  const request = { game: 'gladiator', kind: { extra: `${fighter}/${look}/${crop}` }, ...size };
  return shelf.get(JSON.stringify(request), () => paintCover(request));
}

function forget(fault: unknown): void {
  shelf.clear();
  console.error(fault);
}

/** Paints on a canvas of the page, as soon as the covers' worker has made the picture. */
export function paintFighter(
  pen: Pen,
  width: number,
  height: number,
  fighter: FighterId,
  look: LookId,
  crop: Crop,
): void {
  sitting(fighter, look, crop, { width, height, pixelRatio: pen.getTransform().a })
    .then((picture) => pen.drawImage(picture, 0, 0, width, height))
    .catch(forget);
}

/** The address of a square picture, for an `<img>`. Undefined if it could not be made. */
export async function bustAddress(
  fighter: FighterId,
  look: LookId,
  side: number,
): Promise<string | undefined> {
  const size = { width: side, height: side, pixelRatio: Math.min(SHARPEST, devicePixelRatio) };
  try {
    const picture = await sitting(fighter, look, 'bust', size);
    return squareAddress(picture.width, (pen) => pen.drawImage(picture, 0, 0));
  } catch (fault) {
    return void forget(fault);
  }
}
