/** The Hero tab's part on Reboot. */
import type { JSX } from 'preact';
import { livesText } from '../../../../locales/generated/ascii-never-die/lives.ts';
import { duration } from '../../text/duration.ts';
import { useGame } from '../desk.ts';
import { Panel } from '../widgets/frames.tsx';
import { BootFacts, PayFacts } from './boot-facts.tsx';

export function deadlineWords(inSeconds: number): string {
  const words = livesText().boot;
  return inSeconds > 0 ? words.deadline({ time: duration(inSeconds) }) : words.late;
}

export function ThisLife(): JSX.Element {
  const { boot, pay, deadlineInSeconds } = useGame().view;
  return (
    <>
      {deadlineInSeconds !== null && (
        <p class={deadlineInSeconds > 0 ? 'amber' : 'red'}>{deadlineWords(deadlineInSeconds)}</p>
      )}
      {boot && <BootFacts boot={boot} />}
      <Panel title={livesText().pay.now}>
        <PayFacts pay={pay} />
        <small>{livesText().pay.primer}</small>
      </Panel>
    </>
  );
}
