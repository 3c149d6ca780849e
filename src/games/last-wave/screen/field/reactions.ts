/** How the picture answers each event. */
import {
  BRIGHT,
  COAL,
  CREAM,
  FIRE,
  SUNLIGHT,
  WARNING,
  WHITE,
  WINE,
} from '../../../../colosseum/cast/palette.ts';
import type { Jolt } from '../../../../kit/jolt.ts';
import { gameOption } from '../../../../kit/settings.ts';
import type { Lightning } from '../../../../kit/three/lightning.ts';
import type { Burst } from '../../../../kit/three/particles.ts';
import type { Traces } from '../../../../kit/three/traces.ts';
import type { Track } from '../../../../kit/three/tracks.ts';
import { isIdOf } from '../../../../sim/ids.ts';
import type { Point } from '../../../../sim/maths.ts';
import { about } from '../../about.ts';
import { enemies as breeds } from '../../content/enemies.ts';
import type { Event } from '../../protocol.ts';
import type { Onlookers } from '../arena/crowd/onlookers.ts';
import { BLAST_LOOKS } from '../looks/effects.ts';
import { ENEMY_LOOKS } from '../looks/enemies.ts';
import { HARM_LOOKS } from '../looks/harms.ts';
import { BURSTS } from './bursts.ts';
import { DamageNumbers, digitMetres } from './damage-numbers.ts';
import type { Pickups } from './pickups.ts';
import type { Arena, PictureId } from './pictures.ts';
import { Rays } from './rays.ts';
import type { SpikePlates } from './spike-plates.ts';
import type { Zones } from './zones.ts';

export interface Reacting {
  readonly arena: Arena;
  readonly jolt: Jolt;
  readonly traces: Traces;
  readonly lightning: Lightning;
  readonly pickups: Pickups;
  readonly zones: Zones;
  readonly onlookers: Onlookers;
  readonly plates: SpikePlates | null;
}

type Of<Type extends Event['type']> = Extract<Event, { type: Type }>;

/** A crowd of hits shows this many sparks in a second; critical hits and a boss's count apart. */
const MOST_SPARKS_A_SECOND = 26;
/** Where a number clears the hero's head. */
const OVERHEAD_METRES = 4.4;

const GUARD_LOOKS = {
  shield: { metres: 1.6, ring: SUNLIGHT, burst: BURSTS.sparks },
  ward: { metres: 0, ring: BRIGHT, burst: BURSTS.glass },
  mirror: { metres: 1.2, ring: WHITE, burst: BURSTS.magic },
};

export class Reactions {
  private allowance = 6;
  private readonly numbers: DamageNumbers;
  private readonly rays: Rays;

  constructor(private readonly to: Reacting) {
    this.numbers = new DamageNumbers(to.arena);
    this.rays = new Rays(to.arena.air);
  }

  draw(elapsedSeconds: number): void {
    this.allowance = Math.min(6, this.allowance + elapsedSeconds * MOST_SPARKS_A_SECOND);
    this.rays.draw(elapsedSeconds);
    this.numbers.draw(elapsedSeconds);
  }

  answer(event: Event, hero: Track): void {
    const { traces, pickups, onlookers } = this.to;
    const feet = { x: hero.x, y: hero.z };
    switch (event.type) {
      case 'hit':
        return this.hit(event, hero);
      case 'killed':
        return this.killed(event);
      case 'blast':
        return this.blast(event);
      case 'impact':
        return this.impact(event);
      case 'lightning':
        return this.to.lightning.strike(event.from, [event.to]);
      case 'hurt':
        return this.hurt(event, hero);
      case 'turret-built':
        return this.burst(BURSTS.pop, event, 0.3);
      case 'shot-cut':
        return this.burst(BURSTS.clang, event);
      case 'evaded':
        return traces.ring(feet, 1.8, WHITE);
      case 'guarded':
        return this.guarded(event, hero);
      case 'triple-cut':
        return this.to.zones.tripleNextCuts();
      case 'beheaded':
        return this.burst(BURSTS.axe, event, 3);
      case 'revived':
        onlookers.cheer(1);
        return this.to.jolt.flash(SUNLIGHT, 0.8);
      case 'treasure-found':
        traces.ring(event, 3, SUNLIGHT);
        return this.burst(BURSTS.dust, event, 0.3, 0.7);
      case 'healed':
        if (event.hp < 2) return;
        this.number(`+${Math.round(event.hp)}`, feet, OVERHEAD_METRES, '#7be495', 1);
        return this.burst(BURSTS.mend, feet);
      case 'collected':
        if (event.pickup === 'gem' || event.pickup === 'coin') pickups.collected(event.pickup, event);
        if (event.pickup === 'treasure') this.looted(event);
        return;
      case 'chest-dropped':
        return this.burst(BURSTS.glory, event);
      case 'levelled':
        traces.ring(feet, 4, BRIGHT);
        return this.burst(BURSTS.glory, feet);
      case 'picked':
        if (event.rarity !== 'legendary') return;
        traces.ring(feet, 9, SUNLIGHT);
        onlookers.cheer(1);
        return this.burst(BURSTS.glory, feet, 1.5, 2);
      case 'king-roared':
      case 'king-stunned':
        return onlookers.cheer(1);
      case 'wave-started':
        return onlookers.cheer(0.7);
      case 'wave-cleared':
      case 'won':
        onlookers.cheer(1);
        return this.burst(BURSTS.petals, feet, 2);
      case 'fell':
        onlookers.cheer(1);
        return this.to.jolt.shake(1);
    }
  }

  private burst(burst: Burst<PictureId>, { x, y }: Point, height = 0.9, size = 1): void {
    this.to.arena.particles.burst(burst, x, height, y, size);
  }

  private number(figures: string, { x, y }: Point, height: number, colour: string, size: number): void {
    const { arena } = this.to;
    arena.particles.number(figures, x, height, y - 0.5, colour, size * digitMetres(arena));
  }

  private hit(hit: Of<'hit'>, hero: Track): void {
    const { critical, blocked, enemy, by } = hit;
    if (!this.to.arena.camera.sees(hit.x, 1, hit.y, 0)) return;
    if (gameOption(about, 'damage-numbers')) this.numbers.add(hit, hero);
    const own = isIdOf(HARM_LOOKS, by) ? HARM_LOOKS[by].hit : undefined;
    if (own?.ray) this.rays.add({ x: hero.x, y: hero.z }, hit, own.ray);
    if (this.allowance < (critical || breeds[enemy].rank === 'boss' ? -2 : 1)) return;
    this.allowance--;
    const size = critical ? 1.4 : 1;
    const { scale } = ENEMY_LOOKS[enemy];
    const at = {
      x: hit.x - Math.cos(hit.radians) * 0.4 * scale,
      y: hit.y - Math.sin(hit.radians) * 0.4 * scale,
    };
    if (own) return this.burst(own.burst, at, scale, size);
    if (!blocked) this.burst(BURSTS.impact, at, scale, size);
    this.burst(BURSTS.impactCore, at, scale, size);
    this.burst(blocked ? BURSTS.clang : BURSTS.sparks, at, scale, size);
  }

  private guarded({ by, radians }: Of<'guarded'>, hero: Track): void {
    const { metres, ring, burst } = GUARD_LOOKS[by];
    const at = { x: hero.x - Math.cos(radians) * metres, y: hero.z - Math.sin(radians) * metres };
    this.to.traces.ring(at, 2.8 - metres, ring);
    this.burst(burst, at, 1, 1.4);
  }

  private looted(loot: Of<'collected'>): void {
    this.to.pickups.collected('coin', loot);
    this.burst(BURSTS.glory, loot);
    this.burst(BURSTS.coins, loot);
    this.number(`+${Math.round(loot.worth)}`, loot, OVERHEAD_METRES, SUNLIGHT, 1.2);
  }

  private killed(killed: Of<'killed'>): void {
    const { traces, jolt, onlookers } = this.to;
    const { scale } = ENEMY_LOOKS[killed.enemy];
    traces.stain(killed, scale * 0.85, WINE);
    this.burst(BURSTS.pop, killed, 0.5, scale);
    if (!killed.elite) return;
    traces.ring(killed, 4 * scale, SUNLIGHT);
    this.burst(BURSTS.glory, killed, 1, scale);
    jolt.stop(0.09);
    jolt.shake(0.7);
    onlookers.cheer(1);
  }

  private blast(blast: Of<'blast'>): void {
    const look = BLAST_LOOKS[blast.by];
    if (!look) return;
    const { ring, burst, scorches } = look;
    if (ring) this.to.traces.ring(blast, blast.metres, ring);
    this.burst(burst, blast, 0.6, Math.sqrt(blast.metres));
    if (scorches) this.to.traces.stain(blast, blast.metres * 0.8, COAL);
    if (isIdOf(HARM_LOOKS, blast.by)) this.to.jolt.shake(HARM_LOOKS[blast.by].shake ?? 0);
  }

  private impact(impact: Of<'impact'>): void {
    if (isIdOf(breeds, impact.by)) return;
    const { traces, plates } = this.to;
    const fiery = impact.by === 'geysers' || impact.by === 'spite';
    traces.ring(impact, impact.metres, fiery ? FIRE : CREAM);
    if (impact.by === 'spikes') return plates?.spring(impact);
    traces.stain(impact, impact.metres * 0.9, COAL);
    if (fiery) return this.burst(impact.by === 'geysers' ? BURSTS.geyser : BURSTS.blaze, impact, 0.3, 1.4);
    this.burst(BURSTS.dust, impact, 0.3, impact.metres * 0.5);
  }

  private hurt({ damage }: Of<'hurt'>, hero: Track): void {
    const { jolt } = this.to;
    const feet = { x: hero.x, y: hero.z };
    hero.flinch = 1;
    this.burst(BURSTS.wound, feet, 1.2);
    this.number(`-${Math.max(1, Math.round(damage))}`, feet, OVERHEAD_METRES, '#ff5a5f', 1.5);
    jolt.stop(0.06);
    jolt.shake(0.45 + damage / 60);
    jolt.flash(WARNING, 0.7);
  }
}
