import { createGameAudio } from '../../../../kit/audio/game-audio.ts';
import type { Sound } from '../../../../kit/audio/recipe.ts';
import { vibrate } from '../../../../kit/vibration.ts';
import type { Entry, View } from '../../protocol.ts';
import { isNews } from '../news.ts';
import { EFFECTS } from './effects.ts';
import { THEME } from './theme.ts';

/** The danger changes once a second at most. */
const SCHEDULE_EVERY_MS = 500;

const BY_TYPE: Partial<Record<Entry['type'], Sound>> = {
  heal: EFFECTS.heal,
  win: EFFECTS.victory,
  level: EFFECTS.level,
  announce: EFFECTS.warning,
  death: EFFECTS.death,
  resurrect: EFFECTS.boot,
  ending: EFFECTS.boot,
  descend: EFFECTS.descend,
  unwind: EFFECTS.unwind,
  recompile: EFFECTS.recompile,
};

export function soundOf(entry: Entry): Sound | undefined {
  if (entry.type === 'frame') return entry.record ? EFFECTS.record : EFFECTS.frame;
  if (entry.type !== 'attack' && entry.type !== 'hurt')
    return BY_TYPE[entry.type] ?? (isNews(entry) ? EFFECTS.loot : undefined);
  if (entry.damage === 0) return EFFECTS.miss;
  if (entry.type === 'hurt') return EFFECTS.hurt;
  if (entry.result === 'crit') return EFFECTS.critical;
  return entry.magic ? EFFECTS.spell : EFFECTS.hit;
}

function dangerOf({ foe, hero, trial, draft }: View): number {
  if (draft) return draft.phase === 'fight' ? 0.85 : 0.15;
  if (trial) return 0.6;
  if (!foe) return 0;
  return { common: 0.1, elite: 0.4, keeper: 0.6, boss: 0.75 }[foe.rank] + 0.25 * (1 - hero.hp / hero.maxHp);
}

export class Soundtrack {
  private readonly audio = createGameAudio(SCHEDULE_EVERY_MS);
  readonly setPaused = this.audio.setPaused;
  readonly dispose = this.audio.dispose;

  constructor() {
    this.audio.preload(EFFECTS);
  }

  follow(view: View, fresh: View['log']): void {
    this.audio.setMusic(view.task.id === 'dead' ? null : THEME, dangerOf(view));
    this.play(fresh.flatMap(({ entry }) => soundOf(entry) ?? []));
  }

  /** Each once, and one after another. */
  play(wanted: readonly Sound[]): void {
    const sounds = new Set(wanted);
    [...sounds].forEach((sound, index) => this.audio.play(sound, { delaySeconds: index * 0.12 }));
    if (sounds.has(EFFECTS.death)) vibrate('thud');
  }
}
