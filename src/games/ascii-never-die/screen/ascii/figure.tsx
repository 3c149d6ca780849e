import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Shelf } from '../../../../kit/canvas/sprite.ts';
import { runsOf, type GlyphRun, type Sheet } from './typeset.ts';
import './figure.css';

/** A cell's size before the picture is scaled: large, so that no browser's least font size applies. */
export const CELL_PIXELS = { width: 10, height: 18 };

/** Enough for a region's backdrops and foes, and the hero's poses. */
export const keptFigures = new Shelf<string, HTMLElement>(64);

function element(tag: string, style: string, children: readonly (Node | string)[]): HTMLElement {
  const made = document.createElement(tag);
  made.style.cssText = style;
  made.append(...children);
  return made;
}

const endOf = (run: GlyphRun): number => run.column + run.glyphs.length;

/** Every run of glyphs is given its cells' width, so no font can push a row out of line. */
function rowOf(runs: readonly GlyphRun[], left: number): HTMLElement {
  const spans = runs.map(({ column, glyphs, ink, paper }, index) => {
    const before = runs[index - 1];
    const gap = (column - (before ? endOf(before) : left)) * CELL_PIXELS.width;
    const style = `margin-left:${gap}px;width:${glyphs.length * CELL_PIXELS.width}px;color:${ink};background:${paper ?? 'none'}`;
    return element('span', style, [glyphs]);
  });
  return element('div', '', spans);
}

function toElement(sheet: Sheet): HTMLElement {
  const runs = runsOf(sheet);
  const rows = [...sheet.rows.keys()];
  const [bottom, top] = [Math.min(...rows), Math.max(...rows)];
  const [left, right] = [Math.min(...runs.map(({ column }) => column)), Math.max(...runs.map(endOf))];
  const { width, height } = CELL_PIXELS;
  const style = `left:${left * width}px;bottom:${bottom * height}px;width:${(right - left) * width}px`;
  const lines = Array.from({ length: top - bottom + 1 }, (_, down) =>
    runs.filter(({ row }) => row === top - down),
  );
  const whole = element(
    'div',
    style,
    lines.map((line) => rowOf(line, left)),
  );
  whole.className = 'ascii-sheet';
  return whole;
}

interface FigureProps {
  name: string;
  sheet(): Sheet;
  hidden?: boolean;
  /** For a figure that comes back often: a name that no other sheet has. It is set once, and then copied. */
  keptAs?: string;
}

/**
 * A sheet of glyphs with its origin at the element's place. It is set again only when `name` changes.
 * Its hundreds of elements never change, so they are made directly and Preact does not follow them.
 */
export function Figure({ name, sheet, hidden, keptAs }: FigureProps): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const set = (): HTMLElement => toElement(sheet());
    holder.current?.replaceChildren(keptAs ? keptFigures.get(keptAs, set).cloneNode(true) : set());
  }, [name]);
  // Unlike visibility, opacity is not inherited, so changing it restyles none of the glyphs.
  return <div ref={holder} style={{ opacity: hidden ? 0 : 1 }} />;
}
