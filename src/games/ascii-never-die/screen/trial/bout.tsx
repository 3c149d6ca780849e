/** A trial as it stands after some of its turns: the scene, the line that runs, and what each rule did. */
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { commonText } from '../../../../locales/generated/ascii-never-die/common.ts';
import { trialsText } from '../../../../locales/generated/ascii-never-die/trials.ts';
import type { DuelSide, Standing, Trial } from '../../protocol.ts';
import { brief } from '../../text/names.ts';
import { narrateTrial } from '../../text/narration.ts';
import { useDesk, useGame } from '../desk.ts';
import { EffectTags } from '../fight/effects.tsx';
import { RuleWords } from '../rules/rule-list.tsx';
import { Bar, Panel, Words } from '../widgets/frames.tsx';
import type { Opponent } from './opponents.ts';
import { TrialScene } from './scene.tsx';
import { Listing } from './script.tsx';
import { soundsOf, TRIAL_SOUNDS } from './sounds.ts';

const TONES: Record<Standing, string> = {
  fired: 'green',
  idle: 'dim',
  cooling: 'amber',
  unpaid: 'cyan',
  outranked: 'violet',
};

function Corner({ name, side, own }: { name: string; side: DuelSide; own?: boolean }): JSX.Element {
  const { hp, mp } = commonText().bars;
  return (
    <div role="group" aria-label={name}>
      <b class={own ? 'green' : 'red'}>
        <bdi>{name}</bdi>
      </b>
      <div class="bars">
        <Bar label={hp} tone={own ? 'green' : 'red'} share={side.hp / side.maxHp} reading={brief(side.hp)} />
        {own && (
          <Bar label={mp} tone="cyan" share={side.mp / side.maxMp} reading={String(Math.floor(side.mp))} />
        )}
      </div>
      <p class="tags">
        <EffectTags effects={side.effects} inRounds />
      </p>
    </div>
  );
}

interface BoutProps {
  trial: Trial;
  opponent: Opponent;
  /** How many turns have happened. */
  shown: number;
  /** Each turn is read out, for a player who steps through them. */
  spoken?: boolean;
}

export function Bout({ trial, opponent, shown, spoken }: BoutProps): JSX.Element {
  const { hero } = useGame().view;
  const { soundtrack } = useDesk();
  const words = trialsText();
  const turns = trial.turns.slice(0, shown);
  const turn = turns.at(-1);
  const over = shown >= trial.turns.length;
  const sides = turn ?? trial.start;
  const round = turn?.round ?? 1;
  const { standings = [], entries = [] } = turns.findLast(({ actor }) => actor === 'hero') ?? {};
  const unruled = !standings.includes('fired') && entries.some(({ type }) => type === 'attack');
  useEffect(() => {
    const verdict = over ? [TRIAL_SOUNDS[trial.won ? 'passed' : 'failed']] : [];
    if (turn) soundtrack.play([...soundsOf(turn), ...verdict]);
  }, [shown]);

  return (
    <div class="bout halves">
      <div>
        <TrialScene opponent={opponent} turn={turn} won={over ? trial.won : null} />
        <div class="sides">
          <Corner name={hero.name} side={sides.hero} own />
          <Corner name={opponent.name} side={sides.foe} />
        </div>
        <Listing name={opponent.name} script={trial.script} running={turn?.line ?? 0} />
      </div>
      <div>
        <Panel title={words.bout.round({ n: round, of: trial.script.rounds })} class="standings">
          <ol aria-label={words.bout.standings}>
            {trial.rules.map((rule, place) => {
              const standing = standings[place];
              return (
                <li aria-current={standing === 'fired' && 'step'}>
                  <RuleWords rule={rule} place={place} />{' '}
                  {standing && <span class={TONES[standing]}>{words.standings[standing]}</span>}
                </li>
              );
            })}
            <li aria-current={unruled && 'step'}>
              <span class="grow dim">{words.bout.otherwise}</span>{' '}
              {unruled && <span class="green">{words.standings.fired}</span>}
            </li>
          </ol>
        </Panel>
        <div
          class="transcript"
          role="log"
          aria-live={spoken ? 'polite' : 'off'}
          aria-label={commonText().log}
          tabIndex={0}
        >
          <ol class="log-lines">
            {turns.flatMap(({ round, entries }, place) =>
              entries.map((entry) => (
                <li>
                  <span class="dim">{String(round).padStart(2, '0')}</span>{' '}
                  <span>
                    <Words words={narrateTrial(entry, hero.name, opponent.name, place)} />
                  </span>
                </li>
              )),
            )}
          </ol>
        </div>
      </div>
    </div>
  );
}
