/** One Daemon: plan, watch, read the report, and go again. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { pagesText } from '../../../../locales/generated/ascii-never-die/pages.ts';
import { trialsText } from '../../../../locales/generated/ascii-never-die/trials.ts';
import { itemAt } from '../../../../sim/ids.ts';
import type { DaemonView, Loadout, View } from '../../protocol.ts';
import { useDesk, useGame } from '../desk.ts';
import { sameLoadout } from '../rules/bench.ts';
import { Lead } from '../trial/lead.tsx';
import { daemonOpponent, type Opponent } from '../trial/opponents.ts';
import { Playback } from '../trial/playback.tsx';
import { fightLabel } from '../trial/report.tsx';
import { TrialScene } from '../trial/scene.tsx';
import { UniqueLabel } from '../uniques/unique-label.tsx';
import { refitted } from '../uniques/uniques.tsx';
import { Button, Toggle } from '../widgets/controls.tsx';
import { Window } from '../widgets/frames.tsx';
import { Plan } from './plan.tsx';

type Fought = NonNullable<View['trial']>;

function Victory({ trial, opponent }: { trial: Fought; opponent: Opponent }): JSX.Element {
  const { view, tables, send } = useGame();
  const { prize, turns } = trial;
  const { fitted } = view.uniques;
  const last = itemAt(turns, turns.length - 1);
  const words = trialsText();
  return (
    <>
      <TrialScene opponent={opponent} turn={{ ...last, entries: [] }} won />
      <Lead class="green">
        {words.report.won({ name: opponent.name, round: last.round, hp: Math.ceil(last.hero.hp) })}
      </Lead>
      {prize && (
        <div class="stack prize">
          <b class="amber">{words.daemons.prize}</b>
          <UniqueLabel id={prize} />
          <Toggle
            on={fitted.includes(prize)}
            set={(on) => send({ type: 'fit', uniques: refitted(fitted, prize, on, tables) })}
            label={words.uniques.fit}
            hint={words.uniques.hint({ n: tables.tactics.sockets })}
          />
        </div>
      )}
    </>
  );
}

export function DaemonWindow({ daemon }: { daemon: DaemonView }): JSX.Element {
  const { view, send } = useGame();
  const { facing, unfought } = useDesk();
  const { id } = daemon;
  const trial = view.trial?.daemon === id ? view.trial : null;
  const [step, setStep] = useState<'plan' | 'fight' | 'report'>(trial ? 'report' : 'plan');
  const loadout = unfought.value[id] ?? daemon.loadout;
  const opponent = daemonOpponent(id);
  const words = trialsText().daemons;
  const edit = (edited: Loadout): void => void (unfought.value = { ...unfought.value, [id]: edited });
  const fight = (): void => {
    // The hero may rewrite its own rules before the answer comes.
    edit(loadout);
    send({ type: 'face', daemon: id, ...loadout });
    setStep('fight');
  };
  const close = (): void => {
    facing.value = null;
    send({ type: 'close-trial' });
  };

  const watching = step === 'fight' && trial !== null && sameLoadout(trial, loadout);
  const won = step === 'report' && trial?.won === true;
  const lost = trial && !trial.won ? trial : null;
  return (
    <Window title={opponent.name} class="tall" close={close}>
      {watching ? (
        <Playback trial={trial} opponent={opponent} done={() => setStep('report')} />
      ) : won ? (
        <Victory trial={trial} opponent={opponent} />
      ) : (
        <Plan daemon={daemon} opponent={opponent} loadout={loadout} edit={edit} lost={lost} />
      )}
      {!watching && (
        <div class="actions sticky">
          {won && <Button press={() => setStep('plan')}>{words.toRules}</Button>}
          <Button look="main" press={won ? close : fight}>
            {won ? pagesText().journey.done : fightLabel(lost, loadout)}
          </Button>
        </div>
      )}
    </Window>
  );
}
