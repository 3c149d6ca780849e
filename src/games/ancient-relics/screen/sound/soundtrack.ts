/** Plays each thing as it is seen. The music goes on while the player thinks, and rests once they have put the game down. */
import { createGameAudio, type GameAudio } from '../../../../kit/audio/game-audio.ts';
import { playCue, type Cue } from '../../../../kit/audio/soundtrack.ts';
import type { Stage } from '../../../../kit/screen.ts';
import { itemAt } from '../../../../sim/ids.ts';
import type { Beat } from '../../protocol-script.ts';
import type { View } from '../../protocol-view.ts';
import { isInTomb, type AncientRelics } from '../../protocol.ts';
import type { Moment } from '../board/audience.ts';
import { BOARD_EFFECTS, cueOfMoment, cuesOfBeat, dangerOf, TOMB_EFFECTS, warningOf } from './cues.ts';
import { LAIR_MUSIC, TOMB_MUSIC } from './theme.ts';

/** With nothing done for this long the music stops, and with it the last timer and the speaker. */
export const REST_AFTER_MS = 60_000;
/** Nothing here is sudden, so the page need not wake often. */
const SCHEDULE_EVERY_MS = 250;

export class TombSoundtrack {
  private isPaused = true;
  private restTimer: ReturnType<typeof setTimeout> | undefined;
  private warnedAtMove = 0;

  constructor(
    private readonly stage: Pick<Stage<AncientRelics>, 'setup' | 'tables' | 'seed'>,
    private readonly audio: GameAudio = createGameAudio(SCHEDULE_EVERY_MS),
  ) {
    audio.preload(BOARD_EFFECTS, isInTomb(stage.setup) ? TOMB_EFFECTS : []);
  }

  hear(beat: Beat): void {
    this.stir();
    if (beat.type === 'ended') this.audio.setMusic(null, 0);
    for (const cue of cuesOfBeat(beat, this.stage.tables)) this.play(cue);
  }

  notice(moment: Moment): void {
    if (moment.type === 'select' || moment.type === 'swap' || moment.type === 'refuse') this.stir();
    this.play(cueOfMoment(moment));
  }

  settle(view: View, isCut: boolean): void {
    const { setup, tables, seed } = this.stage;
    const { phase, tomb, moves } = view;
    if (phase === 'won' || phase === 'lost') return this.audio.setMusic(null, 0);
    if (!isCut && moves !== this.warnedAtMove) this.play(warningOf(view));
    this.warnedAtMove = moves;
    // A tune lasts for two rooms, since one room is often over before the tune is.
    const turn = tomb ? Math.floor((tomb.room - 1) / 2) : (setup.chamber ?? Math.abs(seed));
    const isLair = tomb?.guardians.some(({ kind }) => tables.guardians[kind].boss);
    this.audio.setMusic(isLair ? LAIR_MUSIC : itemAt(TOMB_MUSIC, turn % TOMB_MUSIC.length), dangerOf(view));
  }

  setPaused(paused: boolean): void {
    this.isPaused = paused;
    if (paused) this.rest();
    else this.stir();
  }

  dispose(): void {
    this.setPaused(true);
    this.audio.dispose();
  }

  private play(cue: Cue | null): void {
    if (cue && !this.isPaused) playCue(this.audio, cue);
  }

  private stir(): void {
    if (this.isPaused) return;
    if (this.restTimer === undefined) this.audio.setPaused(false);
    clearTimeout(this.restTimer);
    this.restTimer = setTimeout(() => this.rest(), REST_AFTER_MS);
  }

  private rest(): void {
    clearTimeout(this.restTimer);
    this.restTimer = undefined;
    this.audio.setPaused(true);
  }
}
