/** Sets a scene on the sand, and plays it with commands. */
import { Run } from '../../../../src/engine/run.ts';
import { game } from '../../../../src/games/last-wave/game.ts';
import { readField } from '../../../../src/games/last-wave/protocol-field.ts';
import { steer } from '../../../../src/games/last-wave/protocol.ts';
import { buildOf, newWeapon } from '../../../../src/games/last-wave/rules/build.ts';
import { takeCard } from '../../../../src/games/last-wave/rules/cards.ts';
import { spawn } from '../../../../src/games/last-wave/rules/entrances.ts';
import { takeRelic } from '../../../../src/games/last-wave/rules/tour/market.ts';

export { game };

const TICKS = 30;

const each = (table, row) => Object.fromEntries(Object.entries(table).map(([id, old]) => [id, row(old)]));
const emptied = ({ entries }) => ({ entries: entries.map(() => ({ count: 0 })) });
const EMPTY_WAVES = each(game.tables.waves, emptied);
const EMPTY_TOUR = each(game.tables.tourWaves, emptied);

export class Scene {
  /** Nobody enters unless `crowded`, the hero is unarmed unless given `weapons`, and no hit is critical by chance. */
  constructor({
    seed = 1,
    wave = 1,
    weapons = [],
    crowded = false,
    tuning = {},
    rulesVersion = undefined,
    ...setup
  } = {}) {
    const plain = {
      cards: { 'critical-chance': { base: 0 } },
      ...(crowded ? {} : { waves: EMPTY_WAVES, boredom: { fromWave: 99 } }),
      ...(crowded || setup.mode !== 'tour' ? {} : { tourWaves: EMPTY_TOUR, crowd: { fromWave: 99 } }),
    };
    this.run = Run.start(
      game,
      { hero: 'mage', ...setup, tuning: { ...plain, ...tuning } },
      seed,
      rulesVersion,
    );
    this.run.events = [];
    this.world = this.run.world;
    this.state = this.world.state;
    this.hero = this.state.hero;
    this.state.wave = wave;
    this.state.weapons = weapons.map(newWeapon);
    this.state.build = buildOf(this.state, this.world.tables);
  }

  get view() {
    return this.run.view(0);
  }

  /** Copies of one list of the view's field: `enemy`, `shot`, `pickup`, `zone` or `warning`. */
  seen(list) {
    const things = [];
    readField(this.view.entities, { [list]: (thing) => things.push({ ...thing }) });
    return things;
  }

  events(type) {
    return this.run.events.filter((event) => event.type === type);
  }

  send(type, fields = {}) {
    this.run.submit(0, { type, ...fields });
    return this;
  }

  steer(x, y) {
    return this.send('steer', steer(x, y));
  }

  give(kind, id, ranks = 1) {
    takeCard(this.world, { kind, id, ranks, locked: false });
    return this;
  }

  relic(...ids) {
    for (const id of ids) takeRelic(this.world, id);
    return this;
  }

  /** Takes the first card of each offer, up to the gates. */
  toGates() {
    this.toBreak();
    while (this.view.offer) this.send('pick', { card: 0 });
    return this.view.tour.crossroads;
  }

  enemy(kind, x, y = 0) {
    return spawn(this.world, kind, { x, y });
  }

  /** An enemy that only stands there, and lasts. */
  dummy(x, y = 0, { kind = 'sandrunner', hp = 1e5 } = {}) {
    return Object.assign(this.enemy(kind, x, y), { action: 'stunned', actionUntil: 1e6, hp, maxHp: hp });
  }

  /** Keeps the hero alive from here on. */
  immortal() {
    this.lasting = true;
    return this;
  }

  tick() {
    if (this.lasting) this.hero.hp = this.state.build.stats['max-hp'];
    return this.run.step();
  }

  play(seconds, eachTick = () => {}) {
    for (let tick = 0; tick < Math.round(seconds * TICKS) && this.tick(); tick++) eachTick();
    return this;
  }

  /** Returns the seconds that it took. */
  until(condition, mostSeconds = 90) {
    const start = this.run.tick;
    while (!condition()) {
      if (this.run.tick - start > mostSeconds * TICKS || !this.tick())
        throw new Error(`Never came true: ${condition}`);
    }
    return (this.run.tick - start) / TICKS;
  }

  untilEvent(type, mostSeconds) {
    const before = this.events(type).length;
    return this.until(() => this.events(type).length > before, mostSeconds);
  }

  /** Runs the wave's clock out, and plays on to its cards. */
  toBreak() {
    this.state.tick += 60 * TICKS;
    this.until(() => this.view.offer);
    return this;
  }
}

export const lost = (enemy) => enemy.maxHp - enemy.hp;
export const gap = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
export const bearing = (from, to) => Math.atan2(to.y - from.y, to.x - from.x);
/** How far apart two angles are, from 0 to π. */
export const turn = (a, b) => Math.abs(Math.atan2(Math.sin(a - b), Math.cos(a - b)));
