import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { About } from '../../kit/about.ts';
import { Icon } from '../../kit/widgets/icon.tsx';
import { playText } from '../../locales/generated/shell/play.ts';
import { RivalPace } from '../challenge/rival.tsx';
import { WARNING_ICON } from '../icons.ts';
import { later } from '../later.tsx';
import { Loading, usePageTitle } from '../page.tsx';
import { Picture } from '../picture.tsx';
import { profiling } from '../profiler/switch.ts';
import { PauseMenu } from './pause-menu.tsx';
import './play.css';
import { Results } from './results.tsx';
import type { Run } from './run.ts';
import { saveFaultOf } from './save-notice.tsx';
import { TroubleDialog } from './trouble-dialog.tsx';
import { Visit } from './visit.ts';

const ProfilerPanel = later(async () => (await import('../profiler/panel.tsx')).ProfilerPanel, null);
const PausedProfile = later(async () => (await import('../profiler/panel.tsx')).PausedProfile, null);

function CatchUp({ share }: { share: number }): JSX.Element {
  const percent = Math.floor(share * 100);
  return (
    <div class="play-veil">
      <div class="plate play-catch-up">
        <b id="catch-up">{playText().catchingUp}</b>
        <div
          class="meter"
          style={{ '--full': `${percent}%` }}
          role="progressbar"
          aria-labelledby="catch-up"
          aria-valuenow={percent}
        />
      </div>
    </div>
  );
}

function Badges({
  game,
  run,
  children,
}: {
  game: About;
  run: Run;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div class="play-badges" role="status">
      {run.parts.watching && <p>{playText().watching}</p>}
      {children}
      <RivalPace game={game} run={run} />
      {saveFaultOf(run) && (
        <p class="play-alarm">
          <Icon path={WARNING_ICON} />
          {playText().notSaving}
        </p>
      )}
    </div>
  );
}

export function RunOverlay(props: {
  visit: Pick<Visit, 'game' | 'playAgain'>;
  run: Run;
  badges?: ComponentChildren;
  pauseFacts?: ComponentChildren;
}): JSX.Element {
  const { visit, run } = props;
  const phase = run.phase.value;
  const share = run.catchUpShare.value;
  const pauseFacts = (
    <>
      {props.pauseFacts}
      {profiling.value && <PausedProfile run={run} />}
    </>
  );
  return (
    <>
      <Badges game={visit.game} run={run}>
        {props.badges}
      </Badges>
      {share !== null && <CatchUp share={share} />}
      {phase.name === 'counting' && (
        <p class="play-count" role="timer" aria-live="assertive">
          <b key={phase.count}>{phase.count}</b>
        </p>
      )}
      {phase.name === 'paused' && <PauseMenu game={visit.game} run={run} facts={pauseFacts} />}
      {profiling.value && <ProfilerPanel run={run} />}
      {phase.name === 'over' && <Results visit={visit} run={run} record={phase.record} />}
    </>
  );
}

function Overlay({ visit }: { visit: Visit }): JSX.Element {
  const scene = visit.scene.value;
  if (scene.name === 'opening') return <Loading />;
  if (scene.name === 'run') return <RunOverlay visit={visit} run={scene.run} />;
  return (
    <>
      <div class="play-poster">
        <Picture game={visit.game} kind="cover" />
      </div>
      <TroubleDialog visit={visit} trouble={scene.trouble} detail={scene.detail} />
    </>
  );
}

export function PlayPage({ game, query }: { game: About; query: URLSearchParams }): JSX.Element {
  const theatre = useRef<HTMLDivElement>(null);
  const [visit, setVisit] = useState<Visit | null>(null);
  usePageTitle(game.title());
  useLayoutEffect(() => {
    if (!theatre.current) return undefined;
    const started = new Visit(game, theatre.current);
    started.arrive(query);
    setVisit(started);
    return () => started.leave();
  }, [game, query]);
  return (
    <main style={{ '--accent': game.accent }} aria-label={game.title()}>
      <div ref={theatre} />
      {visit && <Overlay visit={visit} />}
    </main>
  );
}
