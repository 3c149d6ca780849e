/** The sender of a challenge, during the run and wherever its result is shown. */
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { RunRecord } from '../../engine/session.ts';
import type { About } from '../../kit/about.ts';
import { formatNumber } from '../../kit/i18n.ts';
import { steady } from '../../kit/steady.ts';
import { challengeText } from '../../locales/generated/shell/challenge.ts';
import type { Challenge } from '../../storage/formats/challenge-link.ts';
import { clockOf } from '../hall/run-facts.tsx';
import type { Run } from '../play/run.ts';
import './challenge.css';
import { leadOver, sideOf } from './pace.ts';
import { rivalOf, verdictOn } from './rivals.ts';

const nameOf = (rival: Challenge): string => rival.name || challengeText().someone;

export function RivalPace({ game, run }: { game: About; run: Run }): JSX.Element | null {
  const { opened } = run.parts;
  const rival = useMemo(() => rivalOf(opened), [opened]);
  const lead = useMemo(
    () => steady(() => rival && run.standing.value && leadOver(rival, run.standing.value)),
    [run],
  ).value;
  if (!rival) return null;
  if (!lead)
    return <p>{challengeText().toBeat({ name: nameOf(rival), score: formatNumber(rival.score) })}</p>;
  const { points, atSeconds: seconds } = lead;
  const side = sideOf(points);
  const standing = { points: formatNumber(Math.abs(points)), name: nameOf(rival) };
  return (
    // It changes too often to be read aloud.
    <p class={`rival-${side}`} aria-live="off">
      {seconds === null
        ? challengeText().againstFinal[side](standing)
        : challengeText().atTime[side]({
            ...standing,
            time: clockOf(game, { seconds, mode: opened.setup.mode }),
          })}
    </p>
  );
}

export function RivalResult({ record }: { record: RunRecord }): JSX.Element | null {
  const verdict = verdictOn(record);
  if (!verdict) return null;
  const { side, rival } = verdict;
  return (
    <p class={`play-remark rival-${side}`}>
      {challengeText().verdicts[side]({ name: nameOf(rival), score: formatNumber(rival.score) })}
    </p>
  );
}

/** The verdict in a few words, for a row of the Hall. */
export function verdictNote(record: RunRecord): string | null {
  const verdict = verdictOn(record);
  return verdict && challengeText().verdictNotes[verdict.side]({ name: nameOf(verdict.rival) });
}
