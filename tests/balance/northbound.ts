/** Northbound's targets, on Normal, for 1, 2 and 4 players. */
import { drive } from '../../src/engine/drivers.ts';
import { playHeadless, startBots } from '../../src/engine/headless.ts';
import type { Stats } from '../../src/games/northbound/protocol-report.ts';
import type { State } from '../../src/games/northbound/rules/state.ts';
import type { Game, Outcome } from '../../src/sim/game.ts';
import { percentile } from '../../src/sim/maths.ts';
import { percent, seeds, type Target } from './target.ts';

const TEAMS = [1, 2, 4];
const SEEDS = seeds(30);
/** A match that is still going by then counts as not won. */
const LONGEST_SECONDS = 1500;
const HANDICAPS = ['no-rebuild', 'no-special', 'no-crystals'];

type Played = Stats & { outcome: Outcome };

const wins = (matches: Played[]) => matches.filter(({ outcome }) => outcome === 'won');
const winRate = (matches: Played[]) => wins(matches).length / matches.length;
const allLost = (matches: Played[]) => matches.every(({ outcome }) => outcome === 'lost');
const lengths = (matches: Played[]) => matches.map(({ seconds }) => seconds);
const inSeconds = (seconds: number) => `${Math.round(seconds)} s`;

function play(game: Game, bot: string, players: number): Played[] {
  return SEEDS.map((seed) => {
    const run = playHeadless(game, { bot, seed, setup: { players }, seconds: LONGEST_SECONDS });
    return { ...(run.summary().stats as Stats), outcome: run.outcome };
  });
}

function expertTargets(matches: Played[], players: number): Target[] {
  const rate = winRate(matches);
  const median = percentile(lengths(wins(matches)));
  const lull = Math.max(...matches.map(({ longestLullSeconds }) => longestLullSeconds));
  const name = `expert × ${players}`;
  return [
    { name: `${name} wins`, wanted: '60–90%', measured: percent(rate), holds: rate >= 0.6 && rate <= 0.9 },
    {
      name: `${name}, median win`,
      wanted: '600–900 s',
      measured: inSeconds(median),
      holds: median >= 600 && median <= 900,
    },
    { name: `${name}, longest lull`, wanted: '≤ 90 s', measured: inSeconds(lull), holds: lull <= 90 },
  ];
}

function turtleTarget(matches: Played[], players: number): Target {
  const median = percentile(lengths(matches));
  return {
    name: `turtle × ${players}`,
    wanted: 'always loses, by 900 s',
    measured: `wins ${wins(matches).length}; median ${inSeconds(median)}, latest ${inSeconds(Math.max(...lengths(matches)))}`,
    holds: allLost(matches) && median <= 900,
  };
}

function towersTarget(towers: Played[], idle: Played[], players: number): Target {
  const factor = percentile(lengths(towers)) / percentile(lengths(idle));
  return {
    name: `towers × ${players}`,
    wanted: 'always loses, ≥ 1.5× idle',
    measured: `wins ${wins(towers).length}; ${factor.toFixed(2)}× idle's ${inSeconds(percentile(lengths(idle)))}`,
    holds: allLost(towers) && factor >= 1.5,
  };
}

/** The turtle meets every wave at resonance 3. Here it meets the same first waves with P1 already down. */
function clearingTarget(game: Game): Target {
  const clearSeconds = (fallen: boolean) =>
    percentile(
      SEEDS.flatMap((seed) => {
        const { run, drivers } = startBots(game, { bot: 'turtle', seed, seconds: 0 });
        if (fallen) Object.assign((run.world.state as State).sites.p1, { hostile: false, hp: 0 });
        drive(run, drivers, 300 * game.ticksPerSecond);
        return (run.summary().stats as Stats).waves.slice(0, 2).map((wave) => wave.clearSeconds ?? 300);
      }),
    );
  const [before, after] = [clearSeconds(false), clearSeconds(true)];
  return {
    name: 'a wave clears faster once P1 is down',
    wanted: '≥ 15%',
    measured: `${percent(1 - after / before)} (${inSeconds(before)} to ${inSeconds(after)})`,
    holds: after <= before * 0.85,
  };
}

export function measure(game: Game): Target[] {
  const everyTeam = (bot: string) => TEAMS.flatMap((players) => play(game, bot, players));
  const experts = TEAMS.map((players) => play(game, 'expert', players));
  const rusher = winRate(everyTeam('rusher'));
  return [
    ...TEAMS.flatMap((players, place) => [
      ...expertTargets(experts[place], players),
      turtleTarget(play(game, 'turtle', players), players),
      towersTarget(play(game, 'towers', players), play(game, 'idle', players), players),
    ]),
    { name: 'rusher wins', wanted: '≤ 10%', measured: percent(rusher), holds: rusher <= 0.1 },
    ...HANDICAPS.map((bot) => {
      const rate = winRate(everyTeam(bot));
      const points = (winRate(experts.flat()) - rate) * 100;
      const measured = `${points.toFixed(0)} points (wins ${percent(rate)})`;
      return { name: `${bot} wins less`, wanted: '≥ 15 points', measured, holds: points >= 15 };
    }),
    clearingTarget(game),
  ];
}
