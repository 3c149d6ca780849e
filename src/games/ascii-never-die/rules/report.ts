/** What the engine and the Hall of Fame are told of a hero. */
import type { Outcome, Progress, Summary } from '../../../sim/game.ts';
import { byId } from '../../../sim/ids.ts';
import { STAT_IDS } from '../content/figures.ts';
import { heirloomUnlock } from '../protocol.ts';
import { wornItems } from './gear.ts';
import type { World } from './state.ts';
import { endingOf } from './story.ts';
import { copy } from './view.ts';

const SECONDS_PER_HOUR = 3600;

export function outcome({ state }: World): Outcome {
  return state.task.id === 'done' ? 'won' : 'running';
}

function scoreOf(world: World): number {
  const { hero, tally, seconds } = world.state;
  const { perLevel, ending, perHourSaved, parHours, deathShare, deathless } = world.tables.scoring;
  let score = (hero.level - 1) * perLevel;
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
  };
  const build = copy({ gear: wornItems(hero), rules: hero.rules, choices: hero.choices });
  const stats = byId(STAT_IDS, (stat) => state.body.sheet[stat]);
  return {
    score: scoreOf(world),
    marks,
    assists: [],
    stats: {
      ...marks,
      ...tally,
      ...stats,
      ...build,
      stance: hero.stance,
      seconds: state.seconds,
      gold: state.gold,
    },
  };
}

export function progress({ state }: World): Progress {
  const ending = endingOf(state);
  const heirloom = state.hero.worn[state.heirloom];
  return {
    counts: { kills: state.tally.kills, deaths: state.tally.deaths },
    bests: { level: state.hero.level },
    unlocks: ending ? [`ending:${ending}`, ...(heirloom ? [heirloomUnlock(heirloom)] : [])] : [],
  };
}
