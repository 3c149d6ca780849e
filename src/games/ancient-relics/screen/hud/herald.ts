/** The few words that cross the scene when something happens: a cascade, a shuffle, a new room, a change of turn. */
import { signal } from '@preact/signals';
import { aboutText } from '../../../../locales/generated/ancient-relics/about.ts';
import { contentText } from '../../../../locales/generated/ancient-relics/content.ts';
import { hudText as text } from '../../../../locales/generated/ancient-relics/hud.ts';
import { isIdOf } from '../../../../sim/ids.ts';
import type { Beat, Cleared } from '../../protocol-script.ts';
import type { Readings } from './readings.ts';

const SHOWN_MS = 1300;
/** The wave of a cascade that earns the first cheer. */
const FIRST_CHEER = 2;

interface Cry {
  readonly words: string;
  readonly above?: string;
  readonly tone: 'cheer' | 'news' | 'danger';
  /** A seat's, for a change of turn. */
  readonly colour?: string;
}

function cheerFor({ wave, blasts }: Cleared): Cry | null {
  const { pairs } = contentText();
  const pair = blasts.map(({ blast }) => blast).find((blast) => isIdOf(pairs, blast));
  if (pair) return { words: pairs[pair].name, tone: 'cheer' };
  const words = text().cheers[Math.min(wave - FIRST_CHEER, text().cheers.length - 1)];
  return words ? { words, above: text().cascade({ waves: wave + 1 }), tone: 'cheer' } : null;
}

export class Herald {
  readonly cry = signal<Cry | null>(null);
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly readings: Readings) {}

  hear(beat: Beat): void {
    const cry = this.cryFor(beat);
    if (!cry) return;
    this.hush();
    this.cry.value = cry;
    this.timer = setTimeout(() => this.hush(), SHOWN_MS);
  }

  hush(): void {
    clearTimeout(this.timer);
    this.cry.value = null;
  }

  private cryFor(beat: Beat): Cry | null {
    switch (beat.type) {
      case 'cleared':
        return cheerFor(beat);
      case 'shuffled':
        return { words: text().shuffles[beat.cause], tone: 'news' };
      case 'changed':
        return beat.cause === 'doom' ? { words: text().doom, tone: 'danger' } : null;
      case 'enraged':
        return { words: text().enraged, tone: 'danger' };
      case 'revived':
        return { words: text().revived, tone: 'cheer' };
      case 'room-cleared':
        return { words: text().roomCleared, tone: 'cheer' };
      case 'room-entered':
        return { words: contentText().doors[beat.door], above: aboutText().room(beat), tone: 'news' };
      case 'turn': {
        const words = beat.kept ? text().keptTurn : this.readings.turnWords(beat.seat);
        return { words, tone: 'news', colour: this.readings.colourOf(beat.seat) };
      }
      default:
        return null;
    }
  }
}
