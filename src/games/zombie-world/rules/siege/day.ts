/** A Siege's day: the forecast, the twelve hours, and making ready at dusk. */
import { byId, itemAt } from '../../../../sim/ids.ts';
import { chance } from '../../../../sim/random.ts';
import { outlookOf, repaired } from '../../content/outlook.ts';
import type { PartId } from '../../content/parts.ts';
import type { Mishap } from '../../content/places.ts';
import type { SurvivorId } from '../../content/survivors.ts';
import { WEAPON_IDS } from '../../content/tables.ts';
import type { WeaponId } from '../../content/weapons.ts';
import type { DayReport, Find, Hours, Outing, SiegeCommand } from '../../protocol-siege.ts';
import { addAmmo, mostAmmo } from '../ammo.ts';
import { makeReady } from '../mechanisms.ts';
import { ticks, type World } from '../state.ts';
import { rebuiltHp, wallHpLeft } from '../wall.ts';
import { drawForecast } from './forecast.ts';
import { drawOutings } from './outings.ts';
import { freePost, post } from './posts.ts';
import type { Siege } from './state.ts';

export function beginDay(world: World, siege: Siege): void {
  const { state, tables } = world;
  Object.assign(state, { phase: 'day', wave: 'day', day: state.day + 1, shots: [], fires: [], reload: null });
  Object.assign(siege, drawForecast(state.random, tables, state.day, siege.history));
  for (const [segment, wall] of state.walls.entries()) {
    wall.hp = segment === siege.forecast.gap ? 0 : wall.hp || rebuiltHp(world);
    wall.rebuildTicks = 0;
  }
  for (const survivor of siege.crew) {
    if (survivor.segment === siege.forecast.gap) survivor.segment = freePost(siege);
  }
  siege.outings = drawOutings(world, siege);
}

/** Returns the HP that it put back. */
function repair({ state, tables }: World, siege: Siege, hours: number): number {
  const before = wallHpLeft(state) + state.towerHp;
  const worn = { walls: state.walls.map(({ hp }) => hp), towerHp: state.towerHp };
  const { walls, towerHp } = repaired(tables, worn, siege.forecast.gap, hours);
  for (const [segment, wall] of state.walls.entries()) wall.hp = itemAt(walls, segment);
  state.towerHp = towerHp;
  return Math.max(0, Math.round(wallHpLeft(state) + towerHp - before));
}

function fit(world: World, siege: Siege, weapon: WeaponId, part: PartId | null): void {
  if (part !== null && (!siege.parts.includes(part) || world.tables.parts[part].gun !== weapon)) return;
  world.state.guns[weapon].part = part;
  makeReady(world, weapon);
  world.emit({ type: 'fitted', weapon, part });
}

function keep(world: World, siege: Siege, find: Find): void {
  const { state, tables } = world;
  siege.finds++;
  if (find.kind === 'gun') {
    state.guns[find.id].owned = true;
    addAmmo(world, find.id, tables.siege.foundPacks * tables.weapons[find.id].pack);
    return;
  }
  const { gun } = tables.parts[find.id];
  siege.parts.push(find.id);
  state.guns[gun].part ??= find.id;
}

/** Each pack goes to the gun with the least. Returns the rounds that each got. */
function shareOutPacks(world: World, packs: number): DayReport['ammo'] {
  const { state, tables } = world;
  const added = byId(WEAPON_IDS, () => 0);
  const owned = WEAPON_IDS.filter((weapon) => state.guns[weapon].owned);
  const fullness = (weapon: WeaponId): number => state.guns[weapon].ammo / mostAmmo(world, weapon);
  for (let pack = 0; pack < packs; pack++) {
    const emptiest = itemAt(
      [...owned].sort((a, b) => fullness(a) - fullness(b)),
      0,
    );
    added[emptiest] += addAmmo(world, emptiest, tables.weapons[emptiest].pack);
  }
  return added;
}

function suffer({ state, tables }: World, siege: Siege, mishap: Mishap | null): void {
  siege.forecast.followed = mishap === 'followed';
  if (mishap !== 'raided') return;
  const strongest = itemAt(
    [...state.walls].sort((a, b) => b.hp - a.hp),
    0,
  );
  strongest.hp = Math.max(1, strongest.hp - tables.daytime.raidedWallHp);
}

/** The first found are the first fed. Returns those who leave. */
function feed({ tables }: World, siege: Siege): SurvivorId[] {
  const left: SurvivorId[] = [];
  for (const survivor of siege.crew) {
    const { eats } = tables.survivors[survivor.id];
    const isFed = siege.food >= eats;
    if (isFed) siege.food -= eats;
    else if (survivor.hungry) left.push(survivor.id);
    survivor.hungry = !isFed;
  }
  siege.crew = siege.crew.filter(({ id }) => !left.includes(id));
  return left;
}

function welcome({ tables }: World, siege: Siege, id: SurvivorId): void {
  const segment = freePost(siege);
  siege.crew.push({ id, segment, hungry: false, perilTicks: null, gunTicks: 0, skillTicks: 0, radians: 0 });
  siege.found.push(id);
  siege.rounds += tables.crew.broughtRounds;
}

function spendDay(world: World, siege: Siege, outing: Outing, hours: Hours): void {
  const { state, tables } = world;
  const { place } = outing;
  const { item } = tables.places[place];
  const outlook = outlookOf(tables, outing, hours);
  const mishap = chance(state.random, outlook.mishapChance) ? tables.places[place].mishap : null;
  const find = chance(state.random, outlook.findChance) ? outing.find : null;
  const survivor = chance(state.random, outlook.survivorChance) ? outing.survivor : null;
  const kept = (count: number): number =>
    Math.ceil(count * (mishap === 'robbed' ? 1 - tables.daytime.robbedShare : 1));
  const [food, rounds, items] = [kept(outlook.food), kept(outlook.rounds), kept(outlook.items)];

  const repairedHp = repair(world, siege, hours.repair);
  suffer(world, siege, mishap);
  if (find) keep(world, siege, find);
  const ammo = shareOutPacks(world, kept(outlook.packs));
  state.tray[item] += items;
  siege.food += food;
  const left = feed(world, siege);
  if (survivor) welcome(world, siege, survivor);
  siege.rounds = Math.min(tables.crew.mostRounds, siege.rounds + rounds);
  for (const weapon of WEAPON_IDS) makeReady(world, weapon);

  Object.assign(state, { phase: 'dusk', wave: 'sunset', heat: 0 });
  siege.outings = [];
  siege.report = {
    place,
    hours: { ...hours },
    repairedHp,
    ammo,
    food,
    rounds,
    item,
    items,
    find,
    survivor,
    mishap,
    left,
  };
  world.emit({ type: 'day-spent', report: copyOfReport(siege.report) });
}

export function copyOfReport(report: DayReport): DayReport {
  const { hours, ammo, find, left } = report;
  return { ...report, hours: { ...hours }, ammo: { ...ammo }, find: find && { ...find }, left: [...left] };
}

export function applyByDay(world: World, command: SiegeCommand): void {
  const { state, tables } = world;
  const { siege, phase } = state;
  if (!siege || (phase !== 'day' && phase !== 'dusk')) return;
  switch (command.type) {
    case 'spend-day': {
      const { repair, scavenge, search } = command.hours;
      const outing = siege.outings.find(({ place }) => place === command.place);
      if (outing && repair + scavenge + search === tables.daytime.hours)
        spendDay(world, siege, outing, command.hours);
      break;
    }
    case 'post':
      post(world, siege, command.survivor, command.segment);
      break;
    case 'fit':
      fit(world, siege, command.weapon, command.part);
      break;
    case 'begin-night':
      if (phase !== 'dusk') return;
      siege.report = null;
      state.phase = 'rest';
      state.restTicks = ticks(tables.siege.duskSeconds);
  }
}
