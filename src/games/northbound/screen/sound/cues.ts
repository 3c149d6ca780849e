/** Decides what is heard and felt, and how hard the music plays. It plays nothing itself. */
import type { Sound } from '../../../../kit/audio/recipe.ts';
import type { Cue } from '../../../../kit/audio/soundtrack.ts';
import type { Vibration } from '../../../../kit/vibration.ts';
import { itemAt } from '../../../../sim/ids.ts';
import { clamp, distance, lerp, type Point } from '../../../../sim/maths.ts';
import { towerOf } from '../../content/buildings.ts';
import { PORTAL_IDS } from '../../content/map.ts';
import { readField, STATUS } from '../../protocol-field.ts';
import type { Layout } from '../../protocol-map.ts';
import type { HeroView, PortalState, View } from '../../protocol-view.ts';
import type { Event } from '../../protocol.ts';
import { SLOT_LOOKS } from '../looks/buildings.ts';
import { ENEMY_LOOKS } from '../looks/enemies.ts';
import { FIGHT } from './fight.ts';
import { HUM_EVERY_SECONDS, HUMS, PORTALS, SIGNALS, WAVE_PULSES } from './signals.ts';

const EARSHOT_METRES = 28;
const FARTHEST_GAIN = 0.2;
const FULL_PAN_METRES = 14;
/** The enemy's portals are heard this faintly all over the map, and swell from this far off. */
const FAINTEST_HUM = 0.25;
const HUM_METRES = 45;

/** The tables that hold every effect. */
export const EFFECTS = [FIGHT, SIGNALS, PORTALS, HUMS, WAVE_PULSES, SLOT_LOOKS, ENEMY_LOOKS];

export const heroIn = (view: View): HeroView => itemAt(view.heroes, view.seat);
const tierOf = (portals: number): 1 | 2 | 3 => (portals >= 3 ? 3 : portals === 2 ? 2 : 1);

function heardFrom(view: View, place: Point, sound: Sound): Cue | null {
  const hero = heroIn(view);
  const share = distance(hero, place) / EARSHOT_METRES;
  if (share > 1) return null;
  return {
    sound,
    pan: clamp((place.x - hero.x) / FULL_PAN_METRES, -1, 1),
    gain: lerp(1, FARTHEST_GAIN, share),
  };
}

/** Felt if it befalls this seat's hero, and only heard, from where it stands, if it befalls another. */
function ofHero(view: View, seat: number, sound: Sound, vibration: Vibration): Cue | null {
  return seat === view.seat ? { sound, vibration } : heardFrom(view, itemAt(view.heroes, seat), sound);
}

export function cueFor(event: Event, view: View): Cue | null {
  switch (event.type) {
    case 'swung':
      return event.landed
        ? ofHero(view, event.seat, FIGHT.swing, 'tick')
        : heardFrom(view, event, FIGHT.swing);
    case 'cast':
      return ofHero(view, event.seat, FIGHT.shockwave, 'thud');
    case 'hit':
      return heardFrom(view, event, event.warded ? FIGHT.warded : FIGHT.hit);
    case 'killed':
      return heardFrom(view, event, ENEMY_LOOKS[event.enemy].death);
    case 'portal-hit':
      return heardFrom(view, event, event.shielded ? FIGHT.warded : FIGHT.portalHit);
    case 'slammed':
      return heardFrom(view, event, FIGHT.slam);
    case 'loosed':
      return heardFrom(
        view,
        event,
        event.shot === 'bolt' ? FIGHT.bolt : SLOT_LOOKS[towerOf(event.shot)].sound,
      );
    case 'building-hit':
      return heardFrom(view, event, FIGHT.masonry);
    case 'hurt':
      return event.seat === view.seat ? { sound: FIGHT.hurt, vibration: 'knock' } : null;
    case 'short-of-mana':
      return event.seat === view.seat ? { sound: SIGNALS.shortOfMana } : null;
    case 'hero-fell':
      return event.seat === view.seat
        ? { sound: SIGNALS.heroFell, vibration: 'crash' }
        : { sound: SIGNALS.heroFell, gain: 0.5 };
    case 'hero-returned':
      return ofHero(view, event.seat, SIGNALS.heroReturned, 'knock');
    case 'travelled':
      return ofHero(view, event.seat, PORTALS.trip, 'thud');
    case 'travel-cut':
      return ofHero(view, event.seat, PORTALS.cut, 'tick');
    case 'guards-woke':
      return { sound: FIGHT.roused, gain: 0.7 };
    case 'cleared':
    case 'lesson-done':
      return { sound: SIGNALS.cleared };
    case 'wave-started':
      return { sound: WAVE_PULSES[tierOf(event.resonance)], vibration: 'warning' };
    case 'wave-cleared':
      return { sound: SIGNALS.waveCleared };
    case 'portal-destroyed':
      return { sound: PORTALS.destroyed, vibration: 'collapse' };
    case 'built':
      return { sound: event.building === 'portal' ? PORTALS.rebuilt : SIGNALS.built, vibration: 'knock' };
    case 'building-lost':
      return event.site === 'core' ? null : { sound: SIGNALS.lost, vibration: 'crash' };
    case 'alarm':
      return event.site === 'core'
        ? { sound: SIGNALS.coreAttacked, vibration: 'warning' }
        : { sound: SIGNALS[event.alarm] };
    case 'pinged':
      return { sound: SIGNALS[event.kind], vibration: 'tick' };
    case 'won':
      return { sound: SIGNALS.won };
    case 'lost':
      return { sound: SIGNALS.defeated, vibration: 'collapse' };
  }
}

function nearness(view: View, layout: Layout, state: PortalState, metres: number): number {
  const portals = PORTAL_IDS.filter((id) => view.portals[id].state === state);
  const least = Math.min(...portals.map((id) => distance(heroIn(view), layout.sites[id])));
  return Math.max(0, 1 - least / metres);
}

/** What sounds for as long as it lasts. Asked once in each second of the match. */
export function steadyCues(view: View, layout: Layout): Cue[] {
  const cues: Cue[] = heroIn(view).healing ? [{ sound: SIGNALS.healing }] : [];
  if (view.seconds % HUM_EVERY_SECONDS !== 0 || view.phase !== 'playing') return cues;
  const gain = lerp(FAINTEST_HUM, 1, nearness(view, layout, 'enemy', HUM_METRES));
  cues.push({ sound: HUMS[tierOf(view.enemyPortals)], gain });
  const homely = nearness(view, layout, 'allied', FULL_PAN_METRES);
  if (homely > 0) cues.push({ sound: PORTALS.alliedHum, gain: homely });
  if (view.sites.core.alarm) cues.push({ sound: SIGNALS.coreAttacked, gain: 0.6 });
  return cues;
}

/** This many enemies on the move around the hero make a full battle. */
const BATTLE_ENEMIES = 14;

export function dangerOf(view: View): number {
  const astir = readField(view.entities).enemies.filter(
    ({ status, action }) => !(status & STATUS.guard) || action !== 'standing',
  );
  const battle = astir.length === 0 ? 0 : lerp(0.35, 0.9, Math.min(1, astir.length / BATTLE_ENEMIES));
  const raided = Object.values(view.sites).some(({ alarm }) => alarm === 'attacked') ? 0.55 : 0;
  return view.sites.core.alarm ? 1 : Math.max(battle, raided);
}
