/** The stage on which every ASCII scene plays: its pieces on a canvas, scaled to its box, and words over them. */
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { CELL_PIXELS } from '../ascii/figure.ts';
import { useSize } from '../widgets/use-size.ts';
import { Painter } from './painter.ts';
import type { Piece } from './pieces.ts';
import './theatre.css';

/** The columns that are always in sight. A wider box shows more of the backdrop. */
export const STAGE_COLUMNS = 78;

export function atCell(column: number, row: number): { transform: string } {
  return { transform: `translate(${column * CELL_PIXELS.width}px,${-row * CELL_PIXELS.height}px)` };
}

interface TheatreProps {
  /** What a screen reader says for the picture. */
  label: string;
  /** How many rows must be in sight. */
  rows: number;
  /** Fewer than the stage has make a close-up. */
  columns?: number | undefined;
  /** From the back to the front. */
  scene: readonly (readonly Piece[] | false | null | undefined)[];
  children?: ComponentChildren;
}

export function Theatre({
  label,
  rows,
  columns = STAGE_COLUMNS,
  scene,
  children,
}: TheatreProps): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const painter = useRef<Painter>(null);
  const { width, height } = useSize(box);
  const fit = Math.min(width / columns / CELL_PIXELS.width, height / rows / CELL_PIXELS.height);
  // Rows of whole device pixels leave no hairlines between them.
  const ratio = devicePixelRatio;
  const density = Math.floor(fit * CELL_PIXELS.height * ratio + 0.35) / CELL_PIXELS.height;
  useLayoutEffect(() => {
    painter.current = canvas.current && new Painter(canvas.current);
    return () => painter.current?.dispose();
  }, []);
  useLayoutEffect(() => {
    const framing = { width: Math.ceil(width * ratio), height: Math.ceil(height * ratio), density };
    painter.current?.show(
      scene.flatMap((pieces) => pieces || []),
      framing,
    );
  });
  return (
    <div class="theatre" ref={box} role="img" aria-label={label}>
      <canvas ref={canvas} aria-hidden="true" />
      <div class="boards" aria-hidden="true" style={{ transform: `scale(${density / ratio})` }}>
        {children}
      </div>
    </div>
  );
}
