/** Trades detail for frame time, without asking the player. */
import { itemAt } from '../../sim/ids.ts';
import { percentile } from '../../sim/maths.ts';
import { smoothFrameRate } from '../frame-rate.ts';

export interface Quality {
  readonly mostPixelRatio: number;
  /** How many of a horde are solid figures. */
  readonly solidFigures: number;
  /** The share of particles, onlookers and other ornament to draw. */
  readonly ornament: number;
  /** Whether to draw large soft lights, which cost many pixels. */
  readonly glows: boolean;
}

const QUALITIES: readonly Quality[] = [
  { mostPixelRatio: 1, solidFigures: 30, ornament: 0.5, glows: false },
  { mostPixelRatio: 1.25, solidFigures: 60, ornament: 0.7, glows: true },
  { mostPixelRatio: 1.6, solidFigures: 90, ornament: 1, glows: true },
  { mostPixelRatio: 2, solidFigures: 130, ornament: 1, glows: true },
];

const BEST = QUALITIES.length - 1;
const MOST_PIXELS = 4_000_000;
const SLOW = 1.35;
const QUICK = 1.1;
const SPELL_SECONDS = 1;
const LEAST_FRAMES = 5;
/** A saving mode holds a display at this pace, however little is drawn. */
const SAVING_SECONDS = 1 / 30;

export function pixelRatioFor(quality: Quality, deviceRatio: number, width: number, height: number): number {
  return Math.min(deviceRatio, quality.mostPixelRatio, Math.sqrt(MOST_PIXELS / (width * height)));
}

export class QualityDial {
  private level = BEST;
  private readonly frames: number[] = [];
  private spellSeconds = 0;
  private lastSeconds = 0;
  /** Set once the display has turned out to be in a saving mode. */
  private isHeld = false;
  private quickSpells = 0;
  /** Doubles with each step down, so that the level does not swing back and forth. */
  private patience = 4;
  /** How many spells in a row have run at the pace of a saving mode. */
  private savingSpells = 0;

  get quality(): Quality {
    return itemAt(QUALITIES, this.level);
  }

  /** Takes the time from one frame to the next. It judges by the median, so one stall changes nothing. */
  note(frameSeconds: number): void {
    if (frameSeconds <= 0) return;
    // Sixty frames on a 90 Hz display are short and long by turns, so each is taken with the one before.
    this.frames.push((frameSeconds + (this.lastSeconds || frameSeconds)) / 2);
    this.lastSeconds = frameSeconds;
    this.spellSeconds += frameSeconds;
    if (this.spellSeconds < SPELL_SECONDS || this.frames.length < LEAST_FRAMES) return;
    this.judge(percentile(this.frames));
    this.frames.length = 0;
    this.spellSeconds = 0;
  }

  private judge(seconds: number): void {
    const smoothSeconds = 1 / smoothFrameRate();
    const goalSeconds = this.isHeld ? SAVING_SECONDS : smoothSeconds;
    this.savingSpells = Math.abs(seconds / SAVING_SECONDS - 1) < 0.05 ? this.savingSpells + 1 : 0;
    this.quickSpells = seconds < goalSeconds * QUICK ? this.quickSpells + 1 : 0;
    if (seconds < smoothSeconds * QUICK) this.isHeld = false;
    if (this.level === 0 && this.savingSpells > BEST) {
      // Drawing less has bought nothing.
      this.isHeld = true;
      this.level = BEST - 1;
    } else if (seconds > goalSeconds * SLOW && this.level > 0) {
      this.level--;
      this.patience = Math.min(64, this.patience * 2);
    } else if (this.quickSpells >= this.patience && this.level < BEST) {
      this.level++;
      this.quickSpells = 0;
    }
  }
}
