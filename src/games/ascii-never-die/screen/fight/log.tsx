import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { language } from '../../../../kit/i18n.ts';
import type { Entry } from '../../protocol.ts';
import { narrate } from '../../text/narration.ts';
import { useGame } from '../desk.ts';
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

/** Shows what came of a command beside its button, and keeps showing it after the log has moved on. */
export function LatestLine({ about }: { about(entry: Entry): boolean }): JSX.Element {
  const { log, hero } = useGame().view;
  const since = useRef(log.at(-1)?.n ?? -1).current;
  const latest = useRef<(typeof log)[number] | undefined>(undefined);
  latest.current = log.findLast(({ n, entry }) => n > since && about(entry)) ?? latest.current;
  const line = latest.current;
  return (
    <p class="latest" role="status">
      {line && (
        <span key={line.n}>
          <Words words={narrate(line.entry, hero.name, line.n)} />
        </span>
      )}
    </p>
  );
}
