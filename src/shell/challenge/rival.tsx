/** The sender of a challenge, during the run and on its result screen. */
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { RunRecord } from '../../engine/session.ts';
import { formatNumber } from '../../kit/i18n.ts';
import type { Run } from '../play/run.ts';
import { rivalOf } from './accepted.ts';
import './challenge.css';
import { scoreAt } from './pace.ts';
import { text } from './text.ts';

const LOOK_EVERY_MS = 500;

export function RivalPace({ run }: { run: Run }): JSX.Element | null {
  const { game, opened, watching } = run.parts;
  const rival = useMemo(
    () => (watching ? null : rivalOf({ game, seed: opened.seed, mode: opened.setup.mode })),
    [run],
  );
  const [lead, setLead] = useState(0);
  const playing = run.isIn('playing');
  useEffect(() => {
    if (!rival) return undefined;
    const look = (): void => {
      const { score, seconds } = run.status();
      setLead(score - scoreAt(rival, seconds));
    };
    look();
    const timer = playing ? setInterval(look, LOOK_EVERY_MS) : undefined;
    return () => clearInterval(timer);
  }, [rival, playing]);
  if (!rival) return null;
  const side = lead === 0 ? 'level' : lead < 0 ? 'behind' : 'ahead';
  return (
    // It changes too often to be read aloud.
    <p class={`rival-${side}`} aria-live="off">
      {text()[side](formatNumber(Math.abs(lead)), rival.name || text().someone)}
    </p>
  );
}

export function RivalResult({ record }: { record: RunRecord }): JSX.Element | null {
  const rival = rivalOf(record);
  if (!rival) return null;
  const won = record.summary.score > rival.score;
  return (
    <p class={`play-remark ${won ? 'rival-ahead' : 'rival-behind'}`}>
      {text()[won ? 'beaten' : 'unbeaten'](rival.name || text().someone, formatNumber(rival.score))}
    </p>
  );
}
