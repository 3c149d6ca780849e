/** The stage on which every ASCII scene plays: a backdrop in layers, scaled to its box, and actors on it. */
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { withAlpha } from '../../../../kit/canvas/colour.ts';
import { settings } from '../../../../kit/settings.ts';
import {
  groundOf,
  HORIZON_ROW,
  SKYLINE_COLUMNS,
  skylineOf,
  WEATHER_ROWS,
  weatherOf,
  type Land,
} from '../art/landscape.ts';
import { CELL_PIXELS, Figure } from '../ascii/figure.tsx';
import type { Drawing } from '../ascii/shapes.ts';
import { typeset } from '../ascii/typeset.ts';
import './theatre.css';

/** The columns that are always in sight. A wider box shows more of the backdrop. */
export const STAGE_COLUMNS = 78;

export function atCell(column: number, row: number): { transform: string } {
  return { transform: `translate(${column * CELL_PIXELS.width}px,${-row * CELL_PIXELS.height}px)` };
}

function useSize(box: { current: HTMLElement | null }): { width: number; height: number } {
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry && setSize(entry.contentRect));
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);
  return size;
}

interface BackdropProps {
  /** Names the land, and no other: the backdrop is set again when it changes. */
  place: string;
  land: Land;
  beat: number;
  /** Columns that the skyline has scrolled. */
  travelled?: number;
}

export function Backdrop({ place, land, beat, travelled = 0 }: BackdropProps): JSX.Element {
  return (
    <>
      <div class="layer sky" style={{ '--tone': withAlpha(land.tone, 0.22) }} />
      {[0, 1].map((repeat) => (
        <div
          class="layer"
          style={atCell(0, repeat * WEATHER_ROWS - (Math.floor(beat / 2) % WEATHER_ROWS) + HORIZON_ROW)}
        >
          <Figure name={place} keptAs={`${place}/weather`} sheet={() => weatherOf(land)} />
        </div>
      ))}
      <div class="layer earth" style={{ '--tone': withAlpha(land.tone, 0.16) }} />
      <Figure name={place} keptAs={`${place}/ground`} sheet={() => groundOf(land)} />
      {[-1, 0, 1].map((repeat) => (
        <div class="layer" style={atCell(repeat * SKYLINE_COLUMNS - (travelled % SKYLINE_COLUMNS), 0)}>
          <Figure name={place} keptAs={`${place}/skyline`} sheet={() => skylineOf(land)} />
        </div>
      ))}
    </>
  );
}

interface TheatreProps {
  /** What a screen reader says for the picture. */
  label: string;
  /** How many rows must be in sight. */
  rows: number;
  /** Fewer than the stage has make a close-up. */
  columns?: number | undefined;
  children: ComponentChildren;
}

export function Theatre({ label, rows, columns = STAGE_COLUMNS, children }: TheatreProps): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(box);
  const fit = Math.min(width / columns / CELL_PIXELS.width, height / rows / CELL_PIXELS.height);
  // Rows of whole device pixels leave no hairlines between them.
  const rowPixels = CELL_PIXELS.height * devicePixelRatio;
  const scale = Math.floor(fit * rowPixels + 0.35) / rowPixels;
  return (
    <div class="theatre" ref={box} role="img" aria-label={label}>
      <div class="boards" aria-hidden="true" style={{ transform: `scale(${scale})` }}>
        {children}
      </div>
    </div>
  );
}

/** A passing state of a figure. Each lasts whole beats: a browser's own animations would draw every frame. */
export type Cue = 'enter' | 'lunge' | 'flinch' | 'beaten' | 'crumbling';

/** Columns toward the middle of the stage. */
const CUE_STEPS: Record<Cue, number> = { enter: -12, lunge: 5, flinch: -2, beaten: -2, crumbling: -3 };

interface ActorProps<Frame extends string | number> {
  /** Names the look, and no other: the frames are set again when it changes. */
  name: string;
  frame: Frame;
  draw(frame: Frame): Drawing;
  column: number;
  row: number;
  halo: string;
  cue?: Cue | undefined;
  class?: string;
}

/** Keeps each frame that it has shown, so that animating is only showing one and hiding the rest. */
export function Actor<Frame extends string | number>(props: ActorProps<Frame>): JSX.Element {
  const { name, frame, cue, column } = props;
  const shown = useRef({ name, frames: new Set<Frame>() });
  if (shown.current.name !== name) shown.current = { name, frames: new Set() };
  shown.current.frames.add(frame);

  const place = atCell(column - Math.sign(column) * (cue ? CUE_STEPS[cue] : 0), props.row);
  const look = cue === 'flinch' && !settings.value.flashes ? '' : (cue ?? '');
  return (
    <div class={props.class}>
      <div class="halo" style={{ ...atCell(column, props.row), '--tone': withAlpha(props.halo, 0.22) }} />
      <div class={`layer actor ${look}`} style={place}>
        {[...shown.current.frames].map((each) => (
          <Figure
            key={each}
            name={name}
            keptAs={`${name}/${each}`}
            hidden={each !== frame}
            sheet={() => typeset(props.draw(each))}
          />
        ))}
      </div>
    </div>
  );
}
