/** How the picture answers each event. */
import type { Jolt } from '../../../../kit/jolt.ts';
import type { Lightning } from '../../../../kit/three/lightning.ts';
import type { Traces } from '../../../../kit/three/traces.ts';
import { itemAt } from '../../../../sim/ids.ts';
import type { Point } from '../../../../sim/maths.ts';
import { towerOf } from '../../content/buildings.ts';
import type { Tables } from '../../content/tables.ts';
import type { Layout } from '../../protocol-map.ts';
import type { View } from '../../protocol-view.ts';
import type { Event, Harm } from '../../protocol.ts';
import { CYAN, FROST, LEECH, MINT, NIGHT, SUNLIGHT, WARNING } from '../cast/palette.ts';
import { SLOT_LOOKS } from '../looks/buildings.ts';
import { ENEMY_LOOKS } from '../looks/enemies.ts';
import { BLASTS, DEEDS } from '../looks/deeds.ts';
import { BOON_LOOKS } from '../looks/boons.ts';
import { BURSTS, token } from './bursts.ts';
import { Effects } from './effects.ts';
import type { Enemies } from './enemies.ts';
import type { Heroes } from './heroes.ts';
import type { Scene } from './pictures.ts';
import type { Shots } from './shots.ts';
import type { Sites } from './sites.ts';
import { ValleyReactions } from './valley-reactions.ts';

interface Reacting {
  readonly scene: Scene;
  readonly tables: Tables;
  readonly lightning: Lightning;
  readonly layout: Layout;
  readonly jolt: Jolt;
  readonly traces: Traces;
  readonly enemies: Enemies;
  readonly heroes: Heroes;
  readonly shots: Shots;
  readonly sites: Sites;
}

type Of<Type extends Event['type']> = Extract<Event, { type: Type }>;

/** Lighter blows come so thickly that stopping for each would be a stutter. */
const HEAVY_DAMAGE = 15;

function hitSize(by: Harm): number {
  if (by === 'attack' || by === 'boon' || by === 'burst') return 1;
  return by === 'special' ? 1.4 : SLOT_LOOKS[towerOf(by)].shot.hitSize;
}

export class Reactions {
  private readonly effects: Effects;
  private readonly valley: ValleyReactions;

  constructor(private readonly to: Reacting) {
    this.effects = new Effects(to);
    this.valley = new ValleyReactions(to, this.effects);
  }

  answer(event: Event, view: View): void {
    this.answerFight(event, view);
    this.answerHero(event, view);
    this.valley.answer(event, view);
  }

  private answerFight(event: Event, view: View): void {
    const { heroes, sites, lightning } = this.to;
    switch (event.type) {
      case 'swung':
        return heroes.strike(event.seat, 'attack', event.radians);
      case 'cast':
        return this.cast(event, view);
      case 'hit':
        return this.blow(event, event.warded);
      case 'killed':
        return this.killed(event);
      case 'portal-hit':
        sites.stirs.of[event.site].struck = 0;
        return this.blow({ ...event, y: event.y + 1 }, event.shielded);
      case 'slammed':
        return this.effects.burst(
          BURSTS.dust,
          { x: event.x + Math.cos(event.radians) * 2, y: event.y + Math.sin(event.radians) * 2 },
          0.3,
        );
      case 'loosed':
        return this.loosed(event);
      case 'exploded':
        return this.exploded(event);
      case 'arced':
        return lightning.strike(event, event.through);
      case 'blocked':
        return this.effects.burst(BURSTS.clang, event);
      case 'split':
        return this.effects.burst(BURSTS.hatch, event);
      case 'drained':
        this.to.traces.ring(event, 2, LEECH);
        return this.effects.burst(BURSTS.mana, event, 3);
      case 'hurt':
        return this.hurt(event, view);
      case 'building-hit':
        sites.stirs.of[event.site].struck = 0;
        return this.effects.burst(BURSTS.chips, event);
    }
  }

  private answerHero(event: Event, view: View): void {
    const { heroes, traces, jolt, layout } = this.to;
    switch (event.type) {
      case 'deed':
        return this.deed(event, view);
      case 'boon-taken':
        this.effects.burst(token(event.boon, 1.5), heroes.placeOf(event.seat), 8);
        return this.effects.flourish(heroes.placeOf(event.seat), 5, BOON_LOOKS[event.boon].colour);
      case 'hero-raised':
        if (event.seat === view.seat) jolt.flash(MINT, 0.8);
        return this.effects.flourish(heroes.placeOf(event.seat), 6, MINT);
      case 'hero-fell':
        return this.effects.burst(BURSTS.dust, heroes.placeOf(event.seat), 0.3);
      case 'hero-returned':
      case 'travelled':
        if (event.seat === view.seat) jolt.flash(CYAN, 0.8);
        if (event.type === 'travelled') this.effects.flourish(layout.sites[event.from], 5);
        return this.effects.flourish(itemAt(view.heroes, event.seat), 5);
      case 'travel-cut':
        return traces.ring(layout.sites[event.from], 5, WARNING);
    }
  }

  private cast(cast: Of<'cast'>, view: View): void {
    const { heroes, shots, jolt } = this.to;
    heroes.strike(cast.seat, 'special', cast.radians);
    if (cast.seat === view.seat) jolt.shake(0.4);
    const { special, perks } = itemAt(heroes.drawn, cast.seat).kit;
    if (special.shot !== 'shockwave') return this.effects.burst(BURSTS.dust, cast, 0.3);
    shots.cast(cast, cast.radians);
    // An echo has no event of its own.
    if (perks.echoShare > 0) shots.cast(cast, cast.radians, this.to.tables.perking.echoSeconds);
  }

  private loosed({ shot, site, radians }: Of<'loosed'>): void {
    if (!site || shot === 'bolt') return;
    const { muzzle, turret } = SLOT_LOOKS[towerOf(shot)];
    Object.assign(this.to.sites.stirs.of[site], { aim: radians, loosed: 0 });
    if (muzzle) this.effects.burst(BURSTS[muzzle], this.to.layout.sites[site], turret.metres + 2, 0.8);
  }

  private exploded(exploded: Of<'exploded'>): void {
    const { colour, stain, burst, height } = BLASTS[exploded.shot];
    this.to.traces.ring(exploded, exploded.metres * 1.15, colour);
    this.to.traces.stain(exploded, exploded.metres, stain);
    this.effects.burst(BURSTS[burst], exploded, height);
  }

  private deed(deed: Of<'deed'>, view: View): void {
    const { colour, metres, burst, boon, shake } = DEEDS[deed.deed];
    this.to.traces.ring(deed, metres(this.to.tables), colour);
    this.effects.burst(BURSTS[burst], deed);
    if (boon) this.effects.burst(token(boon, 0.9), deed, 5);
    if (deed.seat === view.seat) this.to.jolt.shake(shake);
  }

  private blow(blow: Of<'hit' | 'killed' | 'portal-hit'>, blunted: boolean): void {
    const size = hitSize(blow.by);
    this.effects.burst(blunted ? BURSTS.clang : BURSTS.impact, blow, 1.6, size);
    this.effects.burst(BURSTS.sparks, blow, 1.6, size);
    const colour = blunted ? '#aab3d7' : blow.by === 'special' ? SUNLIGHT : FROST;
    this.effects.number(String(Math.max(1, Math.round(blow.damage))), blow, colour, blunted ? 0.85 : size);
  }

  private killed(killed: Of<'killed'>): void {
    const { enemies, traces, jolt } = this.to;
    const { scale, champion } = ENEMY_LOOKS[killed.enemy];
    traces.stain(killed, scale, NIGHT);
    if (!this.effects.isSeen(killed)) return;
    this.blow(killed, false);
    this.effects.burst(BURSTS.pop, killed, 0.8, scale * 0.8);
    if (killed.by === 'attack' || killed.by === 'special') this.reaped(killed);
    enemies.fallen.add(killed.enemy, killed, killed.radians, scale);
    if (!champion) return;
    this.effects.flourish(killed, 7);
    jolt.stop(0.09);
    jolt.shake(0.7);
  }

  /** A kill names no hero, so it is put down to the one who struck last. */
  private reaped(at: Point): void {
    const hero = this.to.heroes.drawn.reduce((last, other) =>
      other.sinceBlow < last.sinceBlow ? other : last,
    );
    if (hero.kit.perks.hpPerKill > 0) this.effects.burst(BURSTS.mend, hero, 3, 1.5);
    if (hero.kit.perks.manaPerKill > 0) this.effects.burst(BURSTS.mana, at, 2);
  }

  private hurt({ seat, damage }: Of<'hurt'>, view: View): void {
    const { heroes, jolt } = this.to;
    const hero = itemAt(heroes.drawn, seat);
    hero.sinceHurt = 0;
    this.effects.burst(BURSTS.wound, hero);
    if (seat !== view.seat) return;
    this.effects.number(`-${Math.max(1, Math.round(damage))}`, hero, '#ff5a5f', 1.25);
    if (damage >= HEAVY_DAMAGE) jolt.stop(0.06);
    jolt.shake(0.35 + damage / 70);
    jolt.flash(WARNING, 0.6);
  }
}
