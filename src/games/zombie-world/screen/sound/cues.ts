/** Decides what is heard and felt when something happens. It plays nothing itself. */
import type { Sound } from '../../../../kit/audio/recipe.ts';
import type { Cue } from '../../../../kit/audio/soundtrack.ts';
import { isIdOf } from '../../../../sim/ids.ts';
import { clamp, lerp, type Point } from '../../../../sim/maths.ts';
import { FIELD, segmentMiddleX } from '../../content/field.ts';
import { parts } from '../../content/parts.ts';
import { arcs, hasMagazine, isAutomatic, isDrawn } from '../../content/weapons.ts';
import { isBoss } from '../../content/zombies.ts';
import { FULL_TENSION, type Event, type View } from '../../protocol.ts';
import type { SeenZombie } from '../../protocol-field.ts';
import { CONDITION_LOOKS } from '../looks/conditions.ts';
import { SURVIVOR_LOOKS } from '../looks/survivors.ts';
import { WEAPON_LOOKS } from '../looks/weapons.ts';
import { ZOMBIE_LOOKS } from '../looks/zombies.ts';
import { nearness } from './danger.ts';
import { DEFENCES } from './defences.ts';
import { GESTURE_SOUNDS, HANDLING, SENTRY_SHOT, TENSION_SOUNDS } from './guns.ts';
import { IMPACTS, KILLS } from './horde.ts';
import { EXPLOSIONS, ITEM_SOUNDS, PICKUPS, USES } from './items.ts';
import { SIEGE_CALLS, SIEGE_SOUNDS } from './siege.ts';
import { FANFARES, WAVE_CALLS } from './stingers.ts';

type EventOf<Type extends Event['type']> = Extract<Event, { type: Type }>;

const WIDEST_PAN = 0.75;
const FARTHEST_GAIN = 0.6;
const MINI_CENTS = 700;
/** A belt gun's pitch climbs as it heats, which warns of the lock. */
const CENTS_PER_HEAT = 4;
/** Two octaves of D minor's pentatonic scale, so that a long combo plays along with the music. */
const COMBO_SEMITONES = [0, 3, 5, 7, 10, 12, 15, 17, 19, 22, 24];
const FIRST_COMBO = 2;
/** A lost combo shorter than this is not worth a sound. */
const MOURNED_COMBO = 3;
const TENSION_PER_NOTCH = 7;
const SPIN_NOTCHES = 6;
const CENTS_PER_SPIN_NOTCH = 200;
const FULL_TENSION_CENTS = 900;
/** Events of these types can come several at once, and are then played one after another. */
const STAGGERED: readonly Event['type'][] = ['worked', 'taken', 'wave-cleared', 'day-cleared'];
const STAGGER_SECONDS = 0.09;

/** The tables that hold every effect, and the combo's scale. */
export const EFFECTS = [
  ...[WEAPON_LOOKS, SENTRY_SHOT, GESTURE_SOUNDS, HANDLING, TENSION_SOUNDS, IMPACTS, KILLS, DEFENCES],
  ...[EXPLOSIONS, ITEM_SOUNDS, PICKUPS, USES, FANFARES, WAVE_CALLS],
  Object.values(ZOMBIE_LOOKS).map(({ cries }) => cries),
  COMBO_SEMITONES.map((semitones) => ({ sound: KILLS.combo, cents: semitones * 100 })),
];

function panAt(x: number): number {
  return clamp((x / FIELD.width) * 2 - 1, -1, 1) * WIDEST_PAN;
}

function from(place: Point, sound: Sound): Cue {
  return { sound, pan: panAt(place.x), gain: lerp(FARTHEST_GAIN, 1, nearness(place)) };
}

function fromSegment(segment: number, sound: Sound): Cue {
  return { sound, pan: panAt(segmentMiddleX(segment)) };
}

function shotCue({ weapon, radians }: EventOf<'fired'>, view: View): Cue {
  const pan = Math.sin(radians) * 0.3;
  if (weapon === 'sentry') return { sound: SENTRY_SHOT, pan };
  const { part } = view.guns[weapon];
  if (part && parts[part].scatter) return { sound: SIEGE_SOUNDS.scatter, pan, vibration: 'thud' };
  const { sound, vibration } = WEAPON_LOOKS[weapon];
  return { sound, pan, vibration, ...(isAutomatic(weapon) && { cents: view.heat * CENTS_PER_HEAT }) };
}

function hitCues(hit: EventOf<'hit'>, events: readonly Event[]): Cue[] {
  const impact = isIdOf(WEAPON_LOOKS, hit.by) ? WEAPON_LOOKS[hit.by].impact : IMPACTS[hit.by];
  const cues = impact ? [from(hit, impact)] : [];
  const lingering = hit.by === 'fire' || hit.by === 'poison';
  const fatal = events.some((event) => event.type === 'killed' && event.id === hit.id);
  return lingering || fatal ? cues : [...cues, from(hit, ZOMBIE_LOOKS[hit.zombie].cries.hurt)];
}

function killCues(kill: EventOf<'killed'>): Cue[] {
  const cues: Cue[] = [
    { ...from(kill, ZOMBIE_LOOKS[kill.zombie].cries.death), cents: kill.mini ? MINI_CENTS : 0 },
  ];
  if (isBoss(kill.zombie)) cues.push({ sound: KILLS.boss, vibration: 'crash' });
  if (kill.golden) cues.push({ sound: KILLS.golden, pan: panAt(kill.x) });
  if (kill.combo >= FIRST_COMBO) {
    const semitones = COMBO_SEMITONES[Math.min(kill.combo - FIRST_COMBO, COMBO_SEMITONES.length - 1)] ?? 0;
    cues.push({ sound: KILLS.combo, cents: semitones * 100 });
  }
  return cues;
}

function wallCue(blow: EventOf<'wall-hit'>): Cue {
  if (blow.damage === 0) return from(blow, DEFENCES.shielded);
  return blow.heavy
    ? { ...from(blow, DEFENCES.wallRammed), vibration: 'thud' }
    : from(blow, DEFENCES.wallHit);
}

function cuesOf(event: Event, events: readonly Event[], view: View): Cue[] {
  switch (event.type) {
    case 'selected':
      return [{ sound: HANDLING.select, vibration: 'tick' }];
    case 'fired':
      return [shotCue(event, view)];
    case 'worked':
      return [{ sound: GESTURE_SOUNDS[event.gesture], vibration: 'knock' }];
    case 'fumbled': {
      const hammerFalls =
        event.needs === 'ammo' || event.needs === 'pull-magazine' || event.needs === 'bolt-back';
      return [{ sound: hammerFalls ? HANDLING.dryClick : HANDLING.stuck, vibration: 'tick' }];
    }
    case 'overheated':
      return [{ sound: HANDLING.overheated, vibration: 'warning' }];
    case 'cooled':
      return [{ sound: HANDLING.cooled }];
    case 'landed':
      return [from(event, HANDLING.landed)];
    case 'rose':
      return [from(event, ZOMBIE_LOOKS[event.zombie].cries[isBoss(event.zombie) ? 'roar' : 'rise'])];
    case 'hit':
      return hitCues(event, events);
    case 'killed':
      return killCues(event);
    case 'wound-up':
    case 'summoned':
      return [from(event, ZOMBIE_LOOKS[event.zombie].cries.roar)];
    case 'fled':
      return [from(event, ZOMBIE_LOOKS[event.zombie].cries.groan)];
    case 'combo-lost':
      return event.combo >= MOURNED_COMBO ? [{ sound: KILLS.comboLost }] : [];
    case 'lightning':
      return [from(event.to, ITEM_SOUNDS.lightning)];
    case 'exploded':
      return [
        {
          sound: EXPLOSIONS[event.by],
          pan: panAt(event.x),
          vibration: event.by === 'bomb' ? 'crash' : 'thud',
        },
      ];
    case 'wall-hit':
      return [wallCue(event)];
    case 'breached':
      return [{ ...fromSegment(event.segment, DEFENCES.breached), vibration: 'crash' }];
    case 'rebuilt':
    case 'mended':
      return [fromSegment(event.segment, DEFENCES[event.type])];
    case 'tower-hit':
      return [{ ...from(event, DEFENCES.towerHit), vibration: 'thud' }];
    case 'dropped':
      return [from(event, event.supply ? ITEM_SOUNDS.supplyDropped : ITEM_SOUNDS.dropped)];
    case 'taken':
      return [{ sound: PICKUPS[event.item], pan: panAt(event.x), vibration: 'tick' }];
    case 'used':
      return [{ sound: USES[event.item], vibration: 'knock' }];
    case 'not-needed':
      return [{ sound: ITEM_SOUNDS.notNeeded }];
    case 'wave-started':
      return [{ sound: WAVE_CALLS[event.wave] }];
    case 'wave-cleared':
      return events.some(({ type }) => type === 'day-cleared') ? [] : [{ sound: FANFARES.waveCleared }];
    case 'day-cleared':
      return [{ sound: FANFARES.dayCleared }];
    case 'upgraded':
      return [{ sound: FANFARES.upgraded }];
    case 'lesson-passed':
      return [{ sound: FANFARES.lessonPassed }];
    case 'called':
      return [{ sound: SIEGE_CALLS.called, vibration: 'knock' }];
    case 'night-fell':
      return [{ sound: WAVE_CALLS.night }, { sound: CONDITION_LOOKS[event.condition].call }];
    case 'surge':
      return [{ ...fromSegment(event.segment, SIEGE_CALLS.surge), vibration: 'warning' }];
    case 'rescue-sighted':
      return [{ sound: SIEGE_CALLS.rescueSighted }];
    case 'night-held':
      return events.some(({ type }) => type === 'rescued') ? [] : [{ sound: FANFARES.dayCleared }];
    case 'rescued':
      return [{ sound: SIEGE_CALLS.rescued, vibration: 'thud' }];
    case 'day-spent':
      return [
        { sound: event.report.find || event.report.survivor ? FANFARES.upgraded : SIEGE_CALLS.daySpent },
      ];
    case 'fitted':
    case 'posted':
    case 'primed':
    case 'stabbed':
      return [{ sound: SIEGE_SOUNDS[event.type], vibration: 'tick' }];
    case 'jammed':
      return [{ sound: SIEGE_SOUNDS.jammed, vibration: 'warning' }];
    case 'survivor-fired':
      return [fromSegment(event.segment, SURVIVOR_LOOKS[event.survivor].shot)];
    case 'helped':
      return [fromSegment(event.segment, SURVIVOR_LOOKS[event.survivor].skill.sound)];
    case 'pinned':
    case 'freed':
      return [fromSegment(event.segment, SIEGE_SOUNDS[event.type])];
    case 'lost':
      return [{ ...fromSegment(event.segment, SIEGE_CALLS.lost), vibration: 'crash' }];
    case 'crew-dry':
      return [{ sound: SIEGE_SOUNDS.crewDry }];
    case 'spat':
      return [from(event.from, SIEGE_SOUNDS.spat)];
    case 'exposed':
      return [{ sound: SIEGE_SOUNDS.exposed }, from(event, ZOMBIE_LOOKS[event.zombie].cries.roar)];
    case 'staggered':
    case 'burrowed':
    case 'burned':
    case 'blunted':
    case 'critical':
      return [from(event, SIEGE_SOUNDS[event.type])];
    case 'revived':
      return [from(event, ZOMBIE_LOOKS[event.zombie].cries.rise)];
    case 'tower-fell':
      return [{ sound: DEFENCES.towerFell, vibration: 'collapse' }];
  }
}

export function eventCues(events: readonly Event[], view: View): Cue[] {
  let queued = 0;
  return events.flatMap((event) => {
    const delaySeconds = STAGGERED.includes(event.type) ? STAGGER_SECONDS * queued++ : 0;
    return cuesOf(event, events, view).map((cue) => ({ ...cue, delaySeconds }));
  });
}

/** The movements of a gun that no event tells of: the draw, the crank, the scope and the last round. */
export function handlingCues(before: View, view: View): Cue[] {
  const { weapon } = view;
  const was = before.guns[weapon];
  const gun = view.guns[weapon];
  const notch = (tension: number): number => Math.ceil(tension / TENSION_PER_NOTCH);
  if (arcs(weapon) && gun.tension > 0 && notch(gun.tension) !== notch(was.tension)) {
    const cents = (gun.tension / FULL_TENSION) * FULL_TENSION_CENTS;
    return [{ sound: TENSION_SOUNDS[isDrawn(weapon) ? 'string' : 'crank'], cents, vibration: 'tick' }];
  }
  if (gun.part && parts[gun.part].spinUp && gun.meter && view.triggerDown)
    return [
      { sound: SIEGE_SOUNDS.spinning, cents: Math.round(gun.meter * SPIN_NOTCHES) * CENTS_PER_SPIN_NOTCH },
    ];
  if (view.scoped && !before.scoped) return [{ sound: HANDLING.scope }];
  const firedLastRound = hasMagazine(weapon) && gun.loaded === 0 && gun.ammo < was.ammo;
  return firedLastRound ? [{ sound: HANDLING.emptied }] : [];
}

export function groanCue(zombie: SeenZombie): Cue {
  return from(zombie, ZOMBIE_LOOKS[zombie.type].cries.groan);
}
