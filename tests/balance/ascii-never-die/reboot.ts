/** ASCII Never Die's targets for a hero who needs a player, and for the lives after the first. */
import { playCareer } from '../../../src/engine/career.ts';
import { earningsOf } from '../../../src/games/ascii-never-die/content/career.ts';
import { percentile } from '../../../src/sim/maths.ts';
import { live, median, target } from './lives.ts';
import { percent, type Target } from '../target.ts';

/** Each is of another race and class. */
const CAREER_SEEDS = [1, 34, 67];
const MOST_LIVES = 9;
/** A kernel is tried with the cycles of about three endings. */
const THREE_LIVES = { counts: { cycles: 250 }, bests: {}, unlocks: [] };

function firstLifeTargets({ tables }, idle, expert): Target[] {
  const all = Object.keys(tables.achievements).length;
  const earned = ({ progress }) => progress.unlocks.filter((id) => id.startsWith('achievement:')).length;
  const most = Math.max(...idle.map(earned));
  const spent = expert.map(({ goldSpent, goldEarned }) => goldSpent / goldEarned);
  const stashed = Math.max(...idle.map((run) => run.stashed));
  const { stashItems } = tables.shop;
  return [
    target(
      'idle: most achievements earned',
      '≤ 60%',
      `${percent(most / all)} (${most} of ${all})`,
      most / all <= 0.6,
    ),
    target('idle: fullest stash', `< ${stashItems}`, stashed, stashed < stashItems),
    target(
      'expert: least share of its gold spent',
      '> 80%',
      `${percent(Math.min(...spent))}, median ${percent(percentile(spent))}`,
      Math.min(...spent) > 0.8,
    ),
  ];
}

/** Each pair lives again, with what its first life earned. */
function secondLife(game, firsts): Target {
  const seconds = firsts.map(({ seed, progress }) => live(game, 'expert', seed, { lifetime: progress }));
  const shares = seconds.map(({ days }, place) => days / firsts[place].days);
  const worst = Math.max(...shares);
  return target(
    "expert: slowest pair's second life, against its first",
    '≤ 0.7',
    `${worst.toFixed(2)}, median ${percentile(shares).toFixed(2)} (${median(seconds, 'days').toFixed(1)} days)`,
    worst <= 0.7 && seconds.every(({ won }) => won),
  );
}

/** The lives of one career, up to the first that starts with the whole tree. */
function livesToWholeTree(game, seed) {
  const lives = [];
  for (const { run } of playCareer(game, { bot: 'expert', seed, runs: MOST_LIVES })) {
    lives.push(run.summary().stats);
    if (lives.at(-1).nodes === Object.keys(game.tables.reboot).length) break;
  }
  return lives;
}

function careerTargets(game): Target[] {
  const careers = CAREER_SEEDS.map((seed) => livesToWholeTree(game, seed));
  const lengths = careers.map((lives) => lives.length);
  const [first, last] = [0, -1].map((place) =>
    median(
      careers.map((lives) => lives.at(place)),
      'depth',
    ),
  );
  return [
    target(
      'expert: first life with the whole tree',
      `5–${MOST_LIVES - 1}`,
      lengths.join(', '),
      lengths.every((length) => length >= 5 && length < MOST_LIVES),
    ),
    target(
      'expert: depth in the Stack, in its first life and in that one',
      'deeper',
      `${first}, ${last}`,
      last > first,
    ),
  ];
}

function kernelTarget(game): Target {
  const kernels = Object.keys(game.tables.kernels);
  const won = kernels.filter((kernel) => {
    const setup = game.tables.kernels[kernel].figures.life?.lastLife
      ? { kernel, stance: 'cautious' }
      : { kernel };
    const prizesOf = (seed) =>
      earningsOf(live(game, 'expert', seed, { setup, lifetime: THREE_LIVES }).progress).prizes;
    return CAREER_SEEDS.some((seed) => prizesOf(seed).includes(kernel));
  });
  return target(
    'expert: kernels won within three tries',
    kernels.length.toString(),
    won.length,
    won.length === kernels.length,
  );
}

export function rebootTargets(game, idle, expert): Target[] {
  return [
    ...firstLifeTargets(game, idle, expert),
    secondLife(game, expert),
    ...careerTargets(game),
    kernelTarget(game),
  ];
}
