/** What a wave's relics do in the tomb. The rules play it for real, and a bot on a copy of what it sees. */
import { idsOf, itemAt } from '../../sim/ids.ts';
import { NO_PERKS, PRISM_KINDS, type CharmId, type Perks } from './content/charms.ts';
import { MOST_STEPS, type Act } from './content/guardians.ts';
import { RELIC_IDS, type RelicId, type YieldId } from './content/relics.ts';
import type { Tables } from './content/tables.ts';
import { TALLY, worthOf, type Haul } from './protocol-haul.ts';
import type { Beat, Harm } from './protocol-script.ts';
import { farthestOf, nearestOf, type Guardian, type Tomb } from './protocol-view.ts';

/** One move's fight. A slain guardian stays in the tomb's list, with no health, until the move is over. */
export interface Fight {
  readonly tomb: Tomb;
  readonly tables: Tables;
  readonly perks: Perks;
  /** Kinds, or -1. */
  readonly favoured: number;
  readonly lastMatched: number;
  readonly script: Beat[] | null;
  /** So far in this move: the damage to each lane, a bit for each kind cleared, and the charms that work only once. */
  readonly dealt: number[];
  kinds: number;
  hasPushed: boolean;
  hasShone: boolean;
}

export function perksOf(tables: Tables, charms: readonly CharmId[]): Perks {
  const perks = { ...NO_PERKS };
  for (const id of charms)
    for (const perk of idsOf(tables.charms[id])) perks[perk] += tables.charms[id][perk] ?? 0;
  return perks;
}

export function newFight(
  {
    tables,
    perks,
    favoured,
    lastMatched,
    script,
  }: Pick<Fight, 'tables' | 'perks' | 'favoured' | 'lastMatched' | 'script'>,
  tomb: Tomb,
): Fight {
  return {
    tomb,
    tables,
    perks,
    favoured,
    lastMatched,
    script,
    dealt: [0, 0, 0],
    kinds: 0,
    hasPushed: false,
    hasShone: false,
  };
}

/** A perk's figure times `amount`. If that comes to anything, the script credits its charm. */
export function byPerk({ perks, script, tomb, tables }: Fight, perk: keyof Perks, amount = 1): number {
  if (amount === 0) return 0;
  const figure = perks[perk] * amount;
  const charm = script && figure !== 0 && tomb.charms.find((id) => tables.charms[id][perk]);
  if (charm && !script.some((beat) => beat.type === 'charmed' && beat.charm === charm))
    script.push({ type: 'charmed', charm });
  return figure;
}

/** The row of what a guardian is about to do. */
export function actOf(tables: Tables, { kind, act }: Guardian): Act {
  const { acts } = tables.guardians[kind];
  return acts.find((one) => one.act === act) ?? itemAt(acts, 0);
}

export function wound(fight: Fight, guardian: Guardian, harm: Harm, amount: number, resisted = false): void {
  const damage = Math.round(amount);
  if (guardian.hp <= 0 || (damage === 0 && !resisted)) return;
  guardian.hp = Math.max(0, guardian.hp - damage);
  fight.dealt[guardian.lane] = (fight.dealt[guardian.lane] ?? 0) + damage;
  fight.script?.push({ type: 'struck', id: guardian.id, harm, damage, resisted, hp: guardian.hp });
  if (guardian.hp === 0) fight.script?.push({ type: 'slain', id: guardian.id, kind: guardian.kind });
}

/** Answers with the part of the blow that was left over. */
function hit(
  fight: Fight,
  guardian: Guardian,
  harm: 'strike' | 'shot' | 'hex',
  blow: number,
  blasts: number,
): number {
  const row = fight.tables.guardians[guardian.kind];
  const share = row.takes[harm] * (blasts > 0 ? 1 : row.takesUnblasted);
  const damage = Math.max(0, blow * share - (harm === 'hex' ? 0 : row.armour));
  const spare = damage - guardian.hp;
  wound(fight, guardian, harm, damage, damage < blow);
  return spare >= 1 ? spare / share : 0;
}

function push({ script }: Fight, guardian: Guardian, steps: number): void {
  if (guardian.hp <= 0 || Math.min(MOST_STEPS, steps) <= guardian.steps) return;
  guardian.steps = Math.min(MOST_STEPS, steps);
  script?.push({ type: 'pushed', id: guardian.id, steps: guardian.steps });
}

/** The shield takes what it can, unless the blow `passes` it. Answers with what it stopped. */
export function hurtHero({ tomb, script }: Fight, by: number | null, amount: number, passes = false): number {
  const blocked = passes ? 0 : Math.min(tomb.shield, amount);
  const damage = Math.min(tomb.hp, amount - blocked);
  tomb.shield -= blocked;
  tomb.hp -= damage;
  script?.push({ type: 'hurt', by, damage, blocked });
  return blocked;
}

/** What is left of a killing strike or shot goes on to the next guardian. Thorns never kill. */
function strike(fight: Fight, blow: number, blasts: number): void {
  const { tomb, tables } = fight;
  for (let left = blow, target; left > 0 && (target = nearestOf(tomb.guardians));) {
    left = hit(fight, target, 'strike', left, blasts);
    const thorns = Math.min(tables.guardians[target.kind].thorns, tomb.hp + tomb.shield - 1);
    if (thorns > 0 && target.hp > 0) hurtHero(fight, target.id, thorns);
  }
}

function shoot(fight: Fight, blow: number, blasts: number): void {
  for (let left = blow, target; left > 0 && (target = farthestOf(fight.tomb.guardians));) {
    left = hit(fight, target, 'shot', left, blasts);
    if (fight.hasPushed || target.hp <= 0) continue;
    fight.hasPushed = true;
    push(fight, target, target.steps + Math.round(byPerk(fight, 'shotPush')));
  }
}

function hex(fight: Fight, blow: number, blasts: number): void {
  for (const guardian of fight.tomb.guardians) if (guardian.hp > 0) hit(fight, guardian, 'hex', blow, blasts);
}

/** Answers with what there was no room for. */
export function gain(
  { tomb, script }: Pick<Fight, 'tomb' | 'script'>,
  what: 'shield' | 'heal' | 'gold',
  wanted: number,
  relic: RelicId | null = null,
): number {
  const room =
    what === 'gold' ? Infinity : what === 'heal' ? tomb.mostHp - tomb.hp : tomb.mostShield - tomb.shield;
  const amount = Math.max(0, Math.min(room, Math.round(wanted)));
  if (what === 'heal') tomb.hp += amount;
  else tomb[what] += amount;
  if (amount > 0) script?.push({ type: 'gained', gain: what, amount, relic });
  return Math.round(wanted) - amount;
}

/** How many relics of a kind the wave counts as, with charms and twists. */
function strengthOf(fight: Fight, haul: Haul, kind: number): number {
  const count = haul.counting[kind] ?? 0;
  const charmed =
    byPerk(fight, 'perWave', count * haul.wave) +
    byPerk(fight, 'upright', haul.upright[kind]) +
    byPerk(fight, 'low', haul.low[kind]) +
    byPerk(fight, 'blasted', haul.blasted[kind]) +
    byPerk(fight, 'repeated', kind === fight.lastMatched ? count : 0);
  return (count + charmed) * worthOf(fight.tables, haul, kind, fight.favoured);
}

function mightOf(fight: Fight): number {
  const { tomb, perks } = fight;
  return (
    1 +
    tomb.sharpness +
    perks.damage +
    byPerk(fight, 'damagePerShield', tomb.shield) +
    byPerk(fight, 'damagePerGold', tomb.gold) +
    byPerk(fight, 'damageWounded', Number(tomb.hp * 2 <= tomb.mostHp))
  );
}

/** `byPower` is the first wave of a hero's power. */
export function fightWave(fight: Fight, haul: Haul, byPower: boolean): void {
  const { tomb, tables } = fight;
  const given: Record<YieldId, number> = { strike: 0, shot: 0, hex: 0, shield: 0, gold: 0, heal: 0 };
  let spareHeal = 0;
  for (let kind = 0; kind < RELIC_IDS.length; kind++) {
    if (haul.counting[kind] === 0) continue;
    const relic = itemAt(RELIC_IDS, kind);
    const { gives, amount } = tables.relics[relic];
    const yielded = amount * strengthOf(fight, haul, kind);
    given[gives] += yielded;
    fight.kinds |= 1 << kind;
    if (gives === 'heal') spareHeal += gain(fight, gives, yielded, relic);
    else if (gives === 'shield' || gives === 'gold') gain(fight, gives, yielded, relic);
  }
  gain(fight, 'gold', (haul.tally[TALLY.chest] ?? 0) * tables.tomb.chestGold);
  const shines =
    fight.perks.prismHex > 0 &&
    !fight.hasShone &&
    RELIC_IDS.filter((_, kind) => (fight.kinds >> kind) & 1).length >= PRISM_KINDS;
  fight.hasShone ||= shines;
  const striking =
    given.strike +
    byPerk(fight, 'strikePerShield', given.shield) +
    byPerk(fight, 'strikePerGold', given.gold) +
    byPerk(fight, 'strikePerSpecial', haul.made) +
    byPerk(fight, 'strikePerObstacle', haul.broken);
  const hexing =
    given.hex +
    byPerk(fight, 'hexPerSpareHeal', spareHeal) +
    byPerk(fight, 'prismHex', Number(shines)) +
    byPerk(fight, 'powerHex', Number(byPower));
  const might = striking + given.shot + hexing > 0 ? mightOf(fight) : 1;
  if (hexing > 0) hex(fight, hexing * might, haul.blasts);
  strike(fight, striking * might, haul.blasts);
  shoot(fight, given.shot * might, haul.blasts);
  for (const guardian of tomb.guardians) {
    if (guardian.hp <= 0) continue;
    guardian.poison += Math.round(byPerk(fight, 'poison', given.hex));
    if (!guardian.riddle) continue;
    const answers = itemAt(haul.counting, RELIC_IDS.indexOf(guardian.riddle));
    if (answers > 0)
      wound(
        fight,
        guardian,
        'riddle',
        answers * tables.guardians[guardian.kind].riddleDamage * mightOf(fight),
      );
  }
}

/** Once the board is still: poison works, and each guardian flinches or regrows. */
export function endFight(fight: Fight): void {
  for (const guardian of fight.tomb.guardians) {
    wound(fight, guardian, 'poison', guardian.poison);
    guardian.poison = Math.max(0, guardian.poison - 1);
    const { flinchShare, regrows } = fight.tables.guardians[guardian.kind];
    const dealt = fight.dealt[guardian.lane] ?? 0;
    if (flinchShare > 0 && dealt >= flinchShare * guardian.mostHp)
      push(fight, guardian, actOf(fight.tables, guardian).steps + 1);
    if (dealt === 0) mend(fight, guardian, regrows);
  }
}

export function mend({ script }: Fight, guardian: Guardian, wanted: number): void {
  const amount = Math.min(wanted, guardian.mostHp - guardian.hp);
  if (amount <= 0 || guardian.hp <= 0) return;
  guardian.hp += amount;
  script?.push({ type: 'mended', id: guardian.id, amount, hp: guardian.hp });
}
