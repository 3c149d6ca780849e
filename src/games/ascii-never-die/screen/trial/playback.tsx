/** Plays back a trial that the rules have already decided. It can be stopped and stepped through. */
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { pagesText } from '../../../../locales/generated/ascii-never-die/pages.ts';
import { trialsText } from '../../../../locales/generated/ascii-never-die/trials.ts';
import type { Trial, TrialTurn } from '../../protocol.ts';
import { Button } from '../widgets/controls.tsx';
import { Bout } from './bout.tsx';
import type { Opponent } from './opponents.ts';

const TURN_MS = 400;
/** For a turn in which the script does something of note, and for the verdict. */
export const HELD_MS = 1100;

function isOfNote(turn: TrialTurn | undefined): boolean {
  const routine = ['capped', 'tolled', 'spared', 'adapted'];
  return turn?.entries.some((entry) => entry.type === 'remark' && !routine.includes(entry.remark)) ?? false;
}

interface PlaybackProps {
  trial: Trial;
  opponent: Opponent;
  /** It opens stopped, after the hero's turn in this round. */
  round?: number | undefined;
  done(): void;
}

export function Playback({ trial, opponent, round, done }: PlaybackProps): JSX.Element {
  const { turns } = trial;
  const [shown, setShown] = useState(turns.findIndex((turn) => turn.round === round) + 1);
  const [playing, setPlaying] = useState(round === undefined);
  const over = shown >= turns.length;
  useEffect(() => {
    if (!playing) return undefined;
    const wait = over || isOfNote(turns[shown - 1]) ? HELD_MS : TURN_MS;
    const timer = setTimeout(over ? done : () => setShown(shown + 1), wait);
    return () => clearTimeout(timer);
  }, [shown, playing]);
  const step = (way: number): void => {
    setPlaying(false);
    setShown(shown + way);
  };
  const words = trialsText().bout;
  return (
    <>
      <Bout trial={trial} opponent={opponent} shown={shown} spoken={!playing} />
      <div class="actions sticky transport">
        <Button off={shown === 0} press={() => step(-1)} label={words.back}>
          {'|<'}
        </Button>
        <Button press={() => setPlaying(!playing)}>{playing ? words.stop : words.play}</Button>
        <Button off={over} press={() => step(1)} label={words.forward}>
          {'>|'}
        </Button>
        <Button look="main" press={done}>
          {playing ? pagesText().journey.skip : pagesText().journey.done}
        </Button>
      </div>
    </>
  );
}
