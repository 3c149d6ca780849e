/** The sender of a challenge, during the run and wherever its result is shown. */
import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { OpenedRun, RunRecord } from '../../../engine/session.ts';
import type { About } from '../../../kit/about.ts';
import { formatNumber } from '../../../kit/i18n.ts';
import { steady } from '../../../kit/steady.ts';
import { challengeText } from '../../../locales/generated/shell/challenge.ts';
import type { Challenge } from '../../../storage/formats/challenge-link.ts';
import { leadOver, sideOf, type Standing } from './pace.ts';
import './rival.css';
import { rivalOf, verdictOn } from './rivals.ts';
import { clockOf } from './run-facts.tsx';

const nameOf = (rival: Challenge): string => rival.name || challengeText().someone;

export function RivalPace(props: {
  game: About;
  opened: OpenedRun;
  standing: ReadonlySignal<Standing | null>;
}): JSX.Element | null {
  const { game, opened } = props;
  const rival = useMemo(() => rivalOf(opened), [opened]);
  const lead = useMemo(
    () => steady(() => rival && props.standing.value && leadOver(rival, props.standing.value)),
    [props.standing],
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
