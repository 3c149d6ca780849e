import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { Shelf } from '../../../../kit/canvas/sprite.ts';
import { language } from '../../../../kit/i18n.ts';
import { commonText } from '../../../../locales/generated/ascii-never-die/common.ts';
import type { Entry } from '../../protocol.ts';
import { narrate } from '../../text/narration.ts';
import { useDesk, useGame } from '../desk.ts';
import { Panel, Words } from '../widgets/frames.tsx';
import { useSize } from '../widgets/use-size.ts';

const MOST_KEPT_LINES = 128;

function logLine(n: number, entry: Entry, hero: string, key: number | undefined): JSX.Element {
  return (
    <li key={key}>
      <span class="dim" aria-hidden="true">
        {String(n % 100).padStart(2, '0')}
      </span>
      <span>
        <Words words={narrate(entry, hero, n)} />
      </span>
    </li>
  );
}

interface LogLinesProps {
  lines: readonly { n: number; entry: Entry }[];
  hero: string;
  /** Writes new lines into the elements of the old, which is quicker where nearly all are new each time. */
  overwrites?: boolean;
}

export function LogLines({ lines, hero, overwrites }: LogLinesProps): JSX.Element {
  // A line never changes, and Preact passes over an element that it has seen before.
  const written = useMemo(() => new Shelf<number, JSX.Element>(MOST_KEPT_LINES), [hero, language.value]);
  return (
    <ol class="log-lines">
      {lines.map(({ n, entry }) =>
        overwrites ? logLine(n, entry, hero, undefined) : written.get(n, () => logLine(n, entry, hero, n)),
      )}
    </ol>
  );
}

/** The most that the box can show of lines as high as the style sheet's, and one more, so that it scrolls. */
function linesFitting(height: number): number {
  return Math.floor(height / parseFloat(getComputedStyle(document.documentElement).fontSize)) + 1;
}

/** Each new line moves all the others, so those that are out of sight are left out until the player reaches for them. */
export function LiveLog(): JSX.Element {
  const { log, hero } = useGame().view;
  const { racing } = useDesk();
  const box = useRef<HTMLDivElement>(null);
  const { height } = useSize(box);
  const fitting = useMemo(() => linesFitting(height), [height]);
  const [whole, setWhole] = useState(false);
  const showWhole = (): void => setWhole(true);
  return (
    <Panel title={<span class="dim">tail -f hero.log</span>} class="log">
      <div
        ref={box}
        role="log"
        aria-live="off"
        aria-label={commonText().log}
        tabIndex={0}
        onPointerEnter={showWhole}
        onFocus={showWhole}
        onScroll={showWhole}
      >
        <LogLines lines={whole ? log : log.slice(-fitting)} hero={hero.name} overwrites={racing && !whole} />
      </div>
    </Panel>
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
