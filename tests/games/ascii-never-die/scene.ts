/** Sets a hero in a scene, and plays on from there with commands. */
import { Run } from '../../../src/engine/run.ts';
import { game } from '../../../src/games/ascii-never-die/game.ts';
import { beginFight } from '../../../src/games/ascii-never-die/rules/fight.ts';
import { issueBasicGear } from '../../../src/games/ascii-never-die/rules/gear.ts';
import { makeItem } from '../../../src/games/ascii-never-die/rules/items.ts';
import { learnSkills } from '../../../src/games/ascii-never-die/rules/training.ts';
import { restoreAll } from '../../../src/games/ascii-never-die/rules/vitals.ts';

export const HOUR = 3600;
export const DAY = 24 * HOUR;
export const AVERAGE = { str: 10, con: 10, dex: 10, int: 10, wis: 10, cha: 10 };
/** Foes that cannot kill. */
export const HARMLESS = { combat: { damage: 0.001 } };

export class Scene {
  run;
  /** Every line of the log since the scene was set. */
  lines = [];

  /** A hero of the level in basic gear, past the bosses below it. */
  constructor({ level = 1, seed = 1, gold = 0, ...setup } = {}) {
    this.run = Run.start(game, { race: 'end-user', class: 'sysknight', rolls: AVERAGE, ...setup }, seed);
    const { state, world } = this;
    state.gold = gold;
    if (level > 1) {
      const regions = Object.entries(world.tables.regions).filter(([, region]) => region.level <= level);
      state.beaten = regions.slice(0, -1).map(([, { boss }]) => boss);
      state.region = state.frontier = regions.at(-1)[0];
      state.quests.chapter = state.beaten.length * 2;
      state.hero.level = level;
      for (const slot of Object.keys(state.hero.worn)) state.hero.worn[slot] = null;
      issueBasicGear(world);
      learnSkills(world);
      restoreAll(state.body);
    }
    this.run.events = this.lines;
  }

  get world() {
    return this.run.world;
  }

  get state() {
    return this.run.world.state;
  }

  get view() {
    return this.run.view(0);
  }

  send(...commands) {
    for (const command of commands) {
      if (!this.run.submit(0, command)) throw new Error(`Not a command: ${JSON.stringify(command)}`);
    }
    return this;
  }

  without(...habits) {
    return this.send(...habits.map((habit) => ({ type: 'habit', habit, on: false })));
  }

  play(seconds) {
    for (let second = 0; second < seconds; second++) this.run.step();
    return this;
  }

  /** Plays to the next line of this type that passes the check, and returns it. */
  until(type, check = () => true, mostSeconds = 2 * DAY) {
    for (let second = 0; second < mostSeconds; second++) {
      const from = this.lines.length;
      this.run.step();
      const line = this.lines.slice(from).find((entry) => entry.type === type && check(entry));
      if (line) return line;
    }
    throw new Error(`No "${type}" in ${mostSeconds} s`);
  }

  all(type) {
    return this.lines.filter((entry) => entry.type === type);
  }

  meet(id, rank = 'common', level = this.state.hero.level) {
    restoreAll(this.state.body);
    beginFight(this.world, { id, rank, level, region: this.state.region });
    return this;
  }

  finishFight() {
    while (this.state.fight) this.run.step();
    return this;
  }

  /** Puts an item in the bag, and returns its id. */
  give(base, rarity = 'common', affixes = [], fields = {}) {
    const item = makeItem(this.state.nextId++, { base, rarity, affixes }, this.state.hero.level);
    this.state.bag.push(Object.assign(item, fields));
    return item.id;
  }

  /** Plays through the next visit to town. */
  goToTown() {
    this.state.burdened = true;
    this.state.task = { id: 'town', seconds: 0, totalSeconds: 1 };
    this.state.fight = null;
    return this.play(1);
  }

  /** Beats the last boss, made feeble. */
  finish() {
    this.state.hero.choices = Object.fromEntries(
      Object.keys(this.world.tables.acts).map((act) => [act, 'patch']),
    );
    this.meet('kernel-panic', 'boss', 1).finishFight();
    return this;
  }

  /** Loses a fight to a foe far above the hero. */
  die() {
    const { deaths } = this.state.tally;
    while (this.state.tally.deaths === deaths) this.meet('stuck-key', 'elite', 900).finishFight();
    return this;
  }
}

export const sum = (entries, field) => entries.reduce((total, entry) => total + entry[field], 0);
export const share = (entries, check) => entries.filter(check).length / entries.length;
