/** Everything that Gladiator's player hears or feels. */
import type { Snapshot } from '../../../../engine/session.ts';
import { createGameAudio } from '../../../../kit/audio/game-audio.ts';
import type { Mood } from '../../../../kit/audio/sequencer.ts';
import { playCue, type Soundtrack } from '../../../../kit/audio/soundtrack.ts';
import type { Stage } from '../../../../kit/screen.ts';
import { TICKS_PER_SECOND, type Tables } from '../../content/tables.ts';
import type { View } from '../../protocol-view.ts';
import type { Command, Gladiator } from '../../protocol.ts';
import { BODY, EFFECT_SOUNDS, HOLDS, IMPACT_SOUNDS, SWINGS, TELL_SOUNDS, VOICES } from './blows.ts';
import { CALLS, CROWD } from './ceremony.ts';
import { cuesFor, type Listener } from './cues.ts';
import { dangerOf, LAST_SECONDS } from './danger.ts';
import { FIGHT_MUSIC, FINAL_MUSIC, YARD_MUSIC } from './theme.ts';

const MURMUR_TICKS = 2 * TICKS_PER_SECOND;
const CHANTING_DANGER = 0.75;

function musicFor({ phase, drill, ladder, wins }: View, { rounds }: Tables): Mood | null {
  if (phase === 'over' || phase === 'round-over') return null;
  if (drill || phase === 'choosing') return YARD_MUSIC;
  const isFinal = ladder ? ladder.rung === ladder.order.length - 1 : Math.min(...wins) === rounds.toWin - 1;
  return isFinal ? FINAL_MUSIC : FIGHT_MUSIC;
}

export class FightSounds implements Soundtrack<Gladiator> {
  private readonly audio = createGameAudio();
  private readonly listener: Listener;
  private murmur = -1;
  private second = Infinity;

  constructor({ tables, seats, watching }: Stage<Gladiator>) {
    this.listener = { tables, sides: seats, isPlaying: !watching };
    this.audio.preload(TELL_SOUNDS, BODY, IMPACT_SOUNDS, SWINGS, VOICES, HOLDS, CALLS, CROWD, EFFECT_SOUNDS);
  }

  /** A press that has to wait for the fighter is heard too, but faintly. */
  answer(command: Command, isAnswered: boolean): void {
    if (command.type !== 'press' && !(command.type === 'guard' && command.held)) return;
    if (!isAnswered) return this.audio.play(BODY.effort, { gain: 0.4 });
    const isDodge = command.type === 'press' && command.button === 'dodge';
    this.audio.play(command.type === 'guard' ? BODY.guard : isDodge ? BODY.dodge : BODY.effort);
  }

  step(): void {
    this.audio.play(BODY.step, { gain: 0.35 });
  }

  receive({ view, events, tick }: Snapshot<Gladiator>): void {
    const { audio, listener } = this;
    for (const event of events) for (const cue of cuesFor(event, view, listener)) playCue(audio, cue);
    const danger = dangerOf(view);
    audio.setMusic(musicFor(view, listener.tables), danger);

    const murmur = Math.floor(tick / MURMUR_TICKS);
    if (murmur !== this.murmur) {
      audio.play(CROWD.murmur, { gain: 0.45 + danger * 0.55 });
      if (danger > CHANTING_DANGER) audio.play(CROWD.chant, { gain: 0.5 });
    }
    this.murmur = murmur;
    const second = Math.ceil(view.clockTicks / TICKS_PER_SECOND);
    if (second === this.second - 1 && second > 0 && second <= LAST_SECONDS) audio.play(CALLS.second);
    this.second = second;
  }

  setPaused(paused: boolean): void {
    this.audio.setPaused(paused);
  }

  dispose(): void {
    this.audio.dispose();
  }
}
