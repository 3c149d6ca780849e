/** A run's summary and progress. `protocol-report.ts` lists what they hold. */
import type { Progress, Summary } from '../../../sim/game.ts';
import { itemAt } from '../../../sim/ids.ts';
import { OBSTACLE_IDS, PAIR_IDS, RELIC_IDS, SPECIAL_IDS } from '../content/relics.ts';
import { WARE_IDS } from '../content/tomb.ts';
import { TALLY } from '../protocol-haul.ts';
import type { AdviceId, Stats } from '../protocol-report.ts';
import type { Terms } from './state.ts';
import { goalsOf, scoreOf, starsOf, wareOf, winnerOf } from './view.ts';

/** The expert bot makes a special in about every third move, and uses a power in every eighth. */
const FEW = { specialsPerMove: 0.2, powersPerMove: 0.04, blockedShare: 0.3 };

function winsOf(terms: Terms): string[] {
  const { state, setup } = terms;
  if (state.phase !== 'won' || (setup.contest === 'versus' && winnerOf(terms) === null)) return [];
  if (setup.contest) return [`wins:${setup.contest}`];
  if (setup.mode === 'daily') return ['dailies'];
  if (setup.mode === 'dig') return ['chambers'];
  return ['wins', `wins:${setup.hero}`, ...(setup.twists?.length ? ['wins:twisted'] : [])];
}

function countsOf(terms: Terms): Record<string, number> {
  const { state } = terms;
  const counts = { ...state.counts };
  const add = (amount: number, ...counters: string[]): void => {
    if (amount > 0) for (const counter of counters) counts[counter] = (counts[counter] ?? 0) + amount;
  };
  const tallied = (id: keyof typeof TALLY): number => itemAt(state.tally, TALLY[id]);
  for (const id of RELIC_IDS) add(tallied(id), 'cleared', `cleared:${id}`);
  for (const id of OBSTACLE_IDS) add(tallied(id), 'broken', `broken:${id}`);
  for (const id of SPECIAL_IDS) add(tallied(`made:${id}`), 'made', `made:${id}`);
  for (const id of PAIR_IDS) add(tallied(`pair:${id}`), 'pairs', `pair:${id}`);
  add(tallied('idol'), 'idols');
  add(state.moves, 'moves');
  add(1, ...new Set(state.players.map(({ hero }) => `hero:${hero}`)), ...winsOf(terms));
  return counts;
}

const starsWon = (terms: Terms): number => (terms.state.phase === 'won' ? starsOf(terms) : 0);

export function progress(terms: Terms): Progress {
  const { state, setup } = terms;
  const stars = starsWon(terms);
  const bests = {
    ...state.bests,
    [`score:${setup.mode}`]: scoreOf(terms),
    ...(stars > 0 && { [`stars:${setup.chamber}`]: stars }),
  };
  return { counts: countsOf(terms), bests, unlocks: [] };
}

/** The first of these that the lost run gives a reason for. */
function adviceOf(terms: Terms, counts: Record<string, number>): AdviceId {
  const { tomb, moves } = terms.state;
  const { cursed = 0, hurt = 0, blocked = 0, powers = 0, made = 0, pairs = 0 } = counts;
  if (tomb) {
    if (cursed > hurt / 3) return 'curses';
    if (WARE_IDS.every((ware) => tomb.gold >= 2 * wareOf(terms, ware).price)) return 'spend';
    if (tomb.calmMoves < 0) return 'fury';
    if (blocked < (hurt + blocked) * FEW.blockedShare) return 'shield';
  }
  if (powers < moves * FEW.powersPerMove) return 'power';
  if (made < moves * FEW.specialsPerMove) return 'specials';
  if (pairs === 0) return 'pairs';
  return terms.setup.chamber ? 'goal' : 'low';
}

export function summary(terms: Terms): Summary {
  const { state, setup } = terms;
  const { tomb, moves, bests, phase } = state;
  const counts = countsOf(terms);
  const { hero } = itemAt(state.players, 0);
  const stats: Stats = {
    room: tomb?.room ?? 0,
    moves,
    hero,
    charms: [...(tomb?.charms ?? [])],
    chamber: setup.chamber ?? 0,
    stars: starsWon(terms),
    goals: goalsOf(terms),
    scores: state.players.map(({ score }) => score),
    names: setup.seats?.map(({ name }) => name) ?? [],
    winner: winnerOf(terms),
    cleared: counts.cleared ?? 0,
    specials: counts.made ?? 0,
    pairs: counts.pairs ?? 0,
    powers: counts.powers ?? 0,
    longestCascade: bests.cascade ?? 0,
    bestMove: bests['move-points'] ?? 0,
    slain: counts.slain ?? 0,
    gold: counts.gold ?? 0,
    damageTaken: counts.hurt ?? 0,
    cause: state.raid.cause,
    advice: phase === 'lost' ? adviceOf(terms, counts) : null,
  };
  const winnerName = stats.names[stats.winner ?? -1];
  const marks = {
    mode: setup.mode,
    hero,
    moves,
    ...(tomb && { room: tomb.room }),
    ...(!tomb && !setup.chamber && { cascade: stats.longestCascade }),
    ...(stats.cause && { cause: stats.cause }),
    ...(setup.chamber && { chamber: setup.chamber, stars: stats.stars }),
    ...(setup.contest && { contest: setup.contest }),
    ...(setup.partner && setup.partner !== 'friend' && { partner: setup.partner }),
    ...(winnerName && { winnerName }),
    ...(setup.contest === 'versus' && state.movesLeft === 0 && { winner: stats.winner ?? -1 }),
  };
  return { score: scoreOf(terms), marks, assists: [], stats };
}
