/** Turns what has just happened into the passing words on the screen: a banner, and a remark at the tower. */
import type { Snapshot } from '../../../../engine/session.ts';
import { TICKS_PER_SECOND, WAVE_IDS, type Tables } from '../../content/tables.ts';
import { BOSS_TYPE } from '../../content/waves.ts';
import type { Event, ZombieWorld } from '../../protocol.ts';
import { aboutText } from '../../text/about.ts';
import { upgradeCards } from '../../text/effects.ts';
import { waveNames, weaponNames, zombieNames } from '../../text/names.ts';
import { playText } from '../../text/play.ts';

export interface Banner {
  readonly tone: 'news' | 'good' | 'danger' | 'triumph';
  readonly title: string;
  readonly detail: string;
}

export interface Remark {
  readonly tone: 'plain' | 'good' | 'need' | 'wrong';
  readonly words: string;
}

const BANNER_SECONDS = { news: 1.8, good: 1.8, danger: 2.2, triumph: 4 };
const REMARK_SECONDS = 1.1;
/** A pistol reload that is quicker than this earns a word. */
const QUICK_RELOAD_SECONDS = 1.5;

function bannerFor(event: Event, tables: Tables): Banner | null {
  const text = playText();
  switch (event.type) {
    case 'wave-started': {
      const count = text.wave(WAVE_IDS.indexOf(event.wave) + 1, WAVE_IDS.length);
      return {
        tone: 'news',
        title: waveNames()[event.wave],
        detail: `${aboutText().day(event.day)} · ${count}`,
      };
    }
    case 'wave-cleared':
      return {
        tone: 'good',
        title: text.waveCleared,
        detail: event.bonus ? text.timeBonus(event.bonus) : '',
      };
    case 'day-cleared':
      return { tone: 'triumph', title: text.dayComplete(event.day), detail: text.wallBonus(event.bonus) };
    case 'breached':
      return { tone: 'danger', title: text.breach, detail: text.breachAdvice };
    case 'rose':
      if (event.zombie !== BOSS_TYPE) return null;
      return { tone: 'danger', title: zombieNames()[BOSS_TYPE], detail: text.bossComing };
    case 'upgraded':
      return { tone: 'good', title: upgradeCards()(tables)[event.upgrade][0], detail: '' };
    case 'lesson-passed':
      return { tone: 'good', title: text.lessonPassed, detail: weaponNames()[event.weapon] };
    case 'tower-fell':
      return { tone: 'danger', title: aboutText().fell, detail: '' };
    default:
      return null;
  }
}

export class Herald {
  banner: Banner | null = null;
  remark: Remark | null = null;
  private bannerSeconds = 0;
  private remarkSeconds = 0;
  private pulledTick = -Infinity;

  constructor(private readonly tables: Tables) {}

  receive({ tick, view, events }: Snapshot<ZombieWorld>): void {
    for (const event of events) {
      const banner = bannerFor(event, this.tables);
      if (banner) {
        this.banner = banner;
        this.bannerSeconds = BANNER_SECONDS[banner.tone];
      }
      if (event.type === 'not-needed') this.say('plain', playText().notNeeded);
      if (event.type !== 'worked' || view.assisted) continue;
      if (event.gesture === 'pull-magazine') this.pulledTick = tick;
      const seconds = (tick - this.pulledTick) / TICKS_PER_SECOND;
      if (event.gesture === 'rack' && seconds < QUICK_RELOAD_SECONDS) {
        this.say('good', playText().reloadedIn(seconds));
      }
    }
  }

  advance(elapsedSeconds: number): void {
    this.bannerSeconds -= elapsedSeconds;
    this.remarkSeconds -= elapsedSeconds;
    if (this.bannerSeconds <= 0) this.banner = null;
    if (this.remarkSeconds <= 0) this.remark = null;
  }

  private say(tone: Remark['tone'], words: string): void {
    this.remark = { tone, words };
    this.remarkSeconds = REMARK_SECONDS;
  }
}
