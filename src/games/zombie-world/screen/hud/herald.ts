/** Turns what has just happened into the passing words on the screen: a banner, and a remark at the tower. */
import type { Snapshot } from '../../../../engine/session.ts';
import { language } from '../../../../kit/i18n.ts';
import { aboutText } from '../../../../locales/generated/zombie-world/about.ts';
import { contentText } from '../../../../locales/generated/zombie-world/content.ts';
import { playText } from '../../../../locales/generated/zombie-world/play.ts';
import { upgradesText } from '../../../../locales/generated/zombie-world/upgrades.ts';
import { isIdOf } from '../../../../sim/ids.ts';
import { TICKS_PER_SECOND, WAVE_IDS, type Tables } from '../../content/tables.ts';
import { isBoss, zombies } from '../../content/zombies.ts';
import type { SiegeView } from '../../protocol-siege.ts';
import { readField } from '../../protocol-field.ts';
import type { Event, View, ZombieWorld } from '../../protocol.ts';
import { conditionWords, weaknessOf } from '../../words.ts';

export interface Banner {
  readonly tone: 'news' | 'dusk' | 'good' | 'danger' | 'triumph';
  readonly title: string;
  readonly detail: string;
  /** It stands beside the field, so as to hide nothing on it. */
  readonly docked?: boolean;
}

export interface Remark {
  readonly tone: 'plain' | 'good' | 'need' | 'wrong';
  readonly words: string;
}

const BANNER_SECONDS = { news: 1.5, dusk: 3, good: 1.8, danger: 2.2, triumph: 4 };
/** A wave is named this long before it begins, so that the banner is gone when its zombies stand. */
const NOTICE_SECONDS = 1.2;
/** A banner that has stood this long gives way to the first zombie altogether. */
const READ_SECONDS = 1;
const REMARK_SECONDS = 1.1;
/** A pistol reload that is quicker than this earns a word. */
const QUICK_RELOAD_SECONDS = 1.5;

function waveBanner({ day, wave }: View): Banner {
  const count = playText().wave({ wave: WAVE_IDS.indexOf(wave) + 1, of: WAVE_IDS.length });
  return { tone: 'news', title: contentText().waves[wave], detail: `${aboutText().day({ day })} · ${count}` };
}

function nightBanner(night: number, { forecast }: SiegeView, tables: Tables): Banner {
  const { name, blurb } = conditionWords(forecast.condition, tables);
  return { tone: 'dusk', title: `${aboutText().night({ night })} · ${name}`, detail: blurb };
}

function bannerFor(event: Event, { siege }: View, tables: Tables): Banner | null {
  const text = playText();
  switch (event.type) {
    // The burning horde and the helicopter are the sight, so these two keep off the field.
    case 'night-held':
      return {
        docked: true,
        tone: 'triumph',
        title: text.nightHeld({ night: event.night }),
        detail: text.bonus({ points: event.bonus }),
      };
    case 'rescue-sighted':
      return { tone: 'good', title: text.rescueSighted, detail: text.rescueAdvice };
    case 'rescued':
      return {
        docked: true,
        tone: 'triumph',
        title: aboutText().rescued,
        detail: text.bonus({ points: event.bonus }),
      };
    case 'pinned':
      return {
        tone: 'danger',
        title: text.pinned(contentText().survivors[event.survivor]),
        detail: text.pinnedAdvice,
      };
    case 'freed':
      return { tone: 'good', title: text.freed(contentText().survivors[event.survivor]), detail: '' };
    case 'lost':
      return { tone: 'danger', title: text.lost(contentText().survivors[event.survivor]), detail: '' };
    case 'crew-dry':
      return { tone: 'news', title: text.crewDry, detail: '' };
    case 'staggered':
      return { tone: 'good', title: text.staggered, detail: '' };
    case 'wave-cleared':
      return {
        tone: 'good',
        title: text.waveCleared,
        detail: event.bonus ? text.timeBonus({ points: event.bonus }) : '',
      };
    case 'day-cleared':
      return {
        tone: 'triumph',
        title: text.dayComplete({ day: event.day }),
        detail: text.wallBonus({ points: event.bonus }),
      };
    case 'breached':
      return { tone: 'danger', title: text.breach, detail: text.breachAdvice };
    case 'rose': {
      if (!isBoss(event.zombie)) return null;
      const { name, blurb } = contentText().zombies[event.zombie];
      if (siege && isIdOf(tables.bosses, event.zombie))
        return { tone: 'danger', title: name, detail: weaknessOf(event.zombie, tables) };
      return { tone: 'danger', title: name, detail: zombies[event.zombie].summons ? text.bossAdvice : blurb };
    }
    case 'upgraded':
      return { tone: 'good', title: upgradesText()[event.upgrade].name, detail: '' };
    case 'lesson-passed':
      return { tone: 'good', title: text.lessonPassed, detail: contentText().weapons[event.weapon].name };
    case 'tower-fell':
      return { tone: 'danger', title: aboutText().fell, detail: '' };
    default:
      return null;
  }
}

export class Herald {
  banner: Banner | null = null;
  remark: Remark | null = null;
  /** Above 0 while the end of a combo is shown. */
  comboLostSeconds = 0;
  /** Says the banner again, after a change of language. */
  private wording: () => Banner | null = () => null;
  private language = language.value;
  private wasWaveDue = false;
  private bannerSeconds = 0;
  private remarkSeconds = 0;
  private pulledTick = -Infinity;

  constructor(private readonly tables: Tables) {}

  receive({ tick, view, events }: Snapshot<ZombieWorld>): void {
    const { siege } = view;
    const isWaveDue =
      view.phase === 'rest' && !view.lesson && (siege !== null || view.restSeconds <= NOTICE_SECONDS);
    if (isWaveDue && !this.wasWaveDue)
      this.raise(() => (siege ? nightBanner(view.day, siege, this.tables) : waveBanner(view)));
    this.wasWaveDue = isWaveDue;
    for (const event of events) {
      this.raise(() => bannerFor(event, view, this.tables));
      if (event.type === 'combo-lost') this.comboLostSeconds = REMARK_SECONDS;
      if (event.type === 'called') this.say('good', playText().called({ points: event.bonus }));
      if (event.type === 'primed') this.say('good', playText().primed);
      if (event.type === 'not-needed') this.say('plain', playText().notNeeded);
      if (event.type !== 'worked' || view.assisted || event.weapon !== view.weapon) continue;
      if (event.gesture === 'pull-magazine') this.pulledTick = tick;
      const seconds = (tick - this.pulledTick) / TICKS_PER_SECOND;
      if (event.gesture === 'rack' && seconds < QUICK_RELOAD_SECONDS && !view.guns[event.weapon].primed) {
        this.say('good', playText().reloadedIn({ seconds }));
      }
    }
    this.makeWay(view);
  }

  advance(elapsedSeconds: number): void {
    this.bannerSeconds -= elapsedSeconds;
    this.remarkSeconds -= elapsedSeconds;
    this.comboLostSeconds -= elapsedSeconds;
    if (this.bannerSeconds <= 0) this.banner = null;
    if (this.remarkSeconds <= 0) this.remark = null;
    if (this.language !== language.value) this.reword();
  }

  private reword(): void {
    this.language = language.value;
    this.banner &&= { ...this.banner, ...this.wording() };
    this.remark = null;
  }

  private makeWay({ entities }: View): void {
    const { banner } = this;
    if (!banner || banner.docked || readField(entities).zombies.length === 0) return;
    const isRead = BANNER_SECONDS[banner.tone] - this.bannerSeconds >= READ_SECONDS;
    this.banner = isRead ? null : { ...banner, docked: true };
  }

  private raise(wording: () => Banner | null): void {
    const banner = wording();
    if (!banner) return;
    this.wording = wording;
    this.banner = banner;
    this.bannerSeconds = BANNER_SECONDS[banner.tone];
  }

  private say(tone: Remark['tone'], words: string): void {
    this.remark = { tone, words };
    this.remarkSeconds = REMARK_SECONDS;
  }
}
