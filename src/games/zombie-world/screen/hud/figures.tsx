import type { JSX } from 'preact';

/** A row of named figures, in the pause menu and on the result screen. */
export function Figures({ figures }: { figures: [name: string, value: string][] }): JSX.Element {
  return (
    <dl class="zw-figures">
      {figures.map(([name, value]) => (
        <div>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
