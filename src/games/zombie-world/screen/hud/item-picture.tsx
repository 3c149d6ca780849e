import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { around, bake, Shelf, type Sprite } from '../../../../kit/canvas/sprite.ts';
import type { Steps } from '../../../../kit/jobs.ts';
import type { ItemId } from '../../content/items.ts';
import { ITEM_IDS } from '../../content/tables.ts';
import { paintItem } from '../art/items.ts';

const SIDE_PIXELS = 96;
const pictures = new Shelf<ItemId>();

const pictureOf = (item: ItemId): Sprite =>
  pictures.get(item, () =>
    bake(around(SIDE_PIXELS / 2), 1, (pen) => paintItem(pen, item, 0, 0, SIDE_PIXELS * 0.9)),
  );

export function* bakeItemPictures(): Steps {
  for (const item of ITEM_IDS) {
    pictureOf(item);
    yield;
  }
}

/** An item as it looks on the field. Its size comes from `--icon`. */
export function ItemPicture({ item }: { item: ItemId }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext('2d');
    if (!pen) return;
    pen.clearRect(0, 0, SIDE_PIXELS, SIDE_PIXELS);
    pen.drawImage(pictureOf(item).image, 0, 0);
  }, [item]);
  return <canvas ref={canvas} class="icon" width={SIDE_PIXELS} height={SIDE_PIXELS} aria-hidden="true" />;
}
