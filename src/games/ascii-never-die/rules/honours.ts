/** Achievements, titles and the charts. */
import type { MeasureId, TitleId } from '../content/honours.ts';
import { ACHIEVEMENT_IDS, MONSTER_IDS, SKILL_IDS, TITLE_IDS } from '../content/tables.ts';
import { notify } from './log.ts';
import { setsWorn } from './sets.ts';
import { refreshSheet } from './sheet.ts';
import type { State, World } from './state.ts';
import { hasOpened } from './systems.ts';

const SECONDS_PER_DAY = 86_400;

export function measureOf(state: State, measure: MeasureId): number {
  const { hero, tally, codex } = state;
  switch (measure) {
    case 'level':
      return hero.level;
    case 'deathlessLevel':
      return tally.deaths === 0 ? hero.level : 0;
    case 'bosses':
      return state.beaten.length;
    case 'monstersKnown':
      return MONSTER_IDS.filter((id) => codex.kills[id]).length;
    case 'setPieces':
      return Math.max(0, ...setsWorn(hero).map(({ pieces }) => pieces));
    case 'bestRank':
      return Math.max(...SKILL_IDS.map((id) => hero.skills[id]?.rank ?? 0));
    case 'days':
      return Math.floor(state.seconds / SECONDS_PER_DAY);
    case 'nodes':
      return hero.boot?.nodes.length ?? 0;
    case 'prizes':
      return hero.boot?.prizes.length ?? 0;
    default:
      return tally[measure];
  }
}

export function wearTitle(world: World, title: TitleId | null): void {
  if (title !== null && !world.state.titles.includes(title)) return;
  world.state.hero.title = title;
  refreshSheet(world);
}

/** The first title is worn unasked. After that the choice is the player's. */
function awardTitles(world: World): void {
  const { state, tables } = world;
  for (const title of TITLE_IDS) {
    if (!state.achievements.includes(tables.titles[title].earnedBy) || state.titles.includes(title)) continue;
    state.titles.push(title);
    notify(world, { type: 'title', title });
    if (state.titles.length === 1) wearTitle(world, title);
  }
}

export function awardHonours(world: World): void {
  const { state, tables } = world;
  for (const achievement of ACHIEVEMENT_IDS) {
    if (state.achievements.includes(achievement)) continue;
    const { measure, atLeast } = tables.achievements[achievement];
    if (measureOf(state, measure) < atLeast) continue;
    state.achievements.push(achievement);
    state.digest.achievements.push(achievement);
    notify(world, { type: 'achievement', achievement });
  }
  if (hasOpened(world, 'titles')) awardTitles(world);
  if (state.hero.achievements === state.achievements.length) return;
  state.hero.achievements = state.achievements.length;
  refreshSheet(world);
}

export function sampleHistory({ state, tables }: World): void {
  const { history, seconds } = state;
  if (seconds < (history.samples.at(-1)?.seconds ?? -Infinity) + history.gapSeconds) return;
  if (history.samples.length >= tables.lore.samples) {
    history.samples = history.samples.filter((_, index) => index % 2 === 0);
    history.gapSeconds *= 2;
  }
  history.samples.push({ seconds, level: state.hero.level, gold: state.gold, deaths: state.tally.deaths });
}
