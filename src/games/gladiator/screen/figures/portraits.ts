/** The menus' end of `sittings.ts`. */
import type { Pen } from '../../../../kit/canvas/pen.ts';
import { Shelf } from '../../../../kit/canvas/sprite.ts';
import { paintCover } from '../../../../kit/covers-client.ts';
import type { FighterId } from '../../content/fighters.ts';
import type { LookId } from './looks.ts';
import type { Crop } from './sittings.ts';

const shelf = new Shelf<string, Promise<ImageBitmap>>(48);

/** Paints on a canvas of the page, as soon as the covers' worker has made the picture. */
export function paintFighter(
  pen: Pen,
  width: number,
  height: number,
  fighter: FighterId,
  look: LookId,
  crop: Crop,
): void {
  const kind = { extra: `${fighter}/${look}/${crop}` };
  const request = { game: 'gladiator', kind, width, height, pixelRatio: pen.getTransform().a };
  shelf
    .get(JSON.stringify(request), () => paintCover(request))
    .then((picture) => pen.drawImage(picture, 0, 0, width, height))
    .catch((fault: unknown) => {
      shelf.clear();
      console.error(fault);
    });
}
