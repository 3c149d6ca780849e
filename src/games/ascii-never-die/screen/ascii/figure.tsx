import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { runsOf, type Sheet } from './typeset.ts';
import './figure.css';

/** A cell's size before the picture is scaled: large, so that no browser's least font size applies. */
export const CELL_PIXELS = { width: 10, height: 18 };

/** Every run of glyphs is placed by its own cell, so no font can push a row out of line. */
function toElements(sheet: Sheet): JSX.Element[] {
  const { width, height } = CELL_PIXELS;
  return runsOf(sheet).map(({ column, row, glyphs, ink, paper }) => (
    <span
      style={`left:${column * width}px;bottom:${row * height}px;width:${glyphs.length * width}px;color:${ink};background:${paper ?? 'none'}`}
    >
      {glyphs}
    </span>
  ));
}

/** A sheet of glyphs with its origin at the element's place. It is set again only when `name` changes. */
export function Figure(props: { name: string; sheet(): Sheet; hidden?: boolean }): JSX.Element {
  const glyphs = useMemo(() => <div class="ascii-sheet">{toElements(props.sheet())}</div>, [props.name]);
  return <div style={{ visibility: props.hidden ? 'hidden' : 'inherit' }}>{glyphs}</div>;
}
