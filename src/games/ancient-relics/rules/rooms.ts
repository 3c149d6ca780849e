/** Entering and clearing a room, and the choices between two. */
import { clamp } from '../../../sim/maths.ts';
import { pickSeveral, pickWeighted, type Random } from '../../../sim/random.ts';
import { CHARM_IDS, type CharmId } from '../content/charms.ts';
import { GUARDIAN_IDS, MOST_GUARDIANS, MOST_STEPS, type GuardianId } from '../content/guardians.ts';
import type { Tables } from '../content/tables.ts';
import { DOOR_IDS, FIRST_DOOR, type DoorId, type WareId } from '../content/tomb.ts';
import { gain } from '../protocol-fight.ts';
import type { Door, Tomb } from '../protocol-view.ts';
import { post } from './guardians.ts';
import { fitHero } from './hero.ts';
import { layAll, tidy } from './laying.ts';
import { award, end } from './scoring.ts';
import { note, noteBest, type Play } from './state.ts';
import { wareOf } from './view.ts';

/** Guardians for a room's budget. Only the slightest come twice. */
function bandOf({ guardians, tomb }: Tables, random: Random, room: number): GuardianId[] {
  const band: GuardianId[] = [];
  let left = tomb.budget + tomb.budgetPerRoom * (room - 1);
  const known = GUARDIAN_IDS.filter((id) => !guardians[id].boss && guardians[id].fromRoom <= room);
  while (band.length < MOST_GUARDIANS) {
    const fitting = known.filter(
      (id) =>
        (band.length === 0 || guardians[id].threat <= left) &&
        (guardians[id].threat <= 1 || !band.includes(id)),
    );
    if (fitting.length === 0) break;
    // The first is likely to be one of the larger, or late rooms would be three beetles.
    const id = pickWeighted(random, fitting, (one) => guardians[one].threat);
    band.push(id);
    left -= guardians[id].threat;
  }
  return band;
}

/** A lair's doors are the bosses that still stand, two at most; others are of different sorts. */
export function doorsTo({ state, tables }: Play, room: number): Door[] {
  const { random } = state.raid;
  const { bossEveryRooms, rooms, doors: count } = tables.tomb;
  const isLair = room % bossEveryRooms === 0 || room === rooms;
  let sorts = DOOR_IDS.filter((id) => tables.doors[id].boss === isLair);
  const draw = (): DoorId => pickWeighted(random, sorts, (id) => tables.doors[id].weight);
  if (isLair) {
    const bosses = GUARDIAN_IDS.filter((id) => tables.guardians[id].boss);
    const standing = bosses.filter((id) => !state.counts[`slain:${id}`]);
    return pickSeveral(random, standing.length > 0 ? standing : bosses, 2).map((id) => ({
      door: draw(),
      guardians: [id],
    }));
  }
  const doors: Door[] = [];
  while (doors.length < count && sorts.length > 0) {
    const door = room === 1 ? FIRST_DOOR : draw();
    doors.push({ door, guardians: bandOf(tables, random, room) });
    sorts = sorts.filter((id) => id !== door);
  }
  return doors;
}

export function enter(play: Play, tomb: Tomb, { door, guardians }: Door): void {
  const { state, tables, script } = play;
  const { boss, healShare, ambushSteps, litter } = tables.doors[door];
  Object.assign(tomb, {
    room: tomb.room + 1,
    door,
    calmMoves: boss ? tables.tomb.bossParMoves : tables.tomb.parMoves,
  });
  Object.assign(state.raid, { doors: [], stilled: false, hurtBefore: state.counts.hurt ?? 0 });
  state.phase = 'move';
  // They come one behind another, so that the first blows do not all fall at once.
  guardians.forEach((kind, place) => {
    const guardian = post(play, tomb, kind);
    if (guardian) guardian.steps = clamp(guardian.steps + place - ambushSteps, 1, MOST_STEPS);
  });
  note(state, `door:${door}`);
  noteBest(state, 'room', tomb.room);
  script.push({
    type: 'room-entered',
    room: tomb.room,
    door,
    guardians: tomb.guardians.map((one) => ({ ...one })),
  });
  gain({ tomb, script }, 'heal', healShare * tomb.mostHp);
  layAll(play, litter);
}

function offerDoors(play: Play, tomb: Tomb): void {
  play.state.phase = 'door';
  play.state.raid.offer = [];
  play.state.raid.doors = doorsTo(play, tomb.room + 1);
}

/** A second offer has none of the first, while there are others. */
function offerCharms(play: Play, tomb: Tomb): void {
  const { state, tables } = play;
  const { raid } = state;
  const open = pickSeveral(raid.random, CHARM_IDS, Infinity).filter(
    (id) => raid.stock.includes(id) && !tomb.charms.includes(id),
  );
  const unseen = open.filter((id) => !raid.offer.includes(id));
  raid.offer = (unseen.length >= tables.tomb.offered ? unseen : open).slice(0, tables.tomb.offered);
  state.phase = 'charm';
  if (raid.offer.length === 0) offerDoors(play, tomb);
}

/** Since the room was entered. The chronicle has not yet counted this move. */
function isUnhurt({ state, script }: Play): boolean {
  return (
    (state.counts.hurt ?? 0) === state.raid.hurtBefore &&
    !script.some((beat) => beat.type === 'hurt' && beat.damage > 0)
  );
}

export function clearRoom(play: Play, tomb: Tomb): void {
  const { state, tables, script } = play;
  const { scoring } = tables;
  const door = tables.doors[tomb.door];
  const points = award(play, scoring.room + scoring.spareMove * Math.max(0, tomb.calmMoves));
  note(state, 'rooms');
  note(state, 'flawless-rooms', Number(isUnhurt(play)));
  script.push({ type: 'room-cleared', room: tomb.room, points });
  tidy(play);
  if (tomb.room >= tables.tomb.rooms)
    return end(play, 'won', scoring.win + scoring.hpLeft * tomb.hp + scoring.goldLeft * tomb.gold);
  const rest = tables.tomb.restShare * (tomb.mostHp - tomb.hp);
  tomb.shield = 0;
  state.raid.extraHp += door.mostHp;
  fitHero(play, tomb);
  gain(
    { tomb, script },
    'heal',
    door.mostHp + rest + (door.boss ? tables.tomb.bossHealShare * tomb.mostHp : 0),
  );
  gain({ tomb, script }, 'gold', door.gold);
  if (door.charm) offerCharms(play, tomb);
  else offerDoors(play, tomb);
}

export function takeCharm(play: Play, tomb: Tomb, charm: CharmId | null, drop: CharmId | null): void {
  const { state, tables, script } = play;
  if (state.phase !== 'charm') return;
  if (charm) {
    const dropped = tomb.charms.length >= tables.tomb.carried ? drop : null;
    const kept = tomb.charms.filter((id) => id !== dropped);
    if (!state.raid.offer.includes(charm) || kept.length >= tables.tomb.carried) return;
    tomb.charms = dropped ? tomb.charms.map((id) => (id === dropped ? charm : id)) : [...kept, charm];
    fitHero(play, tomb);
    note(state, 'charms');
    note(state, `charm:${charm}`);
    script.push({ type: 'charm-taken', charm, dropped });
  }
  offerDoors(play, tomb);
}

/** Answers whether it was sold. */
export function buy(play: Play, tomb: Tomb, ware: WareId): boolean {
  const { price, canBuy } = wareOf(play, ware);
  if (!canBuy) return false;
  const { heal, damage, rerolls } = play.tables.wares[ware];
  tomb.gold -= price;
  tomb.sharpness += damage;
  play.state.raid.bought.push(ware);
  play.script.push({ type: 'bought', ware });
  gain({ tomb, script: play.script }, 'heal', heal);
  if (rerolls) offerCharms(play, tomb);
  return true;
}
