import cog from 'game-icon:cog';
import flag from 'game-icon:flying-flag';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { About } from '../../kit/about.ts';
import { Dialog } from '../../kit/widgets/dialog.tsx';
import { Icon } from '../../kit/widgets/icon.tsx';
import { commonText } from '../../locales/generated/shell/common.ts';
import { playText } from '../../locales/generated/shell/play.ts';
import { SettingsPanel } from '../features/settings/settings-panel.tsx';
import { leaveFor } from '../state/back-gesture.ts';
import { HOME_ADDRESS } from '../state/route.ts';
import { ErrorBoundary } from '../ui/error-boundary.tsx';
import { HOME_ICON, PLAY_ICON } from '../ui/icons.ts';
import { TwistList } from '../ui/twists.tsx';
import type { RunController } from './run-controller.ts';
import { ReplayButton, SaveNotice } from './save-notice.tsx';

function GiveUpDialog({ run, onClose }: { run: RunController; onClose(): void }): JSX.Element {
  return (
    <Dialog title={playText().giveUpTitle} onCancel={onClose}>
      <p>{playText().giveUpCause}</p>
      <div class="keys">
        <button class="key on" autofocus onClick={onClose}>
          {playText().keepPlaying}
        </button>
        <button class="key risky" onClick={() => run.giveUp()}>
          {playText().giveUp}
        </button>
      </div>
    </Dialog>
  );
}

function SettingsDialog({ game, onClose }: { game: About; onClose(): void }): JSX.Element {
  return (
    <Dialog title={commonText().settings} class="play-settings" onCancel={onClose}>
      <SettingsPanel game={game} />
      <div class="keys">
        <button class="key on" onClick={onClose}>
          {commonText().done}
        </button>
      </div>
    </Dialog>
  );
}

export function PauseMenu({
  game,
  run,
  facts,
}: {
  game: About;
  run: RunController;
  facts: ComponentChildren;
}): JSX.Element {
  const [above, setAbove] = useState<'settings' | 'give-up' | null>(null);
  const close = (): void => setAbove(null);
  const { opened, watching } = run.options;
  const Panel = run.screen.module.pausePanel;
  return (
    <>
      <Dialog
        title={playText().paused}
        eyebrow={game.title()}
        class={Panel || opened.setup.twists?.length ? 'play-wide' : ''}
        onCancel={() => run.resume()}
      >
        <div class="play-facts">
          <SaveNotice run={run} />
          {run.snapshot.runsWhileAway && <p class="play-remark">{playText().timeCounts}</p>}
          {facts}
          <TwistList game={game} ids={opened.setup.twists} />
          <ErrorBoundary>{Panel && <Panel view={run.snapshot.view} tables={opened.tables} />}</ErrorBoundary>
        </div>
        <div class="keys">
          <button class="key on" autofocus onClick={() => run.resume()}>
            <Icon path={PLAY_ICON} />
            {playText().resume}
          </button>
          <button class="key" onClick={() => setAbove('settings')}>
            <Icon path={cog} />
            {commonText().settings}
          </button>
          <button class="key" onClick={() => leaveFor(HOME_ADDRESS)}>
            <Icon path={HOME_ICON} />
            {run.saving.value === 'saved' ? playText().leave : playText().leaveUnsaved}
          </button>
          <ReplayButton run={run} />
          {!watching && run.options.shared?.hosts !== false && (
            <button class="key risky" onClick={() => setAbove('give-up')}>
              <Icon path={flag} />
              {playText().giveUp}
            </button>
          )}
        </div>
      </Dialog>
      {above === 'settings' && <SettingsDialog game={game} onClose={close} />}
      {above === 'give-up' && <GiveUpDialog run={run} onClose={close} />}
    </>
  );
}
