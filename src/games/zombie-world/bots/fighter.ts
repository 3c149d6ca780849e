/** A bot in the fight: one move after another. */
import type { Random } from '../../../sim/random.ts';
import { AIM_STEPS, aimAt } from '../content/field.ts';
import type { Tables } from '../content/tables.ts';
import { hasMagazine } from '../content/weapons.ts';
import { partOf } from './ballistics.ts';
import type { Eyes } from './eyes.ts';
import { Hands, type Move } from './hands.ts';
import type { Skill } from './skill.ts';
import { canStab, HOT, pickDrop, pickGunToReady, pickItem, pickTarget, pickWeapon } from './tactics.ts';

export type Fighter = (eyes: Eyes, tables: Tables, random: Random) => Move;

/** Whether the gun in hand is better worked now, although it could fire. */
function isWorthWorking(eyes: Eyes, tables: Tables, hasTarget: boolean): boolean {
  const { weapon, guns, heat } = eyes.view;
  const { optional, loaded, ammo, capacity } = guns[weapon];
  if (!optional) return false;
  if (!hasMagazine(weapon)) return heat >= (hasTarget ? HOT : HOT / 3);
  return !hasTarget && !partOf(eyes, weapon, tables).hotSwap && loaded < Math.min(ammo, capacity / 2);
}

/** In a blackout, a gunshot shows what is coming. */
function wantsAFlash({ view, field }: Eyes): boolean {
  const { arcs, next, ammo } = view.guns[view.weapon];
  const isDark = view.flashlight?.reachPixels === 0 && view.siege?.sightPixels !== null;
  return isDark && field.zombies.length > 0 && !arcs && next === 'fire' && ammo > 0;
}

function* nextMove(eyes: Eyes, hands: Hands, skill: Skill, tables: Tables): Move {
  const { view } = eyes;
  const gun = view.guns[view.weapon];
  const part = partOf(eyes, view.weapon, tables);
  if (part.hotSwap && gun.meter !== null && gun.ammo > 0) return yield* hands.work();
  const item = pickItem(eyes, tables);
  if (item) return yield* hands.reachFor(item);
  const drop = pickDrop(eyes, skill);
  if (drop) return yield* hands.reachFor({ type: 'take', drop: drop.id });

  const target = pickTarget(eyes, tables);
  const weapon = target ? pickWeapon(eyes, target, skill, tables) : pickGunToReady(eyes, skill);
  const isReady = gun.ammo > 0 && gun.next === 'fire';
  if (weapon && weapon !== view.weapon) yield* hands.reachFor({ type: 'select', weapon });
  else if (
    target &&
    !isReady &&
    (gun.ammo === 0 || target.hp <= (part.bayonet?.damage ?? 0)) &&
    canStab(eyes, target, view.weapon, tables)
  )
    yield* hands.tap(aimAt(target));
  else if (gun.ammo > 0 && (!isReady || isWorthWorking(eyes, tables, target !== undefined)))
    yield* hands.work();
  else if (target && weapon) yield* hands.shoot(target);
  else if (part.nightScope && !view.scoped) yield* hands.reachFor({ type: 'scope', down: true });
  else if (hasMagazine(view.weapon) && wantsAFlash(eyes)) yield* hands.tap(view.aim);
  else yield 0;
}

export const withSkill = (skill: Skill): Fighter =>
  function* fight(eyes, tables, random) {
    const hands = new Hands(eyes, skill, tables, random);
    for (;;) yield* nextMove(eyes, hands, skill, tables);
  };

const SWEEP_STEPS = 9;

/** Never looks at a zombie: it sweeps the field with whichever gun has ammo, and takes what falls. */
export const blindly = (skill: Skill): Fighter =>
  function* spray(eyes, tables, random) {
    const hands = new Hands(eyes, skill, tables, random);
    for (let shot = 0; ; shot++) {
      const { guns, weapon } = eyes.view;
      const [drop] = eyes.field.drops;
      const loaded = skill.weapons.findLast(
        (id) => guns[id].ammo > 0 && !guns[id].arcs && guns[id].next !== 'cool',
      );
      if (drop) yield* hands.reachFor({ type: 'take', drop: drop.id });
      else if (loaded && loaded !== weapon) yield* hands.reachFor({ type: 'select', weapon: loaded });
      else if (guns[weapon].next !== 'fire') yield* hands.work();
      else yield* hands.tap(Math.round(((shot % SWEEP_STEPS) / (SWEEP_STEPS - 1) - 0.5) * AIM_STEPS));
    }
  };
