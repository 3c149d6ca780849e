/** What sends commands when no person does: a bot, or the log of an earlier run. */
import type { Bot, Game, Protocol } from '../sim/game.ts';
import { quote, Refusal } from '../sim/refusal.ts';
import { EntityPool } from './entity-pool.ts';
import type { Entry } from './log.ts';
import type { Run } from './run.ts';

/** Called before each tick, and again and again while the game waits for a choice. */
export type Driver = () => void;

/** Called before each tick, by whoever shows progress. */
export type OnTick = (run: Run) => void;

export function findBot(game: Game, name: string): Bot<Protocol> {
  const bot = Object.hasOwn(game.bots, name) ? game.bots[name] : undefined;
  if (bot) return bot;
  throw new Refusal({
    code: 'unknownBot',
    bot: quote(name),
    game: game.id,
    known: Object.keys(game.bots).join(', '),
  });
}

/** Seats a bot. Its commands are logged like anyone's, so a replay never runs it. */
export function botDriver(run: Run, seat: number, name: string, botSeed = run.seed): Driver {
  const bot = findBot(run.game, name);
  const { setup, tables } = run.world;
  const player = bot.start({ seed: botSeed, seat, setup, tables });
  const pool = new EntityPool();
  if (run.bots[seat] !== name) run.submit(seat, { type: 'join', bot: name });
  return () => {
    if (run.tick % bot.lookEveryTicks !== 0 && run.pace.rate > 0) return;
    const view = run.view(seat, pool.lend);
    for (const command of player.look(view, run.tick)) run.submit(seat, command);
    pool.giveBack(view.entities.buffer);
  };
}

export function logDriver(run: Run, entries: readonly Entry[]): Driver {
  let next = 0;
  return () => {
    for (let entry = entries[next]; entry && entry[0] <= run.tick; entry = entries[++next]) {
      run.submit(entry[1], entry[2]);
    }
  };
}

/** A driver that has not made a choice after this many looks never will. */
const MOST_LOOKS_AT_A_CHOICE = 2000;

/** Plays as fast as it can to `untilTick`, to the run's end, or to a choice that nobody makes. */
export function drive(run: Run, drivers: readonly Driver[], untilTick: number, onTick?: OnTick): void {
  let looks = 0;
  while (run.tick < untilTick && looks < MOST_LOOKS_AT_A_CHOICE) {
    for (const driver of drivers) driver();
    onTick?.(run);
    if (run.step()) looks = 0;
    else if (run.outcome === 'running') looks++;
    else return;
  }
}

/** Plays logged commands to `untilTick`, including those that came after that tick's step. */
export function playLog(run: Run, entries: readonly Entry[], untilTick: number, onTick?: OnTick): void {
  const driver = logDriver(run, entries);
  drive(run, [driver], untilTick, onTick);
  driver();
}
