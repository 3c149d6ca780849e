/** A game's cover or banner, painted to the size of its card. The card stands without it until it has come. */
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { About, Covers, Painter } from '../../kit/about.ts';

/** The widths, over their height, that a painter is asked to fill. A card of another shape shows a crop. */
const SHAPES: Record<keyof Covers, [narrowest: number, widest: number]> = {
  cover: [7 / 8, 2],
  banner: [2.6, 3.4],
};
const SHARPEST = 2;

function paint(canvas: HTMLCanvasElement, painter: Painter, kind: keyof Covers): void {
  const { clientWidth, clientHeight } = canvas;
  const context = canvas.getContext('2d');
  if (!context || clientWidth === 0 || clientHeight === 0) return;
  const [narrowest, widest] = SHAPES[kind];
  const width = Math.max(clientWidth, clientHeight * narrowest);
  const height = Math.max(clientHeight, clientWidth / widest);
  const ratio = Math.min(SHARPEST, devicePixelRatio);
  canvas.width = Math.round(width * ratio);
  canvas.height = Math.round(height * ratio);
  context.scale(canvas.width / width, canvas.height / height);
  painter(context, width, height);
}

export function Picture({ game, kind }: { game: About; kind: keyof Covers }): JSX.Element {
  const element = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    let observer: ResizeObserver | undefined;
    game.covers().then((covers) => {
      const canvas = element.current;
      if (!canvas) return;
      observer = new ResizeObserver(() => paint(canvas, covers[kind], kind));
      observer.observe(canvas);
    }, console.error);
    return () => observer?.disconnect();
  }, [game, kind]);
  return <canvas ref={element} aria-hidden="true" />;
}

/** The custom properties that dress an element in a game's colours. */
export function coloursOf(game: About): Record<string, string> {
  return { '--accent': game.accent, '--shade': game.shade };
}
