/** The survivors by night: their guns, their skills, and their peril at a breach. */
import { radiansTo } from '../../content/field.ts';
import { postOf, type SurvivorRow } from '../../content/survivors.ts';
import { WEAPON_IDS } from '../../content/tables.ts';
import { doNextStep } from '../gestures.ts';
import { lightFire } from '../hazards.ts';
import { zombiesNear } from '../horde.ts';
import { takeDrop } from '../pickups.ts';
import { addShot } from '../shots.ts';
import { ticks, type World } from '../state.ts';
import { damagedSegments, hasIntruder, isStanding, mend } from '../wall.ts';
import { skillAtWork } from './posts.ts';
import type { Siege, Survivor } from './state.ts';

function shoot(world: World, siege: Siege, survivor: Survivor, segment: number): void {
  const { gun, picksStrongest } = world.tables.survivors[survivor.id];
  if (survivor.gunTicks < ticks(gun.gapSeconds) || siege.rounds < gun.rounds) return;
  const from = postOf(segment);
  const inReach = zombiesNear(world.state, from, gun.reachPixels);
  const [target] = picksStrongest ? inReach.sort((a, b) => b.hp - a.hp) : inReach;
  if (!target) return;
  const radians = radiansTo(from, target);
  survivor.gunTicks = 0;
  survivor.radians = radians;
  siege.rounds -= gun.rounds;
  addShot(world, {
    kind: 'sentry',
    ...from,
    radians,
    speed: world.tables.crew.shotSpeed,
    damage: gun.damage,
  });
  world.emit({ type: 'survivor-fired', survivor: survivor.id, segment, radians });
  if (siege.rounds === 0) world.emit({ type: 'crew-dry' });
}

function heal({ state, tables }: World, towerHp: number): boolean {
  if (state.towerHp >= tables.defences.towerHp) return false;
  state.towerHp = Math.min(tables.defences.towerHp, state.towerHp + towerHp);
  return true;
}

function mendOwn(world: World, segment: number, wallHp: number): boolean {
  const isDamaged = damagedSegments(world).includes(segment);
  if (isDamaged) mend(world, segment, wallHp);
  return isDamaged;
}

function burnCrowd(world: World, segment: number, { gun }: SurvivorRow, crowd: number): boolean {
  const { state, tables } = world;
  const target = zombiesNear(state, postOf(segment), gun.reachPixels).find(
    (zombie) => zombiesNear(state, zombie, tables.items.molotov.radius).length >= crowd,
  );
  if (target) lightFire(world, target);
  return target !== undefined;
}

function fetchDrop(world: World): boolean {
  const [oldest] = world.state.drops;
  if (oldest) takeDrop(world, oldest.id);
  return oldest !== undefined;
}

/** Returns whether there was something to do. */
function useSkill(world: World, row: SurvivorRow, segment: number): boolean {
  if (row.heals) return heal(world, row.heals.towerHp);
  if (row.mends) return mendOwn(world, segment, row.mends.wallHp);
  if (row.loads)
    return WEAPON_IDS.some((weapon) => weapon !== world.state.weapon && doNextStep(world, weapon));
  if (row.burns) return burnCrowd(world, segment, row, row.burns.crowd);
  return fetchDrop(world);
}

function help(world: World, survivor: Survivor, segment: number): void {
  const row = world.tables.survivors[survivor.id];
  const skill = row.heals ?? row.mends ?? row.loads ?? row.burns ?? row.fetches;
  if (!skill || survivor.skillTicks < ticks(skill.everySeconds) || !useSkill(world, row, segment)) return;
  survivor.skillTicks = 0;
  world.emit({ type: 'helped', survivor: survivor.id, segment });
}

export function longestPerilTicks(world: World): number {
  const times = skillAtWork(world, 'heals')?.figures.perilTimes ?? 1;
  return Math.max(1, ticks(world.tables.crew.perilSeconds * times));
}

function endure(world: World, siege: Siege, survivor: Survivor, segment: number): void {
  if (survivor.perilTicks === null) world.emit({ type: 'pinned', survivor: survivor.id, segment });
  survivor.perilTicks = (survivor.perilTicks ?? 0) + (hasIntruder(world.state) ? 1 : 0);
  if (survivor.perilTicks < longestPerilTicks(world)) return;
  siege.crew = siege.crew.filter((other) => other !== survivor);
  siege.fallen.push(survivor.id);
  world.emit({ type: 'lost', survivor: survivor.id, segment });
}

export function free({ emit }: World, survivor: Survivor): void {
  const { id, segment, perilTicks } = survivor;
  survivor.perilTicks = null;
  if (perilTicks !== null && segment !== null) emit({ type: 'freed', survivor: id, segment });
}

export function workCrew(world: World): void {
  const { siege, phase } = world.state;
  if (!siege || phase !== 'wave') return;
  for (const survivor of siege.crew) {
    const { segment } = survivor;
    if (segment === null) continue;
    if (!isStanding(world.state, segment)) {
      endure(world, siege, survivor, segment);
      continue;
    }
    free(world, survivor);
    const rate = survivor.hungry ? world.tables.crew.hungryRate : 1;
    survivor.gunTicks += rate;
    survivor.skillTicks += rate;
    shoot(world, siege, survivor, segment);
    help(world, survivor, segment);
  }
}
