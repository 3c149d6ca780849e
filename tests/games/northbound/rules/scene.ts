/** Sets a scene in a real match, and plays it with commands. */
import { botDriver, drive } from '../../../../src/engine/drivers.ts';
import { Run } from '../../../../src/engine/run.ts';
import type { EnemyId } from '../../../../src/games/northbound/content/enemies.ts';
import type { SiteId } from '../../../../src/games/northbound/content/map.ts';
import { game } from '../../../../src/games/northbound/game.ts';
import { readField } from '../../../../src/games/northbound/protocol-field.ts';
import type { Stats } from '../../../../src/games/northbound/protocol-report.ts';
import type { Buildable } from '../../../../src/games/northbound/protocol-view.ts';
import { aimAt, steer, type Command, type Event } from '../../../../src/games/northbound/protocol.ts';
import { spawn } from '../../../../src/games/northbound/rules/spawning.ts';
import type { JsonObject } from '../../../../src/sim/game.ts';

export const NORTH = aimAt(-Math.PI / 2);
export const SOUTH = aimAt(Math.PI / 2);
export const NO_WAVES = { waves: { firstAtSeconds: 1e6 } };

export class Scene {
  readonly run;
  readonly events: Event[] = [];

  /** No wave comes unless the setup has a tuning of its own. */
  constructor(setup: JsonObject = {}, seed = 1) {
    this.run = Run.start(game, { tuning: NO_WAVES, ...setup }, seed);
    this.run.events = this.events;
  }

  get state() {
    return this.run.world.state;
  }

  get hero() {
    return this.state.heroes[0];
  }

  get marchers() {
    return this.state.enemies.filter(({ garrison }) => !garrison);
  }

  get report() {
    return this.run.summary().stats as Stats;
  }

  view(seat = 0) {
    return this.run.view(seat);
  }

  seen(seat = 0) {
    return readField(this.view(seat).entities).enemies;
  }

  site(id: SiteId) {
    return this.state.layout.sites[id];
  }

  guardsOf(id: SiteId) {
    return this.state.enemies.filter(({ garrison }) => garrison === id);
  }

  heard<Type extends Event['type']>(type: Type) {
    return this.events.filter((event): event is Event & { type: Type } => event.type === type);
  }

  send(command: Command, seat = 0) {
    if (!this.run.submit(seat, command)) throw new Error(`refused: ${JSON.stringify(command)}`);
  }

  play(seconds: number) {
    for (let tick = 0; tick < Math.round(seconds * game.ticksPerSecond); tick++) this.run.step();
  }

  /** Returns the seconds that it took. */
  until(done: () => unknown, mostSeconds = 300) {
    const from = this.run.seconds;
    while (!done()) {
      if (!this.run.step() || this.run.seconds > from + mostSeconds) throw new Error(`never: ${done}`);
    }
    return this.run.seconds - from;
  }

  /** Puts a hero this far east and south of a site. */
  standAt(id: SiteId, east = 0, south = 3, seat = 0) {
    const { x, y } = this.site(id);
    Object.assign(this.state.heroes[seat], { x: x + east, y: y + south });
  }

  /** Puts a marcher this far east and south of the first hero. */
  meet(kind: EnemyId, east: number, south: number, resonance = 0) {
    return spawn(this.run.world, kind, { x: this.hero.x + east, y: this.hero.y + south }, resonance);
  }

  walk(east: number, south: number, seconds: number, seat = 0) {
    this.send(steer(east, south), seat);
    this.play(seconds);
    this.send(steer(0, 0), seat);
  }

  swing(aim: number | null = null, seat = 0) {
    this.send({ type: 'attack', held: true, aim }, seat);
    this.send({ type: 'attack', held: false, aim: null }, seat);
    this.run.step();
  }

  /** Takes a site's guards off the map, as if they had been beaten. */
  dismissGuards(id: SiteId) {
    this.state.enemies = this.state.enemies.filter(({ garrison }) => garrison !== id);
    Object.assign(this.state.sites[id], { guards: 0, seenGuards: 0 });
  }

  /** The first hero strikes the blow that ends an enemy portal, or the last portal's present phase. */
  breakPortal(id: SiteId) {
    const blows = this.heard('portal-hit').length;
    this.dismissGuards(id);
    this.state.sites[id].hp = 1;
    this.standAt(id);
    this.swing(NORTH);
    this.until(() => this.heard('portal-hit').length > blows, 1);
  }

  destroy(id: SiteId) {
    while (this.state.sites[id].hostile) this.breakPortal(id);
  }

  /** Pays for it out of mana that is given for the purpose. */
  build(site: SiteId, building: Buildable) {
    this.standAt(site);
    this.state.mana += game.tables.buildings[building].mana;
    this.send({ type: 'build', site, building });
  }

  takePortal(id: SiteId) {
    this.destroy(id);
    this.build(id, 'portal');
    this.play(1);
  }

  takeCrystal(id: SiteId) {
    this.dismissGuards(id);
    this.run.step();
    this.build(id, 'outpost');
  }

  /** A raider strikes the last blow on a building, and is gone. */
  lose(id: SiteId) {
    const { x, y, radius } = this.site(id);
    Object.assign(this.state.sites[id], { hp: 1, mendAt: 1e6 });
    const raider = spawn(this.run.world, 'fast', { x, y: y - radius - 1 }, 0);
    this.until(() => !this.state.sites[id].building, 5);
    this.state.enemies = this.state.enemies.filter((enemy) => enemy !== raider);
  }

  /** Walks at a portal's centre from 2 m before it. Returns the portal that the hero is then beside. */
  cross(id: SiteId, way: 'north' | 'south') {
    const south = way === 'north' ? -1 : 1;
    this.standAt(id, 0, -2 * south);
    this.walk(0, south, 0.5);
    this.play(1);
    return (['p0', 'p1', 'p2'] as const).find((portal) => Math.abs(this.site(portal).y - this.hero.y) < 8);
  }
}

/** A null seat is a person's. Returns a function that plays so many seconds. */
export function seatBots(scene: Scene, bots: (string | null)[]) {
  const drivers = bots.flatMap((bot, seat) => (bot ? [botDriver(scene.run, seat, bot)] : []));
  return (seconds: number) => drive(scene.run, drivers, scene.run.tick + seconds * game.ticksPerSecond);
}
