/** The controls under a replay. */
import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { OpenedReplay } from '../../../engine/replay-session.ts';
import { formatClock, formatNumber } from '../../../kit/i18n.ts';
import { Icon } from '../../../kit/widgets/icon.tsx';
import { Slider } from '../../../kit/widgets/slider.tsx';
import { commonText } from '../../../locales/generated/shell/common.ts';
import { replayText } from '../../../locales/generated/shell/replay.ts';
import { writeReplayFile } from '../../../storage/formats/replay-file.ts';
import { downloadReplay } from '../../features/records/download-replay.ts';
import { PinButton } from '../../features/records/pin-button.tsx';
import { clockOf } from '../../features/records/run-facts.tsx';
import { useKept } from '../../features/records/use-kept.ts';
import { playAddress } from '../../state/route.ts';
import { BACK_ICON, DOWNLOAD_ICON, PLAY_ICON } from '../../ui/icons.ts';
import { useTask } from '../../ui/use-task.tsx';
import type { ReplayController } from './replay-controller.ts';
import { Verdict } from './verdict.tsx';

const RATES = [0.5, 1, 2, 4, 8];
const PAUSE_ICON = 'M104 72h112v368H104Zm192 0h112v368H296Z';
const EARLIER_ICON = 'M88 88h64v336H88Zm336 0v336L168 256Z';
const LATER_ICON = 'M360 88h64v336h-64ZM88 88l256 168L88 424Z';
/** So soon after a mark, "previous" means the one before it. */
const JUST_PAST_SECONDS = 2;

interface Props {
  controller: ReplayController;
  opened: OpenedReplay;
}

function IconButton({ icon, name, act }: { icon: string; name: string; act(): void }): JSX.Element {
  return (
    <button class="key" aria-label={name} title={name} onClick={act}>
      <Icon path={icon} />
    </button>
  );
}

function ScrubBar({ controller, opened: { firstTick, ticksPerSecond, setup } }: Props): JSX.Element {
  const [held, setHeld] = useState<number | null>(null);
  const lastTick = controller.loaded.replay.result.tick;
  const [first, last] = [Math.floor(firstTick / ticksPerSecond), Math.ceil(lastTick / ticksPerSecond)];
  const playedSecond = useComputed(() => {
    const tick = controller.tick.value;
    return tick < lastTick ? Math.floor(tick / ticksPerSecond) : last;
  }).value;
  const second = held ?? playedSecond;
  const shareOf = (seconds: number): number => (seconds - first) / (last - first || 1);
  const marks = controller.marks.value;
  const mark = marks.findLast(({ tick }) => tick < (second + 1) * ticksPerSecond);
  const chapter =
    second === last ? replayText().end : mark?.name + (mark?.boss ? ` · ${replayText().boss}` : '');
  const { game } = controller.loaded;
  const clock = game.movesMade
    ? `${formatNumber(second)} / ${clockOf(game, { seconds: last, mode: setup.mode })}`
    : `${formatClock(second)} / ${formatClock(last)}`;
  const letGo = (seconds: number): void => {
    void controller.seek(seconds * ticksPerSecond);
    setHeld(null);
  };
  return (
    <div class="replay-scrub">
      <p>
        <b>{mark && chapter}</b> <span>{clock}</span>
      </p>
      <div class="replay-marks" aria-hidden="true">
        {marks.map(({ tick, boss }) => (
          <i key={tick} class={boss ? 'boss' : ''} style={{ '--at': shareOf(tick / ticksPerSecond) }} />
        ))}
        <i class="end" style={{ '--at': 1 }} />
      </div>
      <Slider
        aria-label={replayText().time}
        aria-valuetext={mark ? `${clock}, ${chapter}` : clock}
        min={first}
        max={last}
        value={second}
        onSlide={setHeld}
        onSettle={letGo}
      />
    </div>
  );
}

function Transport({ controller, opened }: Props): JSX.Element {
  const { marks, tick, playing, rate, loaded } = controller;
  const toEarlier = (): void => {
    const before = tick.value - JUST_PAST_SECONDS * opened.ticksPerSecond;
    void controller.seek(marks.value.findLast((mark) => mark.tick < before)?.tick ?? 0);
  };
  const toLater = (): void =>
    void controller.seek(
      marks.value.find((mark) => mark.tick > tick.value)?.tick ?? loaded.replay.result.tick,
    );
  const quicken = (): void => {
    rate.value = RATES[(RATES.indexOf(rate.value) + 1) % RATES.length] ?? 1;
  };
  return (
    <div class="replay-keys">
      <IconButton icon={EARLIER_ICON} name={replayText().earlier} act={toEarlier} />
      <IconButton
        icon={playing.value ? PAUSE_ICON : PLAY_ICON}
        name={playing.value ? replayText().pause : commonText().play}
        act={() => controller.setPlaying(!playing.value)}
      />
      <IconButton icon={LATER_ICON} name={replayText().later} act={toLater} />
      <button class="key" onClick={quicken}>
        <span class="spoken">{replayText().speed} </span>
        {rate.value}×
      </button>
    </div>
  );
}

export function ReplayControls({ controller, opened, leave }: Props & { leave(): void }): JSX.Element {
  const { game, runId, replay } = controller.loaded;
  const kept = useKept(game.id)?.get(runId ?? '');
  const task = useTask();
  const takeOver = async (): Promise<void> => {
    location.hash = playAddress(game, await controller.takeOver());
  };
  return (
    <section class="replay-controls" aria-label={replayText().replay}>
      <Verdict controller={controller} opened={opened} />
      {task.notice}
      <ScrubBar controller={controller} opened={opened} />
      <Transport controller={controller} opened={opened} />
      <div class="replay-keys">
        <IconButton icon={BACK_ICON} name={commonText().back} act={leave} />
        <button class="key on" onClick={() => task.run(takeOver)}>
          {replayText().takeOver}
        </button>
        {runId && kept && <PinButton runId={runId} pinned={kept.pinned} />}
        <IconButton
          icon={DOWNLOAD_ICON}
          name={commonText().saveReplay}
          act={() => task.run(async () => downloadReplay(writeReplayFile(replay), replay))}
        />
      </div>
    </section>
  );
}
