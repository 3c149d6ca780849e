/** What the engine and the Hall of Fame are told of a hero. */
import type { Outcome, Progress, Summary } from '../../../sim/game.ts';
import { byId } from '../../../sim/ids.ts';
import { prizeUnlock } from '../content/career.ts';
import { totalOf } from '../content/cycles.ts';
import { STAT_IDS } from '../content/figures.ts';
import { heirloomUnlock } from '../protocol.ts';
import { deedsOf, kernelKept, payOf } from './boot.ts';
import { copy } from './copy.ts';
import { wornItems } from './gear.ts';
import type { World } from './state.ts';
import { endingOf } from './story.ts';

const SECONDS_PER_HOUR = 3600;

export function outcome({ state, tables }: World): Outcome {
  if (state.task.id === 'done') return 'won';
  return state.task.id === 'dead' && tables.life.lastLife ? 'lost' : 'running';
}

function scoreOf(world: World): number {
  const { hero, tally, seconds } = world.state;
  const { perLevel, ending, perHourSaved, parHours, deathShare, deathless } = world.tables.scoring;
  let score = (hero.level - 1) * perLevel;
  if (world.setup.mode === 'time-attack') {
    return Math.round(
      outcome(world) === 'won' ? Math.max(score, world.tables.timeAttack.parSeconds - seconds) : score,
    );
  }
  if (outcome(world) === 'won') {
    score += ending + Math.max(0, parHours - seconds / SECONDS_PER_HOUR) * perHourSaved;
    if (tally.deaths === 0) score += deathless;
  }
  return Math.round(score / (1 + tally.deaths * deathShare));
}

export function summary(world: World): Summary {
  const { state, tables } = world;
  const { hero, tally } = state;
  const marks = {
    name: hero.name,
    race: hero.race,
    class: hero.class,
    level: hero.level,
    act: tables.regions[state.frontier].act,
    region: state.region,
    task: state.task.id,
    deaths: tally.deaths,
    restored: Number(state.restored),
    ending: endingOf(state) ?? '',
    title: hero.title ?? '',
    seconds: state.seconds,
    mode: world.setup.mode,
    ...(hero.boot && { nodes: hero.boot.nodes.length, kernel: hero.boot.kernel ?? '' }),
  };
  const build = copy({
    gear: wornItems(hero),
    rules: hero.rules,
    choices: hero.choices,
    titles: state.titles,
    splits: state.splits,
    ...(hero.boot && { boot: hero.boot }),
  });
  const stats = byId(STAT_IDS, (stat) => state.body.sheet[stat]);
  return {
    score: scoreOf(world),
    marks,
    assists: [],
    stats: {
      ...marks,
      ...tally,
      ...stats,
      ...deedsOf(world),
      ...build,
      stance: hero.stance,
      gold: state.gold,
    },
  };
}

export function progress(world: World): Progress {
  const { state } = world;
  const { hero, codex } = state;
  const { bestPlus, depth, ...counts } = state.tally;
  const ending = endingOf(state);
  const prize = ending && kernelKept(world);
  const heirloom = hero.worn[state.heirloom];
  const named = (kind: string, ids: readonly string[]): string[] => ids.map((id) => `${kind}:${id}`);
  return {
    counts: { ...counts, ...(ending && { endings: 1, cycles: totalOf(payOf(world)) }) },
    bests: { level: hero.level, bestPlus, depth, rating: state.arena.rating },
    unlocks: [
      ...named('achievement', state.achievements),
      ...named('title', state.titles),
      ...named('monster', Object.keys(codex.kills).sort()),
      ...named('item', codex.bases),
      ...named('affix', codex.affixes),
      ...named('set', codex.sets),
      ...named('ending', ending ? [ending] : []),
      ...(prize ? [prizeUnlock(prize)] : []),
      ...(ending && heirloom ? [heirloomUnlock(heirloom)] : []),
    ],
  };
}
