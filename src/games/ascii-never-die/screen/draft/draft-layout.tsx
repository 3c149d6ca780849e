/** The whole terminal in a Draft. */
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { usePressGuard } from '../../../../kit/widgets/press-guard.ts';
import { aboutText } from '../../../../locales/generated/ascii-never-die/about.ts';
import { commonText } from '../../../../locales/generated/ascii-never-die/common.ts';
import { contentText } from '../../../../locales/generated/ascii-never-die/content.ts';
import { pagesText } from '../../../../locales/generated/ascii-never-die/pages.ts';
import { trialsText } from '../../../../locales/generated/ascii-never-die/trials.ts';
import { itemAt } from '../../../../sim/ids.ts';
import type { DraftView } from '../../protocol.ts';
import { useDesk, useGame } from '../desk.ts';
import { Bout } from '../trial/bout.tsx';
import { bossOpponent } from '../trial/opponents.ts';
import { HELD_MS } from '../trial/playback.tsx';
import { fightLabel, Findings } from '../trial/report.tsx';
import { Button } from '../widgets/controls.tsx';
import { Table } from './table.tsx';
import './draft.css';

function Prompt({ draft: { stage, bosses, retries, score } }: { draft: DraftView }): JSX.Element {
  const { pause } = useDesk().stage;
  const words = trialsText().draft;
  return (
    <header class="prompt">
      <h1 class="grow">
        <b class="green">{words.stage({ n: Math.min(stage + 1, bosses.length), of: bosses.length })}</b>{' '}
        {words.retries({ n: retries })}
      </h1>
      <b class="amber">{contentText().names.figure({ figure: words.score, amount: score })}</b>
      <Button look="bare" press={pause} label={commonText().menu}>
        ≡
      </Button>
    </header>
  );
}

/** True in a fight, and for a moment after it: the rules move on with its last blow. */
function useRingside(fighting: boolean): boolean {
  const [held, setHeld] = useState(fighting);
  useEffect(() => {
    if (fighting) return setHeld(true);
    const timer = setTimeout(() => setHeld(false), HELD_MS);
    return () => clearTimeout(timer);
  }, [fighting]);
  return fighting || held;
}

/** One button, which keeps its place and the focus from a fight's start to its end. */
function Action({ draft, ringside }: { draft: DraftView; ringside: boolean }): JSX.Element {
  const { send } = useGame();
  const { phase, stage, bout } = draft;
  const guard = usePressGuard(`${phase}/${ringside}`);
  const start = fightLabel(bout?.stage === stage ? bout.trial : null, draft);
  return (
    <footer class="actions">
      <Button
        look="main"
        off={!guard.ready.value || (ringside && phase !== 'fight')}
        press={() => guard.admit() && send({ type: ringside ? 'skip' : 'fight' })}
      >
        {ringside ? pagesText().journey.skip : start}
      </Button>
    </footer>
  );
}

function Console({ draft }: { draft: DraftView }): JSX.Element {
  const { phase, bout, bosses } = draft;
  const ended = phase === 'won' || phase === 'lost';
  const ringside = useRingside(phase === 'fight') || ended;
  const watched = ringside ? bout : null;
  const beaten = bout?.trial.won && phase !== 'fight' ? itemAt(bosses, bout.stage) : null;
  return (
    <div class="terminal console draft">
      <Prompt draft={draft} />
      <section key={ringside} class="leaf stack" aria-label={aboutText().modes.draft.name}>
        {phase === 'lost' && bout && <Findings trial={bout.trial} />}
        {watched ? (
          <Bout
            trial={watched.trial}
            opponent={bossOpponent(itemAt(bosses, watched.stage).id)}
            shown={watched.shown}
          />
        ) : (
          <Table draft={draft} />
        )}
      </section>
      {!ended && (ringside || phase === 'plan') && <Action draft={draft} ringside={ringside} />}
      <p class="spoken" role="status">
        {beaten && trialsText().draft.beaten({ name: bossOpponent(beaten.id).name, n: beaten.points ?? 0 })}
      </p>
    </div>
  );
}

export function DraftLayout(): JSX.Element | null {
  const { draft } = useGame().view;
  return draft && <Console draft={draft} />;
}
