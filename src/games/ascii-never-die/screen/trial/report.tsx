/** Why a trial was lost. */
import type { ComponentChildren, JSX } from 'preact';
import { pagesText } from '../../../../locales/generated/ascii-never-die/pages.ts';
import { trialsText } from '../../../../locales/generated/ascii-never-die/trials.ts';
import { itemAt } from '../../../../sim/ids.ts';
import type { Loadout, SkillRule, Trial } from '../../protocol.ts';
import { describeFinding } from '../../text/trials.ts';
import { sameLoadout } from '../rules/bench.ts';
import { Opener, Panel, Window } from '../widgets/frames.tsx';
import { Lead } from './lead.tsx';
import type { Opponent } from './opponents.ts';
import { Playback } from './playback.tsx';

/** The lines of the script, and the rules, that a report names. */
export function blameIn(trial: Trial | null): { lines: number[]; rules: SkillRule[] } {
  const findings = trial?.findings ?? [];
  return {
    lines: findings.flatMap((finding) => ('line' in finding ? finding.line : [])),
    rules: findings.flatMap((finding) => ('rule' in finding ? (trial?.rules[finding.rule] ?? []) : [])),
  };
}

/** A trial has no dice, so the button says when a retry could only end the same way. */
export function fightLabel(lost: Trial | null, loadout: Loadout): string {
  const { fight, retry, retryUnchanged } = trialsText();
  if (!lost) return fight;
  return sameLoadout(lost, loadout) ? retryUnchanged : retry;
}

export function Findings({ trial }: { trial: Pick<Trial, 'findings' | 'rules'> }): JSX.Element {
  return (
    <ul class="findings" aria-label={trialsText().report.title}>
      {trial.findings.map((finding) => (
        <li>{describeFinding(finding, trial.rules)}</li>
      ))}
    </ul>
  );
}

interface ReportProps {
  trial: Trial;
  opponent: Opponent;
  children?: ComponentChildren;
}

export function Report({ trial, opponent, children }: ReportProps): JSX.Element {
  const words = trialsText().report;
  const { round, foe } = itemAt(trial.turns, trial.turns.length - 1);
  const [turning] = trial.findings.flatMap((finding) => ('round' in finding ? finding.round : []));
  return (
    <Panel title={words.title} class="failure">
      <Lead class="red">{words.lost({ round, hp: Math.ceil(foe.hp), name: opponent.name })}</Lead>
      <Findings trial={trial} />
      {children}
      <Opener
        window={(close) => (
          <Window title={opponent.name} class="tall" close={close}>
            <Playback trial={trial} opponent={opponent} round={turning} done={close} />
          </Window>
        )}
      >
        {turning ? words.inspect({ round: turning }) : pagesText().journey.again}
      </Opener>
    </Panel>
  );
}
