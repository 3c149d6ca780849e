import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { runsOf, type Run, type Sheet } from './typeset.ts';
import './figure.css';

/** A cell's size before the picture is scaled: large, so that no browser's least font size applies. */
export const CELL_PIXELS = { width: 10, height: 18 };

const endOf = (run: Run): number => run.column + run.glyphs.length;

/** Every run of glyphs is given its cells' width, so no font can push a row out of line. */
function rowOf(runs: readonly Run[], left: number): JSX.Element {
  const spans = runs.map(({ column, glyphs, ink, paper }, index) => {
    const before = runs[index - 1];
    const gap = (column - (before ? endOf(before) : left)) * CELL_PIXELS.width;
    const style = `margin-left:${gap}px;width:${glyphs.length * CELL_PIXELS.width}px;color:${ink};background:${paper ?? 'none'}`;
    return <span style={style}>{glyphs}</span>;
  });
  return <div>{spans}</div>;
}

function toElement(sheet: Sheet): JSX.Element {
  const runs = runsOf(sheet);
  const rows = [...sheet.rows.keys()];
  const [bottom, top] = [Math.min(...rows), Math.max(...rows)];
  const [left, right] = [Math.min(...runs.map(({ column }) => column)), Math.max(...runs.map(endOf))];
  const { width, height } = CELL_PIXELS;
  const style = `left:${left * width}px;bottom:${bottom * height}px;width:${(right - left) * width}px`;
  return (
    <div class="ascii-sheet" style={style}>
      {Array.from({ length: top - bottom + 1 }, (_, down) =>
        rowOf(
          runs.filter(({ row }) => row === top - down),
          left,
        ),
      )}
    </div>
  );
}

/** A sheet of glyphs with its origin at the element's place. It is set again only when `name` changes. */
export function Figure(props: { name: string; sheet(): Sheet; hidden?: boolean }): JSX.Element {
  const glyphs = useMemo(() => toElement(props.sheet()), [props.name]);
  // Unlike visibility, opacity is not inherited, so changing it restyles none of the glyphs.
  return <div style={{ opacity: props.hidden ? 0 : 1 }}>{glyphs}</div>;
}
