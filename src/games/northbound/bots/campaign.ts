/** The march north: which site to take next, and when. */
import { distance, type Point } from '../../../sim/maths.ts';
import type { GarrisonId } from '../content/enemies.ts';
import { GARRISON_IDS } from '../content/tables.ts';
import { STATUS } from '../protocol-field.ts';
import { keepClear } from '../protocol-map.ts';
import { warChest } from './purse.ts';
import { isHeld, leadersIn, NEAR_METRES, type Objective, type Scene } from './scene.ts';

const ABREAST_METRES = 4;
/** With the late waves this near, there is no time to wait for mana or company, nor to earn back an outpost. */
const LAST_CALL_SECONDS = 100;
const LEAPFROG: readonly GarrisonId[] = ['c1', 'p2', 'p1', 'c2', 'c3', 'p3'];

function standingRoom({ layout, kit }: Scene, place: { x: number; y: number }): Point {
  keepClear(layout, place, kit.hero.radiusMetres);
  return place;
}

/** North of the foremost building, where a wave comes first. */
export function frontLine(scene: Scene): Point {
  const { view, layout, style } = scene;
  const built = layout.all.filter(
    ({ id, zone }) => view.sites[id].building && (style.march !== 'never' || zone === 'base'),
  );
  const y = Math.min(...built.map((site) => site.y));
  const abreast = view.seat - (view.heroes.length - 1) / 2;
  return standingRoom(scene, { x: abreast * ABREAST_METRES, y: y - ABREAST_METRES });
}

const isLastCall = ({ view }: Scene): boolean => view.lateIn !== null && view.lateIn < LAST_CALL_SECONDS;

/** Guards are made for the whole team, so most of it goes together. */
function isGathered({ view, self }: Scene, site: Point): boolean {
  const standing = view.heroes.filter(({ hp, player }) => hp > 0 && player !== 'nobody');
  const near = standing.filter(
    (hero) => Math.min(distance(hero, self), distance(hero, site)) < NEAR_METRES * 2,
  );
  return near.length > standing.length / 2;
}

function isReadyFor(scene: Scene, id: GarrisonId): boolean {
  const { view, tables, style } = scene;
  if (!style.defends || isLastCall(scene)) return true;
  if (view.sites[id].guards > 0 && !isGathered(scene, scene.layout.sites[id])) return false;
  const warded = tables.garrisons[id].ward > 0 && view.sites[id].guards > 0;
  return !warded || style.specials !== 'thrifty' || view.mana >= warChest(scene);
}

function nextSite(scene: Scene): GarrisonId {
  const { layout, style } = scene;
  const crystals = style.crystals && !isLastCall(scene);
  const order = style.march === 'leapfrog' ? LEAPFROG : GARRISON_IDS;
  return order.find((id) => isHeld(scene, id) && (crystals || layout.sites[id].kind === 'portal')) ?? 'p3';
}

/** An ally joins the fight that the foremost person has picked, and otherwise keeps them company. */
function follow(scene: Scene): Objective {
  const { layout, view } = scene;
  const [leader] = leadersIn(scene)
    .filter(({ hp }) => hp > 0)
    .sort((a, b) => a.y - b.y);
  if (!leader) return { kind: 'hold', at: frontLine(scene) };
  const joined = GARRISON_IDS.find(
    (id) => isHeld(scene, id) && distance(leader, layout.sites[id]) < NEAR_METRES,
  );
  // A person on a stretch's safe way means to go by, until the guards stir.
  if (joined && (layout.stretches.length === 0 || view.sites[joined].guards === 0 || guardsAstir(scene)))
    return { kind: 'assault', at: layout.sites[joined] };
  const beside = { x: leader.x + (view.seat % 2 === 0 ? 2 : -2), y: leader.y + 1 + view.seat };
  return { kind: 'hold', at: standingRoom(scene, beside) };
}

function guardsAstir({ field }: Scene): boolean {
  return field.enemies.some(({ status, action }) => status & STATUS.guard && action !== 'standing');
}

export function push(scene: Scene, last: Objective): Objective {
  const { layout, self } = scene;
  if (leadersIn(scene).length > 0) return follow(scene);
  const engaged =
    last.kind === 'assault' &&
    isHeld(scene, last.at.id) &&
    (distance(self, last.at) < NEAR_METRES || guardsAstir(scene));
  if (engaged) return last;
  const id = nextSite(scene);
  return isReadyFor(scene, id)
    ? { kind: 'assault', at: layout.sites[id] }
    : { kind: 'hold', at: frontLine(scene) };
}
