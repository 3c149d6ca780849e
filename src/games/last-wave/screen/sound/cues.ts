/** Decides what is heard and felt when something happens, and how hard the music plays. It plays nothing itself. */
import type { Sound } from '../../../../kit/audio/recipe.ts';
import type { Cue } from '../../../../kit/audio/soundtrack.ts';
import { isIdOf } from '../../../../sim/ids.ts';
import { enemies } from '../../content/enemies.ts';
import type { Event, View } from '../../protocol.ts';
import { ARM_LOOKS } from '../looks/arms.ts';
import { BLAST_LOOKS } from '../looks/effects.ts';
import { ENEMY_LOOKS } from '../looks/enemies.ts';
import { HARM_LOOKS } from '../looks/harms.ts';
import { ARENA } from './arena.ts';
import { heardFrom } from './earshot.ts';
import { foeCue } from './foe-cues.ts';
import { FANFARES, GUARDS, HERO, PICKS, PICKUPS, SHOP } from './fortunes.ts';
import { gateCue } from './gate-cues.ts';
import { HITS } from './weapons.ts';

/** Gems climb the music's scale as the level's bar fills. */
const GEM_SEMITONES = [0, 1, 4, 5, 7, 8, 10, 12, 13, 16, 17, 19];
const COUNTDOWN_SECONDS = 3;
const FAINT_SHARE = 0.25;
/** The stands cheer at every so many kills. */
const KILLS_PER_CHEER = 150;

function gemCue({ experience }: View): Cue {
  return {
    sound: PICKUPS.gem,
    cents: 100 * (GEM_SEMITONES[Math.round(experience * (GEM_SEMITONES.length - 1))] ?? 0),
  };
}

function hitSound({ by, blocked, critical }: Extract<Event, { type: 'hit' }>): Sound {
  if (blocked) return HITS.blocked;
  const own = isIdOf(HARM_LOOKS, by) ? HARM_LOOKS[by].hit : undefined;
  return own?.sound ?? (critical ? HITS.critical : HITS.flesh);
}

function deathCue(killed: Extract<Event, { type: 'killed' }>, view: View): Cue | null {
  const sound = ENEMY_LOOKS[killed.enemy].sounds.death;
  if (!killed.elite) return heardFrom(view, killed, sound);
  return { sound, vibration: enemies[killed.enemy].rank === 'boss' ? 'collapse' : 'crash' };
}

export function cueFor(event: Event, view: View): Cue | null {
  switch (event.type) {
    case 'attacked':
      return heardFrom(view, event, ARM_LOOKS[event.arm].sound);
    case 'hit':
      return heardFrom(view, event, hitSound(event));
    case 'killed':
      return deathCue(event, view);
    case 'blast':
      return heardFrom(view, event, BLAST_LOOKS[event.by]?.sound);
    case 'lightning':
      return heardFrom(view, event.to, HITS.lightning);
    case 'turret-built':
      return { sound: HITS.turretBuilt };
    case 'shot-cut':
      return heardFrom(view, event, HITS.shotCut);
    case 'entered':
      return { sound: event.gate === null ? ARENA.marks : ARENA.gate };
    case 'hurt':
      return { sound: HERO.hurt, vibration: 'thud' };
    case 'held':
      return { sound: HERO[event.by], vibration: 'warning' };
    case 'dodged':
      return { sound: view.hero.dodge === 'bash' ? HERO.rush : HERO.dodge, vibration: 'tick' };
    case 'guarded':
      return { sound: GUARDS[event.by], vibration: 'tick' };
    case 'triple-cut':
      return { sound: HITS.tripleCut };
    case 'beheaded':
      return heardFrom(view, event, HITS.beheaded);
    case 'gold-spilled':
      return { sound: HERO.spill, delaySeconds: 0.1 };
    case 'treasure-found':
      return heardFrom(view, event, HERO.treasureFound);
    case 'revived':
      return { sound: FANFARES.revived, vibration: 'crash' };
    case 'evaded':
    case 'healed':
      return { sound: HERO[event.type] };
    case 'collected':
      return event.pickup === 'gem' ? gemCue(view) : { sound: PICKUPS[event.pickup] };
    case 'chest-dropped':
      return { sound: FANFARES.chestDropped, delaySeconds: 0.3 };
    case 'levelled':
      return { sound: FANFARES.level, vibration: 'knock' };
    case 'offered':
      return { sound: SHOP.offered, delaySeconds: 0.15 };
    case 'picked':
      return { sound: PICKS[event.rarity], vibration: event.rarity === 'legendary' ? 'crash' : 'tick' };
    case 'bought':
      return { sound: SHOP[event.what] };
    case 'wave-started':
      return { sound: event.waveId === 'king' ? FANFARES.king : FANFARES.wave };
    case 'wave-cleared':
      return { sound: FANFARES.cleared, vibration: 'knock' };
    case 'won':
      return { sound: FANFARES.victory };
    case 'fell':
      return { sound: FANFARES.defeat, vibration: 'collapse' };
    default:
      return foeCue(event, view) ?? gateCue(event);
  }
}

/** What no event tells: the dodge coming back, a wave's last seconds, a failing heart, a good run of kills. */
export function changeCues(before: View, view: View): Cue[] {
  if (view.phase !== 'wave') return [];
  const second = Math.ceil(view.secondsLeft ?? Infinity);
  const heard = [
    before.hero.dodgeCharge < 1 && view.hero.dodgeCharge === 1 && HERO.dodgeReady,
    !before.hero.warded && view.hero.warded && HERO.wardReady,
    !before.hero.planted && view.hero.planted && HERO.planted,
    (before.hero.meter ?? 1) < 1 && view.hero.meter === 1 && HERO.meterFull,
    second <= COUNTDOWN_SECONDS && second < Math.ceil(before.secondsLeft ?? 0) && FANFARES.countdown,
    view.hero.hp < view.hero.maxHp * FAINT_SHARE && HERO.heartbeat,
    Math.floor(view.kills / KILLS_PER_CHEER) > Math.floor(before.kills / KILLS_PER_CHEER) && ARENA.cheer,
  ];
  return heard.filter((sound) => sound !== false).map((sound) => ({ sound }));
}

/** This many enemies are as frightening as a crowd gets. */
const FULL_CROWD = 160;
/** Each fear's share of the danger. They add up to more than 1, since no moment needs them all. */
const FEARS = { fight: 0.15, perWave: 0.04, crowd: 0.45, wounds: 0.35, perKingPhase: 0.14 };

/** From 0 to 1, for the music. */
export function dangerOf({ phase, wave, enemies, hero, king }: View): number {
  if (phase !== 'wave') return 0;
  const danger =
    FEARS.fight +
    FEARS.perWave * wave +
    FEARS.crowd * Math.min(1, enemies / FULL_CROWD) +
    FEARS.wounds * (1 - hero.hp / hero.maxHp) +
    FEARS.perKingPhase * (king?.phase ?? 0);
  return Math.min(1, danger);
}
