/** A foe's script as a numbered listing. */
import type { ComponentChildren, JSX } from 'preact';
import { joinSentences } from '../../../../kit/i18n.ts';
import { trialsText } from '../../../../locales/generated/ascii-never-die/trials.ts';
import type { EffectId } from '../../content/effects.ts';
import type { Line, Script } from '../../content/scripts.ts';
import { describeScript, type ScriptText } from '../../text/trials.ts';
import { useGame } from '../desk.ts';
import { EffectNote } from '../fight/effects.tsx';
import { Panel } from '../widgets/frames.tsx';
import './trial.css';

const TONES: Record<Line['op'], string> = {
  hit: 'plain',
  warn: 'amber',
  blast: 'red',
  raise: 'cyan',
  repair: 'green',
  drain: 'cyan',
  reap: 'red',
  collect: 'red',
};

/** Lines `from` to `to`, which say the same. */
type Run = ScriptText['lines'][number] & { from: number; to: number };

function runsOf(lines: ScriptText['lines'], loopsTo: number): Run[] {
  const runs: Run[] = [];
  lines.forEach((line, place) => {
    const last = runs.at(-1);
    const repeats = last?.deed === line.deed && last.marks.join() === line.marks.join();
    if (repeats && place !== loopsTo) last.to = place;
    else runs.push({ ...line, from: place, to: place });
  });
  return runs;
}

function effectsIn({ lines }: Script): EffectId[] {
  const named = lines.flatMap((line) =>
    line.op === 'raise' ? line.effect : line.op === 'hit' ? (line.inflicts ?? []) : [],
  );
  return [...new Set(named)];
}

interface ListingProps {
  name: string;
  script: Script;
  /** The line that runs now. Lines count from 0. */
  running?: number;
  /** The lines that the last report names. */
  blamed?: readonly number[];
  children?: ComponentChildren;
}

export function Listing({ name, script, running, blamed = [], children }: ListingProps): JSX.Element {
  const { lines, loop, quirks, limit } = describeScript(script, useGame().tables);
  const words = trialsText().script;
  return (
    <Panel title={words.title({ name, hp: script.hp })} class="listing">
      {children}
      <ol aria-label={words.label({ name })}>
        {runsOf(lines, script.loopsTo).map(({ deed, marks, from, to }) => {
          const holds = (line: number | undefined): boolean =>
            line !== undefined && line >= from && line <= to;
          return (
            <li aria-current={holds(running) && 'step'}>
              <span class="dim">
                {holds(running) ? `>${(running ?? 0) + 1}` : from === to ? from + 1 : `${from + 1}-${to + 1}`}
              </span>{' '}
              <span>
                <span class={TONES[script.lines[from]?.op ?? 'hit']}>{deed}</span>{' '}
                <span class="dim">{joinSentences(marks)}</span>{' '}
                {blamed.some(holds) && <b class="tag red">{trialsText().report.blamed}</b>}
              </span>
            </li>
          );
        })}
      </ol>
      <p class="dim">{joinSentences([loop, limit])}</p>
      {quirks.map((quirk) => (
        <p class="violet"># {quirk}</p>
      ))}
      {running === undefined && effectsIn(script).map((id) => <EffectNote id={id} />)}
    </Panel>
  );
}
