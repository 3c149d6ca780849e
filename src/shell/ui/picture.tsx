/** A game's cover or banner, painted to the size of its card. Until that has come, it shows another size, if there is one. */
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { About, CoverKind, CoverRequest } from '../../kit/about.ts';
import { pixelRatio } from '../../kit/canvas/pen.ts';
import { paintCover, standInFor } from '../../kit/covers-client.ts';

/** The widths, over their height, that a painter is asked to fill. A card of another shape shows a crop. */
const SHAPES: Record<CoverKind, [narrowest: number, widest: number]> = {
  cover: [7 / 8, 2],
  banner: [2.6, 3.4],
};

/** Null for a card that is not shown. */
function requestFor(canvas: HTMLCanvasElement, game: About, kind: CoverKind): CoverRequest | null {
  const { clientWidth, clientHeight } = canvas;
  if (clientWidth === 0 || clientHeight === 0) return null;
  const [narrowest, widest] = SHAPES[kind];
  const width = Math.max(clientWidth, clientHeight * narrowest);
  const height = Math.max(clientHeight, clientWidth / widest);
  return { game: game.id, kind, width, height, pixelRatio: pixelRatio() };
}

function show(canvas: HTMLCanvasElement, picture: ImageBitmap): void {
  canvas.width = picture.width;
  canvas.height = picture.height;
  canvas.getContext('2d')?.drawImage(picture, 0, 0);
}

/** Keeps the canvas painted to its size, until the function that it returns is called. */
function keepPainted(canvas: HTMLCanvasElement, game: About, kind: CoverKind): () => void {
  let stopped = false;
  let painting = Promise.resolve();
  let newest: CoverRequest | null = null;

  async function paint(request: CoverRequest | null): Promise<void> {
    // A window that is being dragged passes through many sizes while one picture is painted.
    if (stopped || !request || request !== newest) return;
    const picture = await paintCover(request);
    if (!stopped) show(canvas, picture);
  }

  const standIn = standInFor(game.id, kind);
  if (standIn) show(canvas, standIn);

  const observer = new ResizeObserver(() => {
    const request = (newest = requestFor(canvas, game, kind));
    painting = painting.then(() => paint(request)).catch(console.error);
  });
  observer.observe(canvas);
  return () => {
    stopped = true;
    observer.disconnect();
  };
}

export function Picture({ game, kind }: { game: About; kind: CoverKind }): JSX.Element {
  const element = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(
    () => (element.current ? keepPainted(element.current, game, kind) : undefined),
    [game, kind],
  );
  return <canvas ref={element} aria-hidden="true" />;
}

/** The custom properties that dress an element in a game's colours. */
export function coloursOf(game: About): Record<string, string> {
  return { '--accent': game.accent, '--shade': game.shade };
}
