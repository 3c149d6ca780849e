/** One turn's blows, whoever strikes: hit, evasion, critical, defence, block, and what comes back. */
import { chance, uniform } from '../../../sim/random.ts';
import type { MoveId } from '../content/moves.ts';
import type { SkillId } from '../content/skills.ts';
import type { Entry } from '../protocol.ts';
import { note } from './log.ts';
import type { Fight, Fighter, Ring, Sheet } from './state.ts';
import { heal, wound } from './vitals.ts';

type Result = Extract<Entry, { type: 'attack' }>['result'];

export interface Blows {
  /** Each hit's share of attack, or of spell if it is magic. */
  power: number;
  hits: number;
  magic: boolean;
  skill: SkillId | null;
  move: MoveId | null;
}

interface StrikingRing extends Ring {
  /** A trial has the last word on what each hit deals. */
  settle?(damage: number, blows: Blows): number;
}

/** The share of a blow that gets past armour or ward. */
function getsThrough(striker: Sheet, target: Sheet, magic: boolean): number {
  return 1 - (magic ? target.resist : target.soak) * (1 - striker.pierce);
}

/** What the striker's traits make of this moment. */
function edgeOf({ tables }: Ring, fight: Fight, striker: Fighter): number {
  const { hp, sheet } = striker;
  const { rageBelow, momentumRounds } = tables.combat;
  let edge = 1 + sheet.momentum * Math.min(fight.round - 1, momentumRounds);
  if (fight.round === 1) edge += sheet.ambush;
  if (hp < sheet.maxHp * rageBelow) edge += sheet.rage;
  if (fight.foe.rank !== 'common') edge += sheet.slayer;
  if (fight.studied && striker !== fight.body) edge += tables.lore.studiedEdge;
  return edge;
}

function answerBlows(
  ring: Ring,
  fight: Fight,
  striker: Fighter,
  target: Fighter,
  damage: number,
  blocked: boolean,
): void {
  const { sheet } = target;
  heal(striker, damage * striker.sheet.leech);
  if (target.hp === 0) return;
  wound(ring, fight, striker, Math.round(damage * sheet.thorns));
  if (!blocked || sheet.counter === 0) return;
  const amount = Math.round(sheet.attack * sheet.counter);
  note(ring, { type: 'trait', foe: fight.foe.id, figure: 'counter', amount });
  wound(ring, fight, striker, amount);
}

/** Returns the damage done. */
export function strike(
  ring: StrikingRing,
  fight: Fight,
  striker: Fighter,
  target: Fighter,
  blows: Blows,
): number {
  const { random } = ring.state;
  const { spread, blockShare } = ring.tables.combat;
  const { sheet, sway } = striker;
  const { magic, skill, move } = blows;
  const foe = fight.foe.id;
  if (striker.blows++ === 0 && target.sheet.flicker > 0 && chance(random, target.sheet.flicker)) {
    note(ring, { type: 'trait', foe, figure: 'flicker', amount: 0 });
    return 0;
  }

  const swayed = Math.max(0, sway.dealt) * Math.max(0, target.sway.taken);
  const whole =
    (magic ? sheet.spell : sheet.attack) *
    blows.power *
    edgeOf(ring, fight, striker) *
    swayed *
    getsThrough(sheet, target.sheet, magic);
  const each = ring.settle ? ring.settle(whole, blows) : whole;
  let sum = 0;
  let result: Result = 'missed';
  for (let hit = 0; hit < blows.hits; hit++) {
    if (!chance(random, sheet.hit - sway.miss)) continue;
    if (chance(random, target.sheet.evasion + target.sway.dodge)) {
      if (result === 'missed') result = 'evaded';
      continue;
    }
    let force = uniform(random, 1 - spread, 1 + spread);
    if (chance(random, sheet.crit)) {
      force *= 1 + sheet.critDamage;
      result = 'crit';
    } else if (target.sheet.block > 0 && chance(random, target.sheet.block)) {
      force *= 1 - blockShare;
      if (result !== 'crit') result = 'blocked';
    } else if (result === 'missed' || result === 'evaded') {
      result = 'hit';
    }
    sum += each * force;
  }

  const damage = Math.ceil(sum);
  const hp = Math.max(0, target.hp - damage);
  if (target === fight.body) {
    note(ring, { type: 'attack', foe, skill, result, damage, magic, hp });
  } else {
    note(ring, { type: 'hurt', foe, move, result, damage, magic, hp });
    fight.troubles.critDamage = result === 'crit' ? damage : 0;
  }
  wound(ring, fight, target, damage);
  answerBlows(ring, fight, striker, target, damage, result === 'blocked');
  return damage;
}
