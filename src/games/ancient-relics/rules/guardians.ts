/** The guardians' side of a move. */
import { itemAt } from '../../../sim/ids.ts';
import { clamp, lerp } from '../../../sim/maths.ts';
import { integer } from '../../../sim/random.ts';
import { MOST_GUARDIANS, type Act, type GuardianId } from '../content/guardians.ts';
import { RELIC_IDS } from '../content/relics.ts';
import { actOf, byPerk, gain, hurtHero, mend, wound, type Fight } from '../protocol-fight.ts';
import { kindsOf } from '../protocol-modes.ts';
import type { LossCause } from '../protocol-report.ts';
import type { Guardian, Tomb } from '../protocol-view.ts';
import { fitHero } from './hero.ts';
import { devour, lay } from './laying.ts';
import { award } from './scoring.ts';
import { shuffle } from './shuffle.ts';
import { note, type Play } from './state.ts';
import { tellStanding } from './view.ts';

/** A lone guardian stands in the middle. */
const LANES = [1, 0, 2];

function rampOf({ tables }: Play, { room, door }: Tomb): number {
  const { bossRamp, bossEveryRooms: first, rooms: last } = tables.tomb;
  if (!tables.doors[door].boss || last <= first) return 1;
  return lerp(1 - bossRamp, 1 + bossRamp, clamp((room - first) / (last - first), 0, 1));
}

/** What the room makes of a guardian's health. */
function vigourOf(play: Play, tomb: Tomb): number {
  const { tables } = play;
  return (
    (1 + tables.tomb.hpPerRoom * (tomb.room - 1)) * tables.doors[tomb.door].hpFactor * rampOf(play, tomb)
  );
}

/** What it makes of its blows. */
function mightOf(play: Play, tomb: Tomb): number {
  const { tables } = play;
  const { mightPerRoom, furyPerMove } = tables.tomb;
  const fury = 1 + furyPerMove * Math.max(0, -tomb.calmMoves);
  return (
    (1 + mightPerRoom * (tomb.room - 1)) * tables.doors[tomb.door].mightFactor * rampOf(play, tomb) * fury
  );
}

/** What it announces is what it will do: later fury does not change it. */
function announce(
  play: Play,
  tomb: Tomb,
  kind: GuardianId,
  { act, amount, steps }: Act,
): Pick<Guardian, 'act' | 'amount' | 'steps' | 'riddle'> {
  const factor =
    act === 'attack' || act === 'bite' ? mightOf(play, tomb) : act === 'mend' ? vigourOf(play, tomb) : 1;
  const riddles = play.tables.guardians[kind].riddleDamage > 0;
  const riddle = riddles ? itemAt(RELIC_IDS, integer(play.state.random, 0, kindsOf(play) - 1)) : null;
  return { act, amount: Math.round(amount * factor), steps, riddle };
}

/** Null if there is no room. */
export function post(play: Play, tomb: Tomb, kind: GuardianId): Guardian | null {
  const lane = LANES.slice(0, MOST_GUARDIANS).find((free) =>
    tomb.guardians.every((other) => other.lane !== free),
  );
  if (lane === undefined) return null;
  const row = play.tables.guardians[kind];
  const hp = Math.max(1, Math.round(row.hp * vigourOf(play, tomb)));
  const id = play.state.raid.nextId++;
  const guardian = {
    id,
    kind,
    lane,
    hp,
    mostHp: hp,
    poison: 0,
    ...announce(play, tomb, kind, itemAt(row.acts, 0)),
  };
  tomb.guardians = [...tomb.guardians, guardian].sort((a, b) => a.lane - b.lane);
  note(play.state, `met:${kind}`);
  return guardian;
}

/** Takes the slain away, and pays for them. */
export function bury(play: Play, fight: Fight): void {
  const { state, tables } = play;
  const { tomb } = fight;
  for (const { kind } of tomb.guardians.filter(({ hp }) => hp <= 0)) {
    const { boss, acts } = tables.guardians[kind];
    note(state, 'slain');
    note(state, `slain:${kind}`);
    note(state, 'bosses', Number(boss));
    award(play, boss ? tables.scoring.boss : tables.scoring.guardian);
    if (acts.some(({ act }) => act === 'steal')) {
      gain(fight, 'gold', state.raid.loot);
      state.raid.loot = 0;
    }
    if (tomb.hp > 0) gain(fight, 'heal', byPerk(fight, 'healPerKill'));
    if (fight.perks.bombsPerKill > 0) lay(play, 'bomb', byPerk(fight, 'bombsPerKill'));
  }
  tomb.guardians = tomb.guardians.filter(({ hp }) => hp > 0);
}

/** After a blow: a fallen hero rises if a charm allows it. */
function survive(play: Play, fight: Fight, cause: LossCause): void {
  const { tomb } = fight;
  if (tomb.hp > 0) return;
  const charm = tomb.charms.find((id) => play.tables.charms[id].revival);
  if (!charm) {
    play.state.raid.cause ??= cause;
    return;
  }
  tomb.hp = Math.max(1, Math.round(tomb.mostHp * Math.min(1, byPerk(fight, 'revival'))));
  tomb.charms = tomb.charms.filter((id) => id !== charm);
  fitHero(play, tomb);
  play.script.push({ type: 'revived' });
}

export function sufferCurse(play: Play, fight: Fight): void {
  const before = fight.tomb.hp;
  hurtHero(fight, null, play.tables.tomb.curseDamage, true);
  note(play.state, 'cursed', before - fight.tomb.hp);
  survive(play, fight, 'curse');
}

function forfeit({ script }: Play, what: 'gold' | 'charge', held: number, wanted: number): number {
  const amount = Math.min(held, wanted);
  if (amount > 0) script.push({ type: 'forfeited', what, amount });
  return amount;
}

function perform(play: Play, fight: Fight, guardian: Guardian): void {
  const { state, tables, script } = play;
  const { tomb } = fight;
  const { id, kind, act, amount } = guardian;
  switch (act) {
    case 'attack':
    case 'bite':
      wound(
        fight,
        guardian,
        'reflect',
        byPerk(fight, 'reflect', hurtHero(fight, id, amount, act === 'bite')),
      );
      return survive(play, fight, kind);
    case 'steal': {
      const taken = forfeit(play, 'gold', tomb.gold, amount);
      tomb.gold -= taken;
      state.raid.loot += taken;
      return;
    }
    case 'drain':
      for (const player of state.players) player.charge -= forfeit(play, 'charge', player.charge, amount);
      return;
    case 'devour':
      return devour(play, amount, id);
    case 'mend':
      for (const other of tomb.guardians) mend(fight, other, amount);
      return;
    case 'summon':
      for (let called = 0; called < Math.min(amount, MOST_GUARDIANS); called++) {
        const summoned = post(play, tomb, tables.guardians[kind].summons ?? kind);
        if (summoned) script.push({ type: 'summoned', by: id, guardian: { ...summoned } });
      }
      return;
    case 'whirl':
      return shuffle(play, 'whirl');
    default:
      return lay(play, act, amount, id);
  }
}

/** Each takes its step, and those that arrive act. `made` is how many specials the move made. */
export function advance(play: Play, fight: Fight, made: number): void {
  const { state, tables, script } = play;
  const { tomb } = fight;
  if (--tomb.calmMoves === -1) script.push({ type: 'enraged' });
  state.raid.stilled = !state.raid.stilled && byPerk(fight, 'stillness', made) > 0;
  if (state.raid.stilled) return;
  for (const guardian of tomb.guardians) guardian.steps = Math.max(0, guardian.steps - 1);
  script.push({ type: 'advanced', guardians: tomb.guardians.map(({ id, steps }) => ({ id, steps })) });
  for (const guardian of tomb.guardians.filter(({ steps }) => steps === 0)) {
    if (tomb.hp <= 0) return;
    const { id, kind, act, amount } = guardian;
    const { acts } = tables.guardians[kind];
    const next = itemAt(acts, (acts.indexOf(actOf(tables, guardian)) + 1) % acts.length);
    script.push({ type: 'acted', id, kind, act, amount, steps: next.steps });
    perform(play, fight, guardian);
    Object.assign(guardian, announce(play, tomb, kind, next));
    tellStanding(play);
  }
}
