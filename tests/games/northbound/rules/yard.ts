/** An Expedition's base, with no wave coming, as a place to try a hero, a boon or a trait. */
import type { BoonId } from '../../../../src/games/northbound/content/boons.ts';
import type { EnemyId } from '../../../../src/games/northbound/content/enemies.ts';
import type { HeroId } from '../../../../src/games/northbound/content/hero.ts';
import type { TraitId } from '../../../../src/games/northbound/content/traits.ts';
import { readField } from '../../../../src/games/northbound/protocol-field.ts';
import { aimAt } from '../../../../src/games/northbound/protocol.ts';
import type { Enemy } from '../../../../src/games/northbound/rules/state.ts';
import { spawn } from '../../../../src/games/northbound/rules/spawning.ts';
import type { JsonObject } from '../../../../src/sim/game.ts';
import { NO_WAVES, Scene } from './scene.ts';

export const EAST = aimAt(0);
const DUMMY_HP = 10_000;

export const lost = ({ hp, maxHp }: Enemy) => maxHp - hp;

export class Yard extends Scene {
  /** The first hero stands at the west wall, out of reach of P0's healing, with open ground to the east. */
  constructor(hero: HeroId = 'swordsman', figures: JsonObject = {}, setup: JsonObject = {}) {
    super({ mode: 'expedition', hero, tuning: { ...NO_WAVES, ...figures }, ...setup });
    this.standAt('p0', -9, -10);
    this.state.mana = 500;
  }

  get shots() {
    return readField(this.view().entities).shots;
  }

  take(boon: BoonId | null) {
    this.hero.offer = boon ? [boon] : [];
    this.send({ type: 'boon', boon });
    return this;
  }

  foe(kind: EnemyId, east: number, south = 0, trait: TraitId | null = null) {
    return spawn(this.run.world, kind, { x: this.hero.x + east, y: this.hero.y + south }, 0, { trait });
  }

  /** An enemy that never acts, and outlasts any test. */
  dummy(east: number, south = 0, trait: TraitId | null = null) {
    return Object.assign(this.foe('normal', east, south, trait), {
      hp: DUMMY_HP,
      maxHp: DUMMY_HP,
      staggerUntil: 1e6,
    });
  }

  /** What one Attack takes from an enemy. */
  strike(enemy: Enemy) {
    const before = enemy.hp;
    this.swing(EAST);
    this.play(0.8);
    return before - enemy.hp;
  }

  cast(aim: number | null = EAST) {
    this.send({ type: 'special', aim });
    this.play(0.5);
  }

  /** Returns what the first blow that lands on the hero takes. */
  suffer(enemy: Enemy) {
    const blows = this.heard('hurt').length;
    this.until(() => this.heard('hurt').length > blows, 10);
    enemy.staggerUntil = 1e6;
    return this.heard('hurt')[blows].damage;
  }
}
