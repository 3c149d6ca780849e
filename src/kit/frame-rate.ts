/** How often an action game is drawn, which is the player's to choose. */
import { settings } from './settings.ts';

/** A frame this early is on time: clocks are coarse, and no display runs at exactly 60 Hz. */
const EARLY_MS = 1.5;

/** The frames a second that count as smooth under the player's setting. */
export function smoothFrameRate(): number {
  return settings.value.frameRate === '30' ? 30 : 60;
}

/** Picks, of the display's frames, as many as the setting asks for. */
export class FramePacer {
  private dueMs = -Infinity;

  /** Null for a frame to skip. Otherwise the time that it stands for, which is even where the frames cannot be. */
  take(nowMs: number): number | null {
    if (settings.value.frameRate === 'display') return nowMs;
    if (nowMs < this.dueMs - EARLY_MS) return null;
    const gapMs = 1000 / smoothFrameRate();
    const atMs = nowMs - this.dueMs < gapMs - EARLY_MS ? Math.min(this.dueMs, nowMs) : nowMs;
    this.dueMs = atMs + gapMs;
    return atMs;
  }
}
