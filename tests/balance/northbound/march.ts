/** The march's targets, and those of its raids. */
import { drive } from '../../../src/engine/drivers.ts';
import { startBots } from '../../../src/engine/headless.ts';
import type { Stats } from '../../../src/games/northbound/protocol-report.ts';
import type { State } from '../../../src/games/northbound/rules/state.ts';
import type { Game } from '../../../src/sim/game.ts';
import { percentile } from '../../../src/sim/maths.ts';
import { between, percent, type Target } from '../target.ts';
import {
  alwaysLoses,
  everyTeam,
  expertTargets,
  inSeconds,
  lengths,
  ofTeam,
  play,
  SEEDS,
  share,
  shareOf,
  TEAMS,
  winRate,
  wins,
  winsLess,
  type Played,
} from './matches.ts';

const HANDICAPS = ['no-rebuild', 'no-special', 'no-crystals'];

function teamTargets(game: Game, expert: Played[], players: number): Target[] {
  const [turtle, towers, idle] = ['turtle', 'towers', 'idle'].map((bot) => play(game, bot, { players }));
  const lull = Math.max(...ofTeam(expert, players).map(({ longestLullSeconds }) => longestLullSeconds));
  const factor = percentile(lengths(towers)) / percentile(lengths(idle));
  return [
    ...expertTargets(expert, players, 0.6, 0.9),
    between(`expert × ${players}, longest lull`, lull, 0, 90, inSeconds),
    alwaysLoses(`turtle × ${players}`, turtle, 900),
    alwaysLoses(`towers × ${players}`, towers),
    {
      name: `towers × ${players} outlasts idle`,
      wanted: '1.5× or more',
      measured: `${factor.toFixed(2)}× idle's ${inSeconds(percentile(lengths(idle)))}`,
      holds: factor >= 1.5,
    },
  ];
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
    wanted: 'by 15% or more',
    measured: `${percent(1 - after / before)} (${inSeconds(before)} to ${inSeconds(after)})`,
    holds: after <= before * 0.85,
  };
}

/** From the last crystal's capture. An outpost that is built again does not count. */
function closingSeconds({ timeline, seconds }: Played): number {
  return (
    seconds -
    (timeline.findLast(({ kind, site }) => kind === 'cleared' && site?.startsWith('c'))?.seconds ?? 0)
  );
}

function raidTargets(game: Game, expert: Played[]): Target[] {
  const won = wins(expert);
  const trips = percentile(won.map(({ seats }) => seats.reduce((total, seat) => total + seat.trips, 0)));
  const raids = expert.flatMap((match) => match.raids).filter(({ end }) => end !== null);
  return [
    share(
      'expert’s wins with the network cut',
      shareOf(won, ({ cutSeconds }) => cutSeconds > 0),
      0.25,
      0.7,
    ),
    {
      name: 'portal trips in its median win',
      wanted: '4 or more',
      measured: String(trips),
      holds: trips >= 4,
    },
    winsLess('no-return', everyTeam(game, 'no-return', {}), expert, 20),
    share(
      'raids that it beats by going back',
      shareOf(raids, ({ end }) => end === 'beaten'),
      0.2,
      0.9,
    ),
    share(
      'raids that it buries by pushing on',
      shareOf(raids, ({ end }) => end === 'buried'),
      0.02,
      0.5,
    ),
    between(
      'median from the last crystal to victory',
      percentile(won.map(closingSeconds)),
      0,
      180,
      inSeconds,
    ),
    share(
      'expert’s matches that end by 930 s',
      shareOf(expert, ({ seconds }) => seconds <= 930),
      0.95,
      1,
    ),
  ];
}

export function measureMarch(game: Game): Target[] {
  const expert = everyTeam(game, 'expert', {});
  return [
    ...TEAMS.flatMap((players) => teamTargets(game, expert, players)),
    share('rusher wins', winRate(everyTeam(game, 'rusher', {})), 0, 0.1),
    ...HANDICAPS.map((bot) => winsLess(bot, everyTeam(game, bot, {}), expert, 15)),
    clearingTarget(game),
    ...raidTargets(game, expert),
  ];
}
