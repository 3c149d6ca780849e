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
import { BLASTS, DEEDS } from '../looks/deeds.ts';
import { ENEMY_LOOKS } from '../looks/enemies.ts';
import { HERO_LOOKS, type Blow } from '../looks/heroes.ts';
import { PHASE_LOOKS } from '../looks/phases.ts';
import { TRAIT_LOOKS } from '../looks/traits.ts';
import { FIGHT } from './fight.ts';
import { HUM_EVERY_SECONDS, HUMS, PORTALS, RAIDS, SIGNALS, WAVE_PULSES } from './signals.ts';

const EARSHOT_METRES = 28;
const FARTHEST_GAIN = 0.2;
const FULL_PAN_METRES = 14;
/** The enemy's portals are heard this faintly all over the map, and swell from this far off. */
const FAINTEST_HUM = 0.25;
const HUM_METRES = 45;
/** A raid's drums beat for this long before it comes out. */
const DRUMS_SECONDS = 5;

/** The tables that hold every effect. */
export const EFFECTS = [
  FIGHT,
  SIGNALS,
  PORTALS,
  RAIDS,
  HUMS,
  WAVE_PULSES,
  BLASTS,
  DEEDS,
  HERO_LOOKS,
  SLOT_LOOKS,
  ENEMY_LOOKS,
  TRAIT_LOOKS,
  PHASE_LOOKS,
];

export const heroIn = (view: View): HeroView => itemAt(view.heroes, view.seat);
const soundsOf = (view: View, seat: number): Record<Blow, Sound> =>
  HERO_LOOKS[itemAt(view.heroes, seat).kind].sounds;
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
        ? ofHero(view, event.seat, soundsOf(view, event.seat).attack, 'tick')
        : heardFrom(view, event, soundsOf(view, event.seat).attack);
    case 'cast':
      return ofHero(view, event.seat, soundsOf(view, event.seat).special, 'thud');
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
    case 'exploded':
      return heardFrom(view, event, BLASTS[event.shot].sound);
    case 'arced':
      return heardFrom(view, event, FIGHT.lightning);
    case 'deed':
      return heardFrom(view, event, DEEDS[event.deed].sound);
    case 'blocked':
      return heardFrom(view, event, FIGHT.warded);
    case 'split':
    case 'drained':
      return heardFrom(view, event, FIGHT[event.type]);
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
    case 'hero-raised':
      return ofHero(view, event.by === view.seat ? event.by : event.seat, SIGNALS.heroRaised, 'knock');
    case 'boons-offered':
      return { sound: SIGNALS.boonsOffered };
    case 'boon-taken':
      return ofHero(view, event.seat, SIGNALS.boonTaken, 'tick');
    case 'raid-announced':
      return { sound: RAIDS.announced, vibration: 'warning' };
    case 'raid-arrived':
      return { sound: RAIDS.arrived, vibration: 'thud' };
    case 'raid-ended':
      return event.end === 'razed' ? null : { sound: RAIDS[event.end] };
    case 'phase-began':
      return { sound: PHASE_LOOKS[event.phase].sound, vibration: 'collapse' };
    case 'late-began':
      return { sound: RAIDS.late };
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
export function steadyCues(view: View, layout: Layout): (Cue | null)[] {
  const cues: (Cue | null)[] = heroIn(view).healing ? [{ sound: SIGNALS.healing }] : [];
  if (view.raids.some(({ comesIn }) => comesIn > 0 && comesIn <= DRUMS_SECONDS))
    cues.push({ sound: RAIDS.drums });
  const raising = view.heroes.find(({ raised }) => raised);
  cues.push(raising ? heardFrom(view, raising, SIGNALS.raising) : null);
  if (view.seconds % HUM_EVERY_SECONDS !== 0 || view.phase !== 'playing') return cues;
  for (const id of PORTAL_IDS) {
    const { state, trait } = view.portals[id];
    if (trait && state === 'enemy') cues.push(heardFrom(view, layout.sites[id], TRAIT_LOOKS[trait].voice));
  }
  const gain = lerp(FAINTEST_HUM, 1, nearness(view, layout, 'enemy', HUM_METRES));
  cues.push({ sound: HUMS[tierOf(view.enemyPortals)], gain });
  const homely = nearness(view, layout, 'allied', FULL_PAN_METRES);
  if (homely > 0) cues.push({ sound: PORTALS.alliedHum, gain: homely });
  if (view.sites.core.alarm) cues.push({ sound: SIGNALS.coreAttacked, gain: 0.6 });
  return cues;
}

/** This many enemies on the move around the hero make a full battle. */
const BATTLE_ENEMIES = 14;

export function dangerOf(view: View, layout: Layout): number {
  const astir = readField(view.entities).enemies.filter(
    ({ status, action }) => !(status & STATUS.guard) || action !== 'standing',
  );
  const battle = astir.length === 0 ? 0 : lerp(0.35, 0.9, Math.min(1, astir.length / BATTLE_ENEMIES));
  const isRaided =
    view.raids.length > 0 || Object.values(view.sites).some(({ alarm }) => alarm === 'attacked');
  const isAtLast = distance(heroIn(view), layout.sites.p3) < EARSHOT_METRES;
  const finale = view.finale && isAtLast ? PHASE_LOOKS[view.finale.phase].danger : 0;
  return view.sites.core.alarm ? 1 : Math.max(battle, isRaided ? 0.55 : 0, finale);
}
