import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { language } from '../../../../kit/i18n.ts';
import type { Entry } from '../../protocol.ts';
import { narrate } from '../../text/narration.ts';
import { Words } from '../widgets/frames.tsx';

function LogLine({ n, entry, hero }: { n: number; entry: Entry; hero: string }): JSX.Element {
  return useMemo(
    () => (
      <li>
        <span class="dim" aria-hidden="true">
          {String(n % 100).padStart(2, '0')}
        </span>
        <span>
          <Words words={narrate(entry, hero, n)} />
        </span>
      </li>
    ),
    [n, hero, language.value],
  );
}

export function LogLines({
  lines,
  hero,
}: {
  lines: readonly { n: number; entry: Entry }[];
  hero: string;
}): JSX.Element {
  return (
    <ol class="log-lines">
      {lines.map((line) => (
        <LogLine key={line.n} {...line} hero={hero} />
      ))}
    </ol>
  );
}
