/** When a special is worth its price. Worth is counted in shockwaves that land in full on one enemy. */
import { distance } from '../../../sim/maths.ts';
import { STATUS, type SeenEnemy } from '../protocol-field.ts';
import { perked } from '../protocol-kit.ts';
import { warChest, wishesOf } from './purse.ts';
import { garrisonToughness, isHeld, leadersIn, type Objective, type Scene } from './scene.ts';
import { isLastStand } from './siege.ts';

/** A warded guard is worth more than its HP, and a bot waits until it can catch this many of them. */
const WARDED_WORTH = 1.5;
const WARDED_AT_ONCE = 3;
/** In a crowd, it looks at the lanes through only so many enemies. */
const MOST_AIMS = 12;
/** A wall that has stood for less than this share of its time is left to stand. */
const FRESH_WALL = 0.35;
/** Farther off than this, an enemy has moved before a special gets there. */
const SURE_METRES = 12;
const HURT_SHARE = 0.6;

function worthOf(scene: Scene, { kind, health, status, resonance }: SeenEnemy): number {
  const { tables, kit } = scene;
  if (status & STATUS.snared && kit.special.shot === 'snare') return 0;
  if (status & STATUS.warded) return WARDED_WORTH;
  const toughness =
    status & STATUS.guard ? garrisonToughness(scene) : 1 + (tables.resonance[resonance]?.hp ?? 0);
  return Math.min(1, (tables.enemies[kind].hp * toughness * health) / tables.special.damage);
}

/** Whether a special that is aimed at one enemy also catches another. */
function catches({ self, kit: { special }, tables }: Scene, aim: SeenEnemy, enemy: SeenEnemy): boolean {
  const edge = tables.enemies[enemy.kind].radiusMetres;
  if (special.shot === 'snare') return distance(aim, enemy) < special.widthMetres / 2 + edge;
  const length = distance(self, aim) || 1;
  const [dx, dy] = [enemy.x - self.x, enemy.y - self.y];
  const along = (dx * (aim.x - self.x) + dy * (aim.y - self.y)) / length;
  const across = Math.abs(dx * (aim.y - self.y) - dy * (aim.x - self.x)) / length;
  if (across > special.widthMetres / 2 + edge) return false;
  return special.shot === 'bulwark'
    ? Math.abs(along - special.lengthMetres) < special.strikeMetres + edge
    : along >= 0;
}

function bestCatch(scene: Scene, near: readonly SeenEnemy[]): number {
  const worths = near.map((enemy) => worthOf(scene, enemy));
  let best = 0;
  for (const aim of near.slice(0, MOST_AIMS)) {
    const worth = near.reduce(
      (sum, enemy, place) => sum + (catches(scene, aim, enemy) ? (worths[place] ?? 0) : 0),
      0,
    );
    best = Math.max(best, worth);
  }
  return best;
}

/** The least that a special must be worth: the fuller the pool, the less. */
const BAR = { rich: 1, desperate: 1.5, spare: 2, blood: 3, stocking: 3.5, saving: 4 };
const TROUBLE_SHARE = 0.4;
const RICH_MANA = 70;

/** What is left once the next building, the assault on P3 or the people's plans are provided for. */
function spareMana(scene: Scene): number {
  const { view, tables, style } = scene;
  if (isLastStand(scene) || view.mana >= tables.mana.most - view.specialMana) return RICH_MANA;
  const [wish] = wishesOf(scene);
  const forP3 = style.march !== 'never' && view.enemyPortals === 1 && view.sites.p3.guards > 0;
  const forPeople = leadersIn(scene).length > 0 ? tables.buildings.portal.mana : 0;
  return view.mana - view.specialMana - Math.max(wish?.mana ?? 0, forP3 ? warChest(scene) : 0, forPeople);
}

function barFor(scene: Scene): number {
  const { view, self } = scene;
  if (view.lesson?.id === 'special') return 0;
  if (view.wave === 0) return Infinity;
  const spare = spareMana(scene);
  if (spare >= RICH_MANA) return BAR.rich;
  if (self.hp < self.maxHp * TROUBLE_SHARE || view.sites.core.alarm) return BAR.desperate;
  if (spare >= 0) return BAR.spare;
  if (view.mana - view.specialMana >= (wishesOf(scene)[0]?.mana ?? 0)) return BAR.stocking;
  // A larger team meets larger crowds, and would otherwise never save anything.
  return BAR.saving * view.heroes.length;
}

function isAtOpenPortal(scene: Scene, objective: Objective): boolean {
  const { view, self, kit } = scene;
  if (objective.kind !== 'assault') return false;
  const { at } = objective;
  return (
    distance(self, at) - at.radius * 2 < Math.min(kit.special.lengthMetres, SURE_METRES) &&
    view.sites[at.id].guards === 0 &&
    isHeld(scene, at.id)
  );
}

function hasFreshWall({ field, self, tables }: Scene): boolean {
  return field.shots.some(
    (shot) =>
      shot.kind === 'bulwark' &&
      shot.progress < FRESH_WALL &&
      distance(shot, self) < tables.bulwark.mendMetres / 2,
  );
}

export function wantsSpecial(scene: Scene, objective: Objective): boolean {
  const { field, self, tables, view, style, kit } = scene;
  const { special, perks } = kit;
  const short = view.mana < view.specialMana;
  const inBlood = short || view.specialMana === 0;
  const hurt = self.hp < self.maxHp * HURT_SHARE;
  if (style.specials === 'never' || (short && perks.bloodShare === 0) || (inBlood && hurt)) return false;
  const metres =
    special.shot === 'bulwark' ? special.widthMetres / 2 : Math.min(special.lengthMetres, SURE_METRES);
  const near = field.enemies.filter((enemy) => enemy.action !== 'standing' && distance(self, enemy) < metres);
  if (near.length === 0) return !inBlood && isAtOpenPortal(scene, objective) && spareMana(scene) >= RICH_MANA;
  if (style.specials === 'lavish') return true;
  if (special.shot === 'bulwark' && hasFreshWall(scene)) return false;
  const warded =
    objective.kind === 'assault' ? near.filter(({ status }) => status & STATUS.warded).length : 0;
  const mending = special.shot === 'bulwark' && hurt ? 1 : 0;
  const worth = (bestCatch(scene, near) + mending) * perked(1, perks.echoShare / 2);
  if (warded > 0) return worth >= Math.min(WARDED_AT_ONCE, Math.ceil(warded / 2)) * WARDED_WORTH;
  const dearness = view.specialMana / (tables.teams[view.heroes.length - 1]?.specialMana || 1);
  return worth >= (inBlood ? BAR.blood : barFor(scene) * dearness);
}
