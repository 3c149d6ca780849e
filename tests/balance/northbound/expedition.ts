/** Expedition's targets. The numbered ones answer the five questions of docs/northbound-balance.md. */
import { BOON_IDS } from '../../../src/games/northbound/content/boons.ts';
import { TOWER_IDS } from '../../../src/games/northbound/content/buildings.ts';
import { HERO_IDS } from '../../../src/games/northbound/content/hero.ts';
import { STRETCH_IDS } from '../../../src/games/northbound/content/stretches.ts';
import { TRAIT_IDS } from '../../../src/games/northbound/content/traits.ts';
import { TWIST_IDS } from '../../../src/games/northbound/content/twists.ts';
import type { Game } from '../../../src/sim/game.ts';
import { percentile } from '../../../src/sim/maths.ts';
import { between, seeds, type Target } from '../target.ts';
import {
  alwaysLoses,
  everyTeam,
  expertTargets,
  inSeconds,
  ofTeam,
  play,
  playOne,
  SEEDS,
  share,
  shareOf,
  TEAMS,
  winRate,
  wins,
  winsLess,
  type Played,
} from './matches.ts';

const mode = 'expedition';
/** A wide gap needs few matches to show it. */
const FEW_SEEDS = seeds(12);

function allInSomeWin(name: string, ids: readonly string[], used: readonly unknown[]): Target {
  return between(
    `2. ${name} in some win`,
    ids.filter((id) => used.includes(id)).length,
    ids.length,
    ids.length,
  );
}

function mixedTeams(game: Game): Played[] {
  return FEW_SEEDS.map((seed) => {
    const seats = HERO_IDS.map((hero) => ({ hero }));
    return playOne(game, 'expert', seed, { mode, players: seats.length, seats });
  });
}

function lazyPlay(game: Game, expert: Played[]): Target[] {
  return [
    ...['turtle', 'towers'].map((bot) => alwaysLoses(`1. ${bot}`, everyTeam(game, bot, { mode }))),
    ...['rusher', 'headlong'].map((bot) =>
      share(`1. ${bot} wins`, winRate(everyTeam(game, bot, { mode }, FEW_SEEDS)), 0, 0.1),
    ),
    winsLess('1. masher', everyTeam(game, 'masher', { mode }, FEW_SEEDS), expert, 30),
    winsLess('1. no-return', everyTeam(game, 'no-return', { mode }, FEW_SEEDS), expert, 20),
    share(
      '1. expert wins with every twist',
      winRate(play(game, 'expert', { mode, twists: TWIST_IDS }, FEW_SEEDS)),
      0,
      0.2,
    ),
  ];
}

function choices(game: Game, expert: Played[], random: Played[]): Target[] {
  const builds = wins(expert).flatMap(({ boons }) => boons);
  const holding = (boon) => shareOf(builds, (boons) => boons.includes(boon));
  const [commonest] = BOON_IDS.toSorted((a, b) => holding(b) - holding(a));
  const won = wins([...expert, ...random]);
  return [
    winsLess('2. random-picks', random, expert, 15),
    share(`2. winning heroes with the commonest boon (${commonest})`, holding(commonest), 0, 0.6),
    allInSomeWin(
      'boons',
      BOON_IDS,
      won.flatMap(({ boons }) => boons.flat()),
    ),
    allInSomeWin(
      'towers',
      TOWER_IDS,
      won.flatMap(({ timeline }) => timeline.map(({ building }) => building)),
    ),
    allInSomeWin(
      'stretches',
      STRETCH_IDS,
      won.flatMap(({ valley }) => valley),
    ),
    allInSomeWin(
      'last portals’ traits',
      TRAIT_IDS,
      won.map(({ traits }) => traits.p3),
    ),
    share('2. p2-first wins', winRate(everyTeam(game, 'p2-first', { mode }, FEW_SEEDS)), 0.1, 0.85),
  ];
}

/** The mean share of one list's items that another list has too. */
function overlap(lists: readonly (readonly string[])[]): number {
  const pairs = lists.flatMap((list, place) =>
    lists.slice(0, place).map((other) => shareOf(list, (item) => other.includes(item))),
  );
  return pairs.reduce((total, pair) => total + pair) / pairs.length;
}

function variety(expert: Played[]): Target[] {
  const alone = ofTeam(expert, 1);
  const valleys = new Set(alone.map(({ valley }) => valley.join()));
  return [
    between('3. different valleys', valleys.size, SEEDS.length, SEEDS.length),
    share('3. stretches that two valleys share', overlap(alone.map(({ valley }) => valley)), 0, 0.5),
    share(
      '3. boons that two winning heroes share',
      overlap(wins(expert).flatMap(({ boons }) => boons)),
      0,
      0.5,
    ),
  ];
}

/** What a lone hero loses in a match's first two minutes. */
function earlyWounds(game: Game, bot: string): number {
  const matches = SEEDS.map((seed) => playOne(game, bot, seed, { mode }, 120));
  return Math.round(percentile(matches.map(({ seats }) => seats[0].taken)));
}

function tension(game: Game, expert: Played[], novice: Played[]): Target[] {
  const losses = novice.filter(({ outcome }) => outcome === 'lost');
  const worstWave = Math.max(
    ...losses.map(({ loss }) => shareOf(losses, (other) => other.loss.wave === loss.wave)),
  );
  const lull = percentile(expert.map(({ longestLullSeconds }) => longestLullSeconds));
  return [
    between('4. HP that novice has lost by 120 s', earlyWounds(game, 'novice'), 50, 1000),
    share('4. novice’s losses in its worst wave', worstWave, 0, 0.5),
    between('4. expert’s longest lull, median', lull, 0, 60, inSeconds),
  ];
}

export function measureExpedition(game: Game): Target[] {
  const [expert, random] = ['expert', 'random-picks'].map((bot) => everyTeam(game, bot, { mode }));
  const novice = everyTeam(game, 'novice', { mode }, FEW_SEEDS);
  const onEasy = play(game, 'novice', { mode, difficulty: 'easy' }, FEW_SEEDS);
  return [
    ...TEAMS.flatMap((players) => expertTargets(expert, players, 0.5, 0.85)),
    ...HERO_IDS.map((hero) =>
      share(`expert wins alone as ${hero}`, winRate(play(game, 'expert', { mode, hero })), 0.35, 1),
    ),
    share('expert wins with one of each hero', winRate(mixedTeams(game)), 0.5, 1),
    winsLess('novice', novice, expert, 20),
    share('novice wins alone on Easy', winRate(onEasy), 0.5, 1),
    ...lazyPlay(game, expert),
    ...choices(game, expert, random),
    ...variety(expert),
    ...tension(game, expert, novice),
  ];
}
