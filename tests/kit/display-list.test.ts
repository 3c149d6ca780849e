import { describe, expect, test } from 'vitest';
import { ChangedCells, type Patch } from '../../src/kit/canvas/changed-cells.ts';
import { dice } from '../../src/kit/canvas/dice.ts';
import { DisplayList } from '../../src/kit/canvas/display-list.ts';
import { blended, placed } from '../../src/kit/canvas/pen.ts';

const [WIDTH, HEIGHT] = [390, 570];

const covers = (patches: readonly Patch[], x: number, y: number) =>
  patches.some(({ left, top, right, bottom }) => x >= left && x < right && y >= top && y < bottom);

test('the patches cover where each thing that moved was, and where it is', () => {
  const roll = dice(1);
  const thing = () => {
    const [left, top] = [Math.floor(roll(0, WIDTH - 40)), Math.floor(roll(0, HEIGHT - 40))];
    return { left, top, right: left + Math.ceil(roll(1, 40)), bottom: top + Math.ceil(roll(1, 40)) };
  };
  const cells = new ChangedCells(WIDTH, HEIGHT);
  const show = (things: Patch[]) => {
    for (const each of things) cells.mark(each, each.left * HEIGHT + each.top);
    return cells.take();
  };
  let before = Array.from({ length: 20 }, thing);
  show(before);
  for (let frame = 0; frame < 100; frame++) {
    const now = before.map((each) => (roll() < 0.2 ? thing() : each));
    const patches = show(now);
    const moved = now.flatMap((each, index) => (each === before[index] ? [] : [each, before[index]]));
    const missed = moved.filter(({ left, top, right, bottom }) =>
      [left, right - 1].some((x) => [top, bottom - 1].some((y) => !covers(patches, x, y))),
    );
    expect(missed).toEqual([]);
    before = now;
  }
});

describe('a display list', () => {
  const [RED, BLUE] = [0, 1].map(() => ({ width: 20, height: 20 }) as ImageBitmap);

  /** `show` plays a frame, and gives the images that reached the canvas, with their places. */
  function onCanvas() {
    const drawn: unknown[][] = [];
    const known = { canvas: { width: WIDTH, height: HEIGHT }, drawImage: (...call) => drawn.push(call) };
    const pen = new Proxy(known, { get: (target, name) => target[name] ?? (() => undefined) });
    const list = new DisplayList(pen as unknown as CanvasRenderingContext2D, false);
    const put = (image: ImageBitmap, x: number, y = x) => list.drawImage(image, x, y, 20, 20);
    const show = (draw: () => unknown) => {
      draw();
      list.paint();
      return drawn.splice(0);
    };
    return { list, put, show };
  }

  test('paints nothing of a frame that is like the last, unless it is told that the canvas is stale', () => {
    const { list, put, show } = onCanvas();
    expect(show(() => put(RED, 10))).toHaveLength(1);
    expect(show(() => put(RED, 10))).toEqual([]);
    list.invalidate();
    expect(show(() => put(RED, 10))).toHaveLength(1);
  });

  test('paints what moved and what it uncovered, and leaves the rest', () => {
    const { put, show } = onCanvas();
    show(() => [put(BLUE, 300), put(BLUE, 10), put(RED, 15)]);
    const places = show(() => [put(BLUE, 300), put(BLUE, 10), put(RED, 150)]).map(([, x]) => x);
    expect(places).toEqual([10, 150]);
  });

  test('sees a change of image, order, opacity, blending or turn', () => {
    const { list, put, show } = onCanvas();
    const frames = [
      () => [put(RED, 10), put(RED, 10)],
      () => [put(BLUE, 10), put(RED, 10)],
      () => [blended(list, 'source-over', 0.5, () => put(RED, 10)), put(BLUE, 10)],
      () => [blended(list, 'lighter', 1, () => put(RED, 10)), put(BLUE, 10)],
      () => [placed(list, { turn: 0.2 }, () => put(RED, 10)), put(BLUE, 10)],
    ];
    for (const changed of frames) {
      show(() => [put(RED, 10), put(BLUE, 10)]);
      expect(show(changed)).toHaveLength(2);
    }
  });

  test('moves an image to whole pixels only where it is at its own size', () => {
    const { list, put, show } = onCanvas();
    const drawn = show(() => [put(RED, 10.25), list.drawImage(RED, 10.25, 10.25, 30, 30)]);
    expect(drawn.map(([, x]) => x)).toEqual([10, 10.25]);
  });

  test('paints a sketch again when its look changes, and always if it names none', () => {
    const { list, show } = onCanvas();
    const bounds = { left: 10, top: 10, width: 20, height: 20 };
    const painted = ['full', 'full', 'half', null, null].map(
      (look) => show(() => list.sketch(bounds, look, (pen) => pen.drawImage(RED, 0, 0))).length,
    );
    expect(painted).toEqual([1, 0, 1, 1, 1]);
  });
});
