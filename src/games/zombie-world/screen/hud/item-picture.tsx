import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { ItemId } from '../../content/items.ts';
import { paintItem } from '../art/items.ts';

const SIDE_PIXELS = 96;

/** An item as it looks on the field. Its size comes from `--icon`. */
export function ItemPicture({ item }: { item: ItemId }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext('2d');
    if (!pen) return;
    pen.clearRect(0, 0, SIDE_PIXELS, SIDE_PIXELS);
    paintItem(pen, item, SIDE_PIXELS / 2, SIDE_PIXELS / 2, SIDE_PIXELS * 0.9);
  }, [item]);
  return <canvas ref={canvas} class="icon" width={SIDE_PIXELS} height={SIDE_PIXELS} aria-hidden="true" />;
}
