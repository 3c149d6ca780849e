import type { JSX } from 'preact';
import { formatNumber } from '../../../kit/i18n.ts';
import { profilerText } from '../../../locales/generated/shell/profiler.ts';
import { isIdOf } from '../../../sim/ids.ts';
import type { Figure } from './figures.ts';

const GRAPHED = 90;

function shown(value: number): string {
  return value >= 100 || Number.isInteger(value)
    ? formatNumber(Math.round(value))
    : value.toFixed(value < 1 ? 3 : 1);
}

export function Graph({ figure }: { figure: Figure }): JSX.Element {
  const samples = figure.samples.slice(-GRAPHED);
  const top = Math.max(...samples) * 1.1 || 1;
  const points = samples.map((sample, index) => `${index},${(1 - sample / top).toFixed(2)}`);
  return (
    <svg viewBox={`0 0 ${Math.max(1, samples.length - 1)} 1`} preserveAspectRatio="none" aria-hidden="true">
      <polyline points={points.join(' ')} />
    </svg>
  );
}

function Row({ figure }: { figure: Figure }): JSX.Element {
  const { name, unit, p50, p95, worst, batch } = figure;
  const names = profilerText().figures;
  return (
    <tr class={name.startsWith('system:') ? 'profiler-part' : undefined}>
      <th scope="row">
        {isIdOf(names, name) ? names[name] : name.split(':')[1]} <small>{unit}</small>
        {batch > 1 && '*'}
      </th>
      {[p50, p95, worst].map((value, column) => (
        <td key={column}>{shown(value)}</td>
      ))}
      <td>
        <Graph figure={figure} />
      </td>
    </tr>
  );
}

export function FigureTable({ figures }: { figures: readonly Figure[] }): JSX.Element {
  return (
    <table>
      <thead>
        <tr>
          <td />
          <th>p50</th>
          <th>p95</th>
          <th>{profilerText().worst}</th>
        </tr>
      </thead>
      <tbody>
        {figures.map((figure) => (
          <Row key={figure.name} figure={figure} />
        ))}
      </tbody>
    </table>
  );
}
