/** Dying, getting up again, and winning a grave back. */
import { SLOT_IDS } from '../content/items.ts';
import type { CauseId, Death, Entry, Item } from '../protocol.ts';
import { checkBurden, issueBasicGear, wearBest, wornItems } from './gear.ts';
import { awardHonours } from './honours.ts';
import { copyOf } from './items.ts';
import { lastLines, note, notify } from './log.ts';
import { refreshSheet } from './sheet.ts';
import type { Fight, Foe, State, World } from './state.ts';
import { beginTask } from './task.ts';
import { restoreAll } from './vitals.ts';

const LAST_LINES_KEPT = 14;
const KILLERS_KEPT = 3;
/** Below these, a trouble is not worth naming as a cause. */
const HURT_AT_START_BELOW = 0.8;
const OUTMATCHED_ABOVE = 0.5;
const TELLING_SHARE_OF_HP = 0.15;

function causesOf({ state, tables }: World, { troubles, body: foe }: Fight): Death['causes'] {
  const { maxHp } = state.body.sheet;
  const percent = (share: number): number => Math.round(share * 100);
  const foeLeft = foe.hp / foe.sheet.maxHp;
  const heals = state.hero.rules.some(({ skill }) => tables.skills[skill].heals > 0);
  const suspects: [CauseId, boolean, number][] = [
    ['unanswered-move', troubles.unansweredDamage > maxHp * TELLING_SHARE_OF_HP, troubles.unansweredDamage],
    ['critical', troubles.critDamage > 0, troubles.critDamage],
    ['failed-flee', troubles.failedFlees > 0, troubles.failedFlees],
    ['afflicted', troubles.effectDamage > maxHp * TELLING_SHARE_OF_HP, troubles.effectDamage],
    ['stalled', troubles.stalls > 0, troubles.stalls],
    ['no-mp', troubles.unpaidHeals > 0, troubles.unpaidHeals],
    ['no-heal-rule', !heals, 0],
    ['entered-hurt', troubles.startHp < maxHp * HURT_AT_START_BELOW, percent(troubles.startHp / maxHp)],
    ['outmatched', foeLeft > OUTMATCHED_ABOVE, percent(foeLeft)],
    ['stance', true, percent(tables.stances[state.hero.stance].fleeBelow)],
  ];
  return suspects.filter(([, guilty]) => guilty).map(([cause, , figure]) => ({ cause, figure }));
}

function lastRounds(state: State): Entry[] {
  const entries = lastLines(state)
    .map(({ entry }) => entry)
    .slice(-LAST_LINES_KEPT);
  return entries.slice(
    Math.max(
      0,
      entries.findLastIndex(({ type }) => type === 'meet'),
    ),
  );
}

function bury(world: World, killer: Foe, lost: Item[]): void {
  const { state, tables } = world;
  for (const slot of SLOT_IDS) if (slot !== state.heirloom) state.hero.worn[slot] = null;
  for (const item of lost) item.locked = false;
  state.graves.push({ id: state.nextId++, foe: { ...killer, rank: 'elite' }, items: lost });
  if (state.graves.length > tables.mortality.mostGraves) state.graves.shift();
  refreshSheet(world);
}

export function die(world: World, fight: Fight): void {
  const { state, tables } = world;
  const { hero, digest } = state;
  const { foe } = fight;
  const kept = hero.worn[state.heirloom];
  const lost = tables.life.keepsGear ? [] : wornItems(hero).filter((item) => item !== kept);
  state.death = {
    atSeconds: state.seconds,
    region: foe.region,
    foe: foe.id,
    foeLevel: foe.level,
    rank: foe.rank,
    causes: causesOf(world, fight),
    lastRounds: lastRounds(state),
    lost: lost.map(copyOf),
    kept: kept && copyOf(kept),
  };

  if (!tables.life.keepsGear) bury(world, foe, lost);

  state.errand = null;
  state.road.harm = 0;
  state.tally.deaths++;
  digest.deaths++;
  digest.killers = [...digest.killers, foe.id].slice(-KILLERS_KEPT);
  beginTask(state, 'dead', tables.mortality.resurrectSeconds);
  notify(world, { type: 'death', foe: foe.id });
  awardHonours(world);
}

export function resurrect(world: World): void {
  const { state, tables } = world;
  issueBasicGear(world);
  wearBest(world);
  restoreAll(state.body);
  state.safeUntil = state.seconds + Math.round(tables.mortality.safeSeconds);
  note(world, { type: 'resurrect' });
  beginTask(state, 'town', tables.travel.townSeconds);
}

export function reclaimGrave(world: World, id: number): void {
  const { state } = world;
  const items = state.graves.find((grave) => grave.id === id)?.items ?? [];
  state.graves = state.graves.filter((grave) => grave.id !== id);
  state.bag.push(...items);
  state.tally.graves++;

  note(world, { type: 'reclaim', items: items.length });
  wearBest(world);
  checkBurden(world);
  state.safeUntil = 0;
}
