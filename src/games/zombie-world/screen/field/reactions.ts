/** What the picture does about each event. */
import { formatNumber } from '../../../../kit/i18n.ts';
import { settings } from '../../../../kit/settings.ts';
import { contentText } from '../../../../locales/generated/zombie-world/content.ts';
import type { Point } from '../../../../sim/maths.ts';
import { SEGMENT_WIDTH, TOWER, wallY } from '../../content/field.ts';
import type { Tables } from '../../content/tables.ts';
import type { Event } from '../../protocol.ts';
import { ALARM, BRASS, CREAM, CYAN, FIRELIGHT, HAZES, HEALTHY, WITCHLIGHT } from '../art/palette.ts';
import { WEAPON_LOOKS } from '../looks/weapons.ts';
import type { Effects } from './effects.ts';
import {
  blast,
  comeApart,
  flightToCounter,
  impact,
  lightning,
  scorch,
  shockwave,
  splat,
  stuckShaft,
} from './flourishes.ts';
import type { Horde } from './horde.ts';
import { hitLook, LINGERING_LOOKS, PICKUP_LOOK, TOWER_HIT_LOOK, wallHitLook } from './notice-looks.ts';
import type { Outpost } from './outpost.ts';
import { BRICKS, CASING, CLODS, DUST, fireball, glints, shards, smoke, SOOT, sparks } from './sprays.ts';
import { segmentMiddle, type Walls } from './walls.ts';

/** The parts of the picture that events act on. */
export interface Troupe {
  readonly effects: Effects;
  readonly horde: Horde;
  readonly walls: Walls;
  readonly outpost: Outpost;
  readonly tables: Tables;
  readonly isSiege: boolean;
}

type Of<Type extends Event['type']> = Extract<Event, { type: Type }>;

/** A zombie at least this wide is an elite, whose death jolts the picture. */
const ELITE_RADIUS = 26;
const MOST_BOMB_BLASTS = 10;

const above = ({ x, y }: Point, pixels: number): Point => ({ x, y: y - pixels });

function fired({ effects, outpost }: Troupe, { weapon, radians }: Of<'fired'>): void {
  const { flashes } = settings.value;
  if (weapon === 'sentry') return outpost.fireSentry(radians, flashes);
  const { held, shot } = WEAPON_LOOKS[weapon];
  const usesPowder = shot.kind === 'bullet';
  outpost.fire(held.kickPixels, usesPowder && flashes);
  if (usesPowder) effects.debris.burst(CASING, { ...TOWER, height: 30, radians: 0 });
}

function landed({ effects }: Troupe, event: Of<'landed'>): void {
  const { shot } = WEAPON_LOOKS[event.weapon];
  effects.debris.burst(CLODS, { x: event.x, y: event.y }, 3);
  if (shot.kind === 'shaft') effects.marks.add(stuckShaft(event, event.radians, shot.draw));
}

function hit({ effects, horde, isSiege }: Troupe, event: Of<'hit'>): void {
  const actor = horde.find(event.id);
  const lingering = LINGERING_LOOKS[event.by];
  if (actor?.isOfSwarm && event.damage >= actor.seen.hp) return;
  // A Siege's fires burn a whole crowd, which would be lost under its own numbers.
  if (lingering && isSiege) return;
  // On the largest it stays on the chest, clear of the health bar.
  const radius = actor?.seen.radius ?? 20;
  const top = above(event, radius < ELITE_RADIUS ? radius + 8 : -10);
  effects.notices.addToll(
    { victim: event.id, damage: event.damage },
    top,
    lingering ?? hitLook(event.damage),
  );
  if (lingering) return;
  const source = {
    x: event.x,
    y: event.y + 16,
    height: 16,
    radians: event.radians - Math.PI / 2,
    fanRadians: 2.4,
  };
  actor?.strike(event.radians, settings.value.flashes);
  effects.bursts.add(impact(event, 0.8 + Math.min(event.damage, 6) * 0.12));
  effects.sparks.burst(sparks(CREAM), source, 3);
  if (actor) effects.sparks.burst(shards(actor.puppet.colour), source, 3);
}

/** A swarm dies by the dozen, so each death is brief. */
function popped(effects: Effects, event: Of<'killed'>, feet: Point, colour: string): void {
  effects.marks.add(splat(feet, 1, colour));
  effects.bursts.add(impact(event, 1.2));
  effects.sparks.burst(shards(colour), { ...feet, height: 14 }, 3);
}

function killed({ effects, horde, tables }: Troupe, event: Of<'killed'>): void {
  const actor = horde.find(event.id);
  const { boss, radius: usualRadius } = tables.zombies[event.zombie];
  const radius = actor?.seen.radius ?? usualRadius;
  const colour = event.golden ? BRASS : (actor?.puppet.colour ?? HEALTHY);
  const feet = above(event, -radius);
  if (actor?.isOfSwarm) return popped(effects, event, feet, colour);
  if (actor && !settings.value.reducedMotion) comeApart(effects, actor);
  effects.marks.add(splat(feet, radius / 20, colour));
  effects.sparks.burst(shards(colour), { ...feet, height: radius, radius: radius / 2 }, radius * 0.6);
  effects.bursts.add(shockwave(event, radius * 1.8, colour, 0.26));
  if (event.golden) effects.sparks.burst(sparks(BRASS), event, 14);
  if (event.points > 0) {
    effects.notices.add(
      `+${formatNumber(event.points)}`,
      above(event, -14),
      { size: boss ? 34 : 21, colour: BRASS },
      1,
    );
  }
  if (radius < ELITE_RADIUS) return;
  effects.jolt.stop(boss ? 0.1 : 0.06);
  effects.jolt.shake(boss ? 1 : 0.5);
  effects.debris.burst(DUST, feet, radius / 4);
}

function exploded({ effects, horde }: Troupe, event: Of<'exploded'>): void {
  const { by } = event;
  if (by === 'bomb') {
    effects.jolt.flash(CREAM, 0.6);
    effects.jolt.shake(1);
    effects.bursts.add(shockwave(event, event.radius * 1.4, FIRELIGHT, 0.6));
    effects.sparks.burst(fireball(FIRELIGHT), event, 20);
    for (const { place } of horde.actors.slice(-MOST_BOMB_BLASTS)) effects.bursts.add(blast(place, 40));
  } else if (by === 'steam') {
    effects.sparks.burst(smoke(HAZES.white), { x: TOWER.x, y: wallY(TOWER.x), radius: 200 }, 44);
  } else {
    effects.bursts.add(shockwave(event, event.radius, HAZES.blast));
    effects.marks.add(scorch(event, event.radius * 1.1));
    effects.bursts.add(blast(event, by === 'molotov' ? event.radius / 2 : event.radius));
    effects.sparks.burst(sparks(BRASS), event, 10);
    effects.debris.burst(SOOT, { x: event.x, y: event.y, radius: 24 }, 8);
    effects.debris.burst(CLODS, event, 6);
  }
}

function wallHit({ effects, walls }: Troupe, { segment, damage, heavy, x }: Of<'wall-hit'>): void {
  const at = { x, y: wallY(x) };
  if (damage === 0) return effects.sparks.burst(sparks(CYAN), above(at, 20), 8);
  if (!settings.value.reducedMotion) walls.shudder(segment);
  effects.debris.burst(BRICKS, { x, y: at.y + 26, height: 26 }, heavy ? 12 : 3);
  effects.debris.burst(DUST, at, heavy ? 6 : 1);
  effects.notices.addToll({ victim: `wall ${segment}`, damage }, above(at, -16), wallHitLook(heavy));
  if (!heavy) return;
  effects.bursts.add(impact(at, 2));
  effects.jolt.shake(0.65);
}

function collapse({ effects }: Troupe, place: Point, bricks: number): void {
  const source = { x: place.x, y: place.y + 14, height: 14, radius: SEGMENT_WIDTH / 3 };
  effects.debris.burst(BRICKS, source, bricks);
  effects.debris.burst(DUST, source, bricks / 2);
  effects.jolt.stop(0.08);
  effects.jolt.shake(0.9);
}

function towerHit({ effects, outpost }: Troupe, event: Of<'tower-hit'>): void {
  if (!settings.value.reducedMotion) outpost.strike();
  effects.debris.burst(BRICKS, { ...TOWER, height: 10 }, 4);
  effects.notices.addToll({ victim: 'tower', damage: event.damage }, above(TOWER, -14), TOWER_HIT_LOOK);
  effects.jolt.shake(0.45 + event.damage * 0.04);
  effects.jolt.flash(ALARM, 0.14);
  if (event.damage >= 5) effects.jolt.stop(0.05);
}

function mend({ effects }: Troupe, { x, y }: Point, colour: string): void {
  effects.sparks.burst(glints(colour), { x, y, radius: 50 }, 16);
  effects.bursts.add(shockwave({ x, y }, 60, colour, 0.5));
}

export function react(troupe: Troupe, event: Event): void {
  const { effects, horde, tables } = troupe;
  switch (event.type) {
    case 'fired':
      return fired(troupe, event);
    case 'hit':
      return hit(troupe, event);
    case 'killed':
      return killed(troupe, event);
    case 'exploded':
      return exploded(troupe, event);
    case 'wall-hit':
      return wallHit(troupe, event);
    case 'tower-hit':
      return towerHit(troupe, event);
    case 'breached':
      return collapse(troupe, segmentMiddle(event.segment), 26);
    case 'tower-fell':
      effects.bursts.add(blast(TOWER, 90));
      return collapse(troupe, TOWER, 50);
    case 'rebuilt':
    case 'mended':
      return mend(troupe, segmentMiddle(event.segment), HEALTHY);
    case 'used':
      return event.item === 'medkit' ? mend(troupe, TOWER, HEALTHY) : undefined;
    case 'upgraded':
      return mend(troupe, TOWER, BRASS);
    case 'lightning':
      return effects.bursts.add(lightning(event.from, event.to));
    case 'landed':
      return landed(troupe, event);
    case 'rose': {
      const { radius, boss } = tables.zombies[event.zombie];
      // A Siege raises them by the score, and often in a fog that should hide them.
      if (troupe.isSiege) return effects.debris.burst(CLODS, above(event, -radius), boss ? 16 : 1);
      effects.marks.add(scorch(above(event, -radius), radius * 1.3, 4));
      return effects.debris.burst(CLODS, above(event, -radius), radius / 3);
    }
    case 'summoned':
      horde.find(event.id)?.summon();
      return effects.bursts.add(shockwave(event, 100, ALARM, 0.6));
    case 'fled':
      return effects.sparks.burst(smoke(WITCHLIGHT), event, 8);
    case 'taken':
      effects.notices.add(contentText().items[event.item].name, above(event, 24), PICKUP_LOOK, 1);
      effects.sparks.burst(sparks(CYAN), event, 7);
      return effects.flights.add(flightToCounter(event.item, event));
    default:
      return;
  }
}
