/** What a bot expects a shot to do, with the gun's part and tonight's conditions. */
import { isIdOf } from '../../../sim/ids.ts';
import { distance } from '../../../sim/maths.ts';
import type { PartRow } from '../content/parts.ts';
import type { Tables } from '../content/tables.ts';
import { figuresAt } from '../content/upgrades.ts';
import { hasTrait, isUpgraded, type WeaponId } from '../content/weapons.ts';
import { TRAIT } from '../protocol-field.ts';
import type { Eyes, Target } from './eyes.ts';

export interface Prospect {
  /** To the target, and to others beside it. */
  damage: number;
  splash: number;
  /** The string is to be held until it is primed, the scope held, or the bolt burst. */
  holds: boolean;
  scopes: boolean;
  bursts: boolean;
}

/** A fire or a burst is kept for a crowd of this many more. */
const CROWD = 2;

export function partOf({ view }: Eyes, weapon: WeaponId, { parts }: Tables): PartRow {
  const { part } = view.guns[weapon];
  return part ? parts[part] : { gun: weapon };
}

function damageTimes({ view }: Eyes, target: Target, weapon: WeaponId, tables: Tables): number {
  const { bosses, bossFight, conditions, survivors } = tables;
  let times = target.traits & TRAIT.spotted ? (survivors.lookout.spots?.damageTimes ?? 1) : 1;
  if (target.traits & TRAIT.door && !view.guns[weapon].arcs && !hasTrait(weapon, 'pierces'))
    times *= conditions.doors.doors?.damageTimes ?? 1;
  if (!view.siege || !isIdOf(bosses, target.type) || target.doing === 'staggered') return times;
  if (target.doing !== 'exposed') return times * bossFight.guardedTimes;
  return bosses[target.type].suits === weapon ? times * bossFight.suitedTimes : times;
}

function inLineWith({ targets }: Eyes, target: Target, withinPixels: number): Target[] {
  const { radians, pixels } = target;
  return targets.filter(
    (other) =>
      other !== target &&
      Math.abs(other.radians - radians) * other.pixels < other.radius &&
      Math.abs(other.pixels - pixels) < withinPixels,
  );
}

function around({ targets }: Eyes, target: Target, radius: number): Target[] {
  return targets.filter((other) => other !== target && distance(other, target) < radius);
}

export function foresee(eyes: Eyes, target: Target, weapon: WeaponId, tables: Tables): Prospect {
  const { guns, upgrades, ranks } = eyes.view;
  const gun = guns[weapon];
  const { hold, hotSwap, nightScope, detonator, scatter, mostHits, ...part } = partOf(eyes, weapon, tables);
  const isDeadeye = isUpgraded(weapon, 'deadeye', upgrades);
  const scoped = isDeadeye
    ? figuresAt(tables, 'deadeye', ranks.deadeye).damageTimes
    : (nightScope?.damageTimes ?? 1);
  const hot = hotSwap && gun.primed ? hotSwap.damageTimes : 1;
  const blow = tables.weapons[weapon].damage * (part.damageTimes ?? 1) * scoped * hot;
  const damage = blow * damageTimes(eyes, target, weapon, tables);
  const harm = (others: Target[], each: number): number =>
    others.reduce((total, { hp }) => total + Math.min(hp, each), 0);
  const skewered = eyes.view.siege ? tables.siege.skewers[weapon]?.hits : undefined;
  const inLine = (hits: number): Target[] =>
    hits > 1
      ? inLineWith(eyes, target, gun.arcs ? tables.shots.lowPixels * 0.7 : Infinity).slice(0, hits - 1)
      : [];
  const splash = harm(inLine(mostHits ?? skewered ?? (hasTrait(weapon, 'pierces') ? Infinity : 1)), blow);
  const plain = { damage, splash, holds: false, scopes: scoped > 1, bursts: false };

  if (hold?.ignites) {
    const { radius, seconds, damagePerSecond } = tables.items.molotov;
    const crowd = around(eyes, target, radius);
    const isAlight = eyes.field.fires.some((fire) => distance(fire, target) < radius);
    if (crowd.length < CROWD || isAlight || gun.ammo < hold.rounds) return plain;
    return { ...plain, holds: true, splash: harm(crowd, (seconds * damagePerSecond) / 2) };
  }
  if (hold) {
    const held = {
      holds: true,
      damage: damage * hold.damageTimes,
      splash: harm(inLine(hold.hits), blow * hold.damageTimes),
    };
    return target.hp > damage || held.splash > splash ? { ...plain, ...held } : plain;
  }
  if (detonator) {
    const crowd = around(eyes, target, detonator.radius);
    return harm(crowd, detonator.damage) <= splash + CROWD
      ? plain
      : { ...plain, bursts: true, damage: detonator.damage, splash: harm(crowd, detonator.damage) };
  }
  if (scatter) return { ...plain, damage: damage * Math.min(scatter.rounds, 500 / target.pixels) };
  if (isUpgraded(weapon, 'powder-bolts', upgrades)) {
    const powder = figuresAt(tables, 'powder-bolts', ranks['powder-bolts']);
    return { ...plain, splash: harm(around(eyes, target, powder.radius), powder.damage) };
  }
  return plain;
}
