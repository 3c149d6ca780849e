/** Using an item from the tray. */
import { clamp, cos, distance, sin, type Point } from '../../../sim/maths.ts';
import { aimRadians, alongAim, FIELD, radiansTo, TOWER } from '../content/field.ts';
import type { HeldItemId } from '../content/items.ts';
import { layMine } from './hazards.ts';
import { addShot } from './shots.ts';
import { ticks, type World } from './state.ts';
import { damagedSegments, mend } from './wall.ts';

/** Where an item goes when nothing stands along the aim. */
const OPEN_GROUND_PIXELS = 200;

/** Just ahead of the nearest zombie within `reach` of the aim line. */
function spotAlongAim({ state }: World, reach: number): Point {
  const radians = aimRadians(state.aim);
  const offTheLine = ({ x, y }: Point): number =>
    Math.abs((x - TOWER.x) * cos(radians) + (y - TOWER.y) * sin(radians));
  const [target] = state.zombies
    .filter((zombie) => offTheLine(zombie) <= reach)
    .sort((a, b) => distance(a, TOWER) - distance(b, TOWER));
  if (!target) return alongAim(state.aim, OPEN_GROUND_PIXELS);
  return { x: target.x, y: target.y + target.radius };
}

function onField({ x, y }: Point): Point {
  return { x: clamp(x, 0, FIELD.width), y: clamp(y, FIELD.top, TOWER.y) };
}

function throwMolotov(world: World, at: Point): void {
  const arcPixels = Math.max(1, distance(at, TOWER));
  const speed = arcPixels / world.tables.items.molotov.flightSeconds;
  addShot(world, { kind: 'molotov', radians: radiansTo(TOWER, at), speed, arcPixels, damage: 0 });
}

/** Returns false if the item would do nothing. */
function takeEffect(world: World, item: HeldItemId, at: Point | undefined): boolean {
  const { state } = world;
  const { items, defences } = world.tables;
  switch (item) {
    case 'brick': {
      const [weakest] = damagedSegments(world);
      if (weakest !== undefined) mend(world, weakest, items.brick.wallHp);
      return weakest !== undefined;
    }
    case 'medkit':
      if (state.towerHp >= defences.towerHp) return false;
      state.towerHp = Math.min(defences.towerHp, state.towerHp + items.medkit.towerHp);
      return true;
    case 'mine':
      layMine(world, onField(at ?? spotAlongAim(world, items.mine.radius)));
      return true;
    case 'molotov':
      throwMolotov(world, onField(at ?? spotAlongAim(world, items.molotov.radius)));
      return true;
    case 'freeze':
    case 'chain':
    case 'poison':
      state.charges[item] += items[item].hits;
      return true;
    case 'shield':
      state.shieldTicks += ticks(items.shield.seconds);
      return true;
    case 'speed':
      state.speedTicks += ticks(items.speed.seconds);
      return true;
  }
}

export function useItem(world: World, item: HeldItemId, at: Point | undefined): void {
  if (world.state.tray[item] === 0) return;
  const used = takeEffect(world, item, at);
  if (used) world.state.tray[item]--;
  world.emit({ type: used ? 'used' : 'not-needed', item });
}

export function wearOffBoosts({ state }: World): void {
  if (state.shieldTicks > 0) state.shieldTicks--;
  if (state.speedTicks > 0) state.speedTicks--;
}
