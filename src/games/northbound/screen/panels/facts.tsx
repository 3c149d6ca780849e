import type { JSX } from 'preact';
import './panels.css';

export function Facts({ facts }: { facts: Record<string, string> }): JSX.Element {
  return (
    <dl class="north-facts">
      {Object.entries(facts).map(([name, figure]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}
