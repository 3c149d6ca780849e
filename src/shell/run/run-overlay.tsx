/** What lies over a run, alone or shared: its badges, the countdown, the pause menu and the results. */
import type { ComponentChildren, JSX } from 'preact';
import type { RunRecord } from '../../engine/session.ts';
import type { About } from '../../kit/about.ts';
import { Icon } from '../../kit/widgets/icon.tsx';
import { playText } from '../../locales/generated/shell/play.ts';
import { profiling } from '../features/profiler/switch.ts';
import '../features/records/results.css';
import { RivalPace } from '../features/records/rival.tsx';
import { WARNING_ICON } from '../ui/icons.ts';
import { lazy } from '../ui/lazy.tsx';
import { ProgressBar } from '../ui/progress-bar.tsx';
import { PauseMenu } from './pause-menu.tsx';
import { Results } from './results.tsx';
import type { RunController } from './run-controller.ts';
import './run.css';
import { saveFaultOf } from './save-notice.tsx';

const ProfilerPanel = lazy(async () => (await import('../features/profiler/panel.tsx')).ProfilerPanel, null);
const LastProfile = lazy(async () => (await import('../features/profiler/panel.tsx')).LastProfile, null);

function CatchUp({ share }: { share: number }): JSX.Element {
  return (
    <div class="play-veil">
      <ProgressBar class="plate play-catch-up" label={playText().catchingUp} share={share} />
    </div>
  );
}

function Badges({
  game,
  run,
  children,
}: {
  game: About;
  run: RunController;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div class="play-badges" role="status">
      {run.options.watching && <p>{playText().watching}</p>}
      {children}
      <RivalPace game={game} opened={run.options.opened} standing={run.standing} />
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
  game: About;
  run: RunController;
  badges?: ComponentChildren;
  pauseFacts?: ComponentChildren;
  onPlayAgain(record: RunRecord): void;
  onRematch?: () => void;
  rematchWith?: string | undefined;
}): JSX.Element {
  const { game, run } = props;
  const phase = run.phase.value;
  const share = run.catchUpShare.value;
  const profile = profiling.value && <LastProfile run={run} />;
  const pauseFacts = (
    <>
      {props.pauseFacts}
      {profile}
    </>
  );
  return (
    <>
      <Badges game={game} run={run}>
        {props.badges}
      </Badges>
      {share !== null && <CatchUp share={share} />}
      {phase.name === 'counting' && (
        <p class="play-count" role="timer" aria-live="assertive">
          <b key={phase.count}>{phase.count}</b>
        </p>
      )}
      {phase.name === 'paused' && <PauseMenu game={game} run={run} facts={pauseFacts} />}
      {profiling.value && <ProfilerPanel run={run} />}
      {phase.name === 'over' && (
        <Results
          game={game}
          onPlayAgain={props.onPlayAgain}
          onRematch={props.onRematch}
          rematchWith={props.rematchWith}
          run={run}
          record={phase.record}
          facts={profile}
        />
      )}
    </>
  );
}
