/** A fighter's figures, with perks and twists laid on. The rules, the machine, the bots and the screen all read these. */
import { byId } from '../../sim/ids.ts';
import { clamp } from '../../sim/maths.ts';
import { MOVE_IDS, type Move, type MoveId, type MoveKind } from './content/moves.ts';
import { TICKS_PER_SECOND, type Tables } from './content/tables.ts';
import { TRAIT_IDS, type Traits } from './content/traits.ts';
import type { Loadout } from './protocol-view.ts';

export interface KitMove extends Move {
  readonly id: MoveId;
  readonly windUpTicks: number;
  readonly activeTicks: number;
  readonly recoveryTicks: number;
  readonly cooldownTicks: number;
  /** Before the victim's defence. */
  readonly damage: number;
  /** The widest gap between two middles from which it lands on a fighter who stands still. */
  readonly rangeMetres: number;
}

export interface Kit {
  readonly mostHp: number;
  readonly metresPerSecond: number;
  /** What defence and perks leave of a blow. */
  readonly takenFactor: number;
  /** The part of a heavy blow that comes through the guard. */
  readonly breachShare: number;
  /** 0 for a fighter who cannot parry. */
  readonly parryTicks: number;
  readonly traits: Traits;
  /** What each button starts. */
  readonly buttons: Readonly<Record<MoveKind, KitMove>>;
  readonly moves: Readonly<Record<MoveId, KitMove>>;
}

export const ticksOf = (seconds: number): number => Math.round(seconds * TICKS_PER_SECOND);

const LEAST_FACTOR = 0.1;
/** However many costs are added up, something is left. */
export const factorOf = (share: number): number => Math.max(LEAST_FACTOR, 1 + share);

function traitsOf(tables: Tables, { fighter, opponent, perks }: Loadout): Traits {
  const sources: Partial<Traits>[] = [
    tables.everyone,
    tables.fighters[fighter].traits,
    ...(opponent ? [tables.opposition, tables.opponents[opponent].traits] : [tables.challenger]),
    ...perks.map((perk) => tables.perks[perk]),
  ];
  return byId(TRAIT_IDS, (trait) => sources.reduce((sum, source) => sum + (source[trait] ?? 0), 0));
}

function moveOf(tables: Tables, id: MoveId, attack: number, traits: Traits): KitMove {
  const move = tables.moves[id];
  const light = move.kind === 'light';
  const time = light ? factorOf(traits.lightTimeShare) : 1;
  const reachMetres = move.reachMetres + traits.reachMetres;
  const windUpSeconds = Math.max(move.windUpSeconds * time, light ? tables.blows.leastLightSeconds : 0);
  const share = traits.damageShare + (light ? traits.lightShare : traits.heavyShare);
  return {
    ...move,
    id,
    reachMetres,
    pushMetres: move.pushMetres * tables.blows.pushFactor * factorOf(traits.pushShare),
    windUpTicks: Math.max(1, ticksOf(windUpSeconds)),
    activeTicks: Math.max(1, ticksOf(move.activeSeconds)),
    recoveryTicks: Math.max(1, ticksOf(move.recoverySeconds * time)),
    cooldownTicks: ticksOf(
      move.cooldownSeconds * tables.blows.cooldownFactor * factorOf(traits.cooldownShare),
    ),
    damage: attack * move.damageFactor * factorOf(share),
    rangeMetres: reachMetres + move.stepMetres + tables.body.radiusMetres,
  };
}

function makeKit(tables: Tables, loadout: Loadout): Kit {
  const fighter = tables.fighters[loadout.fighter];
  const traits = traitsOf(tables, loadout);
  const moves = byId(MOVE_IDS, (id) => moveOf(tables, id, fighter.attack, traits));
  const { light, heavy, own } = fighter.moves;
  return {
    mostHp: Math.max(1, Math.round(fighter.hp * factorOf(traits.hpShare))),
    metresPerSecond: fighter.speed * tables.body.metresPerSpeed * factorOf(traits.paceShare),
    takenFactor: factorOf(-fighter.defence * tables.body.sharePerDefence) * factorOf(traits.takenShare),
    breachShare: clamp(fighter.breachShare + traits.breachShare, 0, 1),
    parryTicks: ticksOf(traits.parrySeconds),
    traits,
    buttons: { light: moves[light], heavy: moves[heavy], own: moves[own] },
    moves,
  };
}

const MOST_KEPT = 256;
const kept = new WeakMap<Tables, Map<string, Kit>>();

/** Kits are kept, so this may be asked on every tick. */
export function kitOf(tables: Tables, loadout: Loadout): Kit {
  const { fighter, opponent, perks } = loadout;
  const key = opponent === null && perks.length === 0 ? fighter : `${fighter} ${opponent} ${perks.join()}`;
  let kits = kept.get(tables);
  if (!kits || kits.size > MOST_KEPT) kept.set(tables, (kits = new Map<string, Kit>()));
  let kit = kits.get(key);
  if (!kit) kits.set(key, (kit = makeKit(tables, loadout)));
  return kit;
}
