/** A fight in which a test works both sides. */
import { resolveTables } from '../../../src/engine/tuning.ts';
import { game } from '../../../src/games/gladiator/game.ts';
import { gapBetween } from '../../../src/games/gladiator/protocol-floor.ts';
import { kitOf } from '../../../src/games/gladiator/protocol-kit.ts';
import { isFree } from '../../../src/games/gladiator/protocol-view.ts';
import { steer } from '../../../src/games/gladiator/protocol.ts';
import { newFighter } from '../../../src/games/gladiator/rules/fighters.ts';

export { game };

/** With it, a blow takes its own figure from any victim. */
export const NO_DEFENCE = { body: { sharePerDefence: 0 } };

const LONGER_THAN_A_SALUTE = 1000;

interface Options {
  mode?: string;
  view?: string;
  fighters?: string[];
  /** By side. */
  perks?: string[][];
  twists?: string[];
  tuning?: object;
  locked?: string[];
  /** Between the two middles. Null leaves them on their marks. */
  gap?: number | null;
  seed?: number;
  /** Leaves the second side to the machine. */
  machine?: boolean;
}

export class Ring {
  readonly events = [];
  readonly world;
  ticks = 0;

  constructor(private readonly options: Options = {}) {
    const { mode = 'bout', fighters = ['murmillo', 'murmillo'], perks = [], gap = 1.3, seed = 1 } = options;
    const { view, twists, tuning, locked, machine } = options;
    const isLadder = mode === 'ladder';
    const players = isLadder || mode === 'drill' || machine ? 1 : 2;
    const [fighter, opponent] = fighters;
    const setup = game.parseSetup({
      mode,
      view,
      players,
      fighter,
      opponent,
      ...(isLadder && { twists, locked }),
    });
    const tables = resolveTables(game, { twists, tuning });
    const state = game.create(setup, tables, seed);
    this.world = { state, setup, tables, emit: (event) => this.events.push(event) };
    for (const [side, held] of perks.entries())
      state.fighters[side] = newFighter(tables, side, { ...state.fighters[side], perks: held });
    state.phaseTick = LONGER_THAN_A_SALUTE;
    this.untilPhase('fight');
    if (gap !== null) this.place(gap);
  }

  get state() {
    return this.world.state;
  }

  get view() {
    return game.view(this.world, 0, (length) => new Float32Array(length));
  }

  get gap() {
    return gapBetween(...this.state.fighters);
  }

  get blows() {
    return this.eventsOf('blow');
  }

  eventsOf(type: string) {
    return this.events.filter((event) => event.type === type);
  }

  fighter(side: number) {
    return this.state.fighters[side];
  }

  kit(side: number) {
    return kitOf(this.world.tables, this.fighter(side));
  }

  doing(side: number) {
    return this.fighter(side).action.id;
  }

  place(gap: number, middle = 0) {
    for (const side of [0, 1])
      Object.assign(this.fighter(side), { x: middle + (side - 0.5) * gap, z: 0, heading: side * Math.PI });
    return this;
  }

  send(side: number, command) {
    game.apply(this.world, side, command);
    return this;
  }

  press(side: number, button: string) {
    return this.send(side, { type: 'press', button });
  }

  guard(side: number, held = true) {
    return this.send(side, { type: 'guard', held });
  }

  steer(side: number, forward: number, right = 0) {
    return this.send(side, steer(forward, right));
  }

  pass(ticks: number) {
    for (let tick = 0; tick < ticks && this.state.phase !== 'over'; tick++, this.ticks++) {
      // The machine's side is the test's too, unless it asks otherwise.
      const { mind, phase } = this.state;
      const isMuted = !this.options.machine && phase === 'fight';
      if (isMuted) this.state.mind = null;
      game.step(this.world);
      if (isMuted) this.state.mind = mind;
    }
    return this;
  }

  /** Returns the ticks that it took. */
  until(holds: () => unknown, mostTicks = 30_000) {
    for (let ticks = 0; ticks <= mostTicks; ticks++) {
      if (holds()) return ticks;
      this.pass(1);
    }
    throw new Error(`Still waiting for ${holds}`);
  }

  untilPhase(phase: string) {
    return this.until(() => this.state.phase === phase);
  }

  untilFree(...sides: number[]) {
    return this.until(() => sides.every((side) => isFree(this.doing(side))));
  }

  /** Plays to this side's next blow, and returns it. */
  nextBlow(side: number) {
    const own = () => this.blows.filter((blow) => blow.side === side);
    const before = own().length;
    this.until(() => own().length > before, 300);
    return own().at(-1);
  }

  strike(side: number, button = 'light') {
    return this.press(side, button).nextBlow(side);
  }

  /** Lets both recover, and stands them close again. */
  reset() {
    this.untilFree(0, 1);
    return this.pass(30).place(1.3);
  }

  /** Ends the round with a blow that fells this side. */
  fell(side: number) {
    this.untilPhase('fight');
    Object.assign(this.place(1.3).fighter(side), { hp: 0.1, reprieved: true });
    this.strike(1 - side);
    this.until(() => this.state.phase !== 'round-over');
    return this;
  }
}
