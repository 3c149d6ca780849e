/** The Tour's targets, under the five questions that every mode must answer. */
import { playCareer } from '../../../src/engine/career.ts';
import { ARENA_IDS, BOSS_IDS, HERO_IDS, RELIC_IDS } from '../../../src/games/last-wave/content/tables.ts';
import { dailyRun, readDate } from '../../../src/sim/daily.ts';
import type { Game } from '../../../src/sim/game.ts';
import { percentile } from '../../../src/sim/maths.ts';
import { between, percent, seeds, type Target } from '../target.ts';
import { playOne, shareOf, topDealer, winRate, type Result } from './runs.ts';

const SEEDS = 120;
const CAREER_RUNS = 20;
const DAILIES = 26;

const share = (name: string, value: number, least: number, most: number) =>
  between(name, value, least, most, percent);
const under = (name: string, value: number, bound: number): Target => ({
  name,
  wanted: `under ${percent(bound)}`,
  measured: percent(value),
  holds: value < bound,
});
const count = <Item>(items: readonly Item[], counts: (item: Item) => boolean) => items.filter(counts).length;

function worstWave(results: Result[]): number {
  const losses = results.filter(({ won }) => !won);
  return Math.max(...seeds(8).map((wave) => shareOf(losses, (loss) => loss.wave === wave)));
}

function sharedWaves(results: Result[]): number {
  const routes = results.filter(({ wave }) => wave >= 7).map(({ route }) => route.slice(1, 7));
  const pairs = routes.flatMap((route, place) =>
    routes.slice(0, place).map((other) => count(route, (wave) => other.includes(wave)) / 6),
  );
  return pairs.reduce((total, pair) => total + pair) / pairs.length;
}

function careerTargets(game: Game): Target[] {
  const [novice, expert] = ['novice', 'expert'].map((bot) => [
    ...playCareer(game, { bot, seed: 1, runs: CAREER_RUNS }),
  ]);
  const feats = Object.keys(game.career.feats).length;
  const losses = novice.filter(({ run }) => run.outcome === 'lost');
  const advanced = count(losses, ({ run }) =>
    Object.values(game.career.feats).some(
      ({ among, counter }) => among === 'counts' && run.progress().counts[counter] > 0,
    ),
  );
  return [
    between(
      '5. novice: runs of its first 20 that unlock',
      count(novice, ({ unlocked }) => unlocked.length > 0),
      10,
      20,
    ),
    share('5. novice: losses that add to a feat', advanced / losses.length, 1, 1),
    between(
      '5. expert: feats still locked after 20',
      feats - expert.flatMap(({ unlocked }) => unlocked).length,
      1,
      feats,
    ),
  ];
}

function dailyTargets(game: Game): Target[] {
  const results = seeds(DAILIES).map((days) => {
    const { seed, setup } = dailyRun(game.id, game.career, readDate('2027-01-01') + days * 3);
    return playOne(game, 'expert', seed, setup);
  });
  const name = `daily: expert's median seconds (it wins ${percent(winRate(results))})`;
  return [between(name, Math.round(percentile(results.map(({ seconds }) => seconds))), 1, 900)];
}

export function measureTour(game: Game): Target[] {
  const play = (bot: string) => seeds(SEEDS).map((seed) => playOne(game, bot, seed, { mode: 'tour' }));
  const [expert, random, novice, aloof] = ['expert', 'random-picks', 'novice', 'aloof'].map(play);
  const wins = expert.filter(({ won }) => won);
  const holding = (relic: string) => shareOf(wins, ({ relics }) => relics.includes(relic));
  const [commonest] = [...RELIC_IDS].sort((a, b) => holding(b) - holding(a));
  const winsWith = (ids: string[], key: string) => count(ids, (id) => wins.some((win) => win[key] === id));
  const leaders = wins.map(topDealer);
  const median = (results: Result[], key: string) =>
    Math.round(percentile(results.map((result) => result[key])));
  const targets = [
    share('expert wins', winRate(expert), 0.55, 0.85),
    ...HERO_IDS.map((hero) => share(`expert wins as ${hero}`, winRate(expert, hero), 0.35, 1)),
    share('novice wins', winRate(novice), 0.05, 0.25),
    between('median win, seconds', median(wins, 'seconds'), 360, 660),
    ...['circle', 'tight-circle', 'statue'].map((bot) =>
      under(
        `1. ${bot} reaches the boss`,
        shareOf(play(bot), ({ wave }) => wave === 8),
        0.2,
      ),
    ),
    share('1. aloof, which ignores the crowd, wins less by', winRate(expert) - winRate(aloof), 0.1, 1),
    share('2. random-picks wins less by', winRate(expert) - winRate(random), 0.3, 1),
    share(`2. wins with the commonest relic (${commonest})`, holding(commonest), 0, 0.5),
    between(
      '2. relics in some win',
      count(RELIC_IDS, (id) => holding(id) > 0),
      27,
      30,
    ),
    between('2. arenas in some win', winsWith(ARENA_IDS, 'arena'), 3, 3),
    between('2. bosses in some win', winsWith(BOSS_IDS, 'boss'), 3, 3),
    under('3. waves 2 to 7 that two seeds share', sharedWaves(expert), 0.5),
    under(
      `3. wins led by the commonest of ${new Set(leaders).size} top damage dealers`,
      Math.max(...leaders.map((id) => count(leaders, (other) => other === id))) / wins.length,
      0.5,
    ),
    between('4. expert has lost 25 HP by second', median(expert, 'hurtAtSeconds'), 1, 120),
    share("4. random-picks' deaths in its worst wave", worstWave(random), 0, 0.4),
    ...careerTargets(game),
    ...dailyTargets(game),
  ];
  return targets.map((target) => ({ ...target, name: `Tour: ${target.name}` }));
}
