/** The tomb: a move is worth the health that it saves, now and until the room is clear. */
import { itemAt } from '../../../sim/ids.ts';
import type { GuardianRow } from '../content/guardians.ts';
import { RELIC_IDS } from '../content/relics.ts';
import type { Tables } from '../content/tables.ts';
import { kindOf } from '../protocol-board.ts';
import { endFight, fightWave, newFight } from '../protocol-fight.ts';
import { chargeOf } from '../protocol-haul.ts';
import type { Guardian, Tomb } from '../protocol-view.ts';
import { clutterOf, type Judge, type Scene } from './judge.ts';

/** In health: a gold, a full charge, a point of shield that will be needed, and a relic on the board. */
const WORTH = { gold: 0.45, power: 4, shield: 0.8, relic: 0.85 };
/** In health: dying, an act that is not a blow, and each move that a guardian lives. */
const COST = { death: 200, nuisance: 2.5, move: 0.3 };
/** Below this much health, each point lost costs more than the last. */
const LOW = { hp: 22, cost: 1.3 };
/** How much the move after counts, and a blow that is announced but still to come. */
const SHARE = { next: 0.55, announced: 0.6 };
/** What it expects to deal in a move, and the share that each charm adds. */
const DAMAGE = { perMove: 7, perCharm: 0.25 };

const isBlow = ({ act }: Pick<Guardian, 'act'>): boolean => act === 'attack' || act === 'bite';

/** What a guardian costs for each move that it lives, in the first room. */
export function menaceOf({ acts }: GuardianRow): number {
  const cost = acts.reduce((sum, act) => sum + (isBlow(act) ? act.amount : COST.nuisance), 0);
  return cost / acts.reduce((sum, { steps }) => sum + steps, 0);
}

function copyOf(tomb: Tomb): Tomb {
  return { ...tomb, guardians: tomb.guardians.map((guardian) => ({ ...guardian })) };
}

const healthWorth = (hp: number): number =>
  hp <= 0 ? -COST.death : hp - (LOW.cost * Math.max(0, LOW.hp - hp) * Math.max(0, LOW.hp - hp)) / LOW.hp;

/** Answers with a function that values the tomb as a move leaves it, before the guardians step. */
function valuer(tables: Tables, now: Tomb): (tomb: Tomb, stands: boolean) => number {
  const depth = now.room - 1;
  const might =
    (1 + tables.tomb.mightPerRoom * depth) * (1 + tables.tomb.furyPerMove * Math.max(0, -now.calmMoves));
  const damagePerMove = DAMAGE.perMove * (1 + now.sharpness + DAMAGE.perCharm * now.charms.length);
  const menaces = now.guardians.map(({ kind }) => menaceOf(tables.guardians[kind]) * might + COST.move);
  return (tomb, stands) => {
    let { hp, shield } = tomb;
    let coming = 0;
    tomb.guardians.forEach((guardian, place) => {
      if (guardian.hp <= 0) return;
      const steps = guardian.steps - (stands ? 0 : 1);
      // It lives while those with less health are slain, and half as long as the others.
      let ahead = Math.max(1, guardian.hp - guardian.poison * 2);
      for (const other of tomb.guardians)
        if (other !== guardian) ahead += Math.min(other.hp, guardian.hp) / 2;
      const moves = 0.5 + ahead / damagePerMove;
      const amount = isBlow(guardian) ? guardian.amount : COST.nuisance;
      if (steps > 0) coming += amount * SHARE.announced * Math.min(1, moves / (steps + 1));
      else {
        const blocked = guardian.act === 'attack' ? Math.min(shield, amount) : 0;
        shield -= blocked;
        if (isBlow(guardian)) hp -= amount - blocked;
        else coming += amount;
      }
      coming += itemAt(menaces, place) * Math.max(moves / 2, moves - steps / 2);
    });
    return healthWorth(hp) - coming + Math.min(shield, coming) * WORTH.shield + tomb.gold * WORTH.gold;
  };
}

export function tombJudge({ view, tables, perks }: Scene, now: Tomb): Judge {
  const player = itemAt(view.players, view.seat);
  const hero = tables.heroes[player.hero];
  const charging = hero.chargesFrom.map(kindOf);
  const [favoured, lastMatched] = [kindOf(view.favoured), kindOf(view.lastMatched)];
  const terms = { tables, perks, favoured, lastMatched, script: null };
  const valueOf = valuer(tables, now);
  const unit = WORTH.relic * (1 + tables.tomb.mightPerRoom * (now.room - 1));
  const relicWorths = RELIC_IDS.map((id) => {
    const { gives } = tables.relics[id];
    const worths = {
      strike: 1.5,
      shot: 1.1,
      hex: 0.5 * now.guardians.length,
      shield: 0.6,
      gold: 0.5,
      heal: now.hp < now.mostHp ? 0.8 : 0,
    };
    return worths[gives] * unit;
  });
  let fight = newFight(terms, now);
  let [charge, made, matched, isPower] = [0, 0, -1, false];
  return {
    begin(byPower) {
      fight = newFight(terms, copyOf(now));
      [charge, made, isPower] = [byPower ? 0 : player.charge, 0, byPower];
    },
    reap(haul) {
      fightWave(fight, haul, isPower && haul.wave === 0);
      made += haul.made;
      if (haul.wave === 0) matched = haul.matched;
      if (!isPower) charge += chargeOf(haul, charging);
    },
    end() {
      endFight(fight);
      const power = WORTH.power * unit + perks.powerHex / 2;
      return valueOf(fight.tomb, perks.stillness > 0 && made > 0) + Math.min(1, charge / hero.charge) * power;
    },
    future: () => SHARE.next,
    glance({ counting, wave }) {
      let worth = 0;
      for (let kind = 0; kind < RELIC_IDS.length; kind++)
        worth +=
          (counting[kind] ?? 0) *
          (relicWorths[kind] ?? 0) *
          (1 + perks.perWave * wave + (kind === matched ? perks.repeated : 0));
      return worth;
    },
    lying: (board) => clutterOf(board, tables.tomb.curseDamage / (unit * SHARE.next)) * unit,
  };
}
