/** What each event sounds and feels like. */
import type { Cue } from '../../../../kit/audio/soundtrack.ts';
import type { Tables } from '../../content/tables.ts';
import { otherSide, type Side, type View } from '../../protocol-view.ts';
import type { Blow, Event } from '../../protocol.ts';
import { tellOf } from '../field/tells.ts';
import { BODY, EFFECT_SOUNDS, HOLDS, IMPACT_SOUNDS, SWINGS, TELL_SOUNDS, VOICES } from './blows.ts';
import { CALLS, CROWD } from './ceremony.ts';

export interface Listener {
  readonly tables: Tables;
  /** The sides of this device's people. */
  readonly sides: readonly number[];
  /** True if they work the controls, and so have heard their own presses. */
  readonly isPlaying: boolean;
}

const PAN = 0.3;
/** The player knows of their own wind-up. The opponent's must be the one that is heard. */
const OWN_TELL_GAIN = 0.35;
/** A knockout is drawn slowly, and what follows it waits. */
const KNOCKOUT_SECONDS = 0.9;

function blowCues(blow: Blow, view: View, { tables, sides }: Listener): Cue[] {
  const { result, hold, lethal, read } = blow;
  if (result === 'whiffed') return [];
  if (result === 'dodged') return [{ sound: IMPACT_SOUNDS.dodged }, { sound: CROWD.gasp }];
  const { kind, thrown } = tables.moves[blow.move];
  const victim = otherSide(blow.side);
  const isWound = result === 'hit' || result === 'guard-broken';
  const isGreat = result === 'parried' || (isWound && (kind !== 'light' || read !== null));
  const impact = lethal ? 'lethal' : result === 'hit' && kind !== 'light' ? 'crushed' : result;
  const felt = isWound && sides.includes(victim) ? 'thud' : isWound || isGreat ? 'knock' : 'tick';
  const sound = thrown && hold && !lethal ? HOLDS[hold] : IMPACT_SOUNDS[impact];
  const cues: Cue[] = [{ sound, vibration: lethal ? 'crash' : felt }];
  if (hold && !thrown) cues.push({ sound: HOLDS[hold] });
  if (isWound) cues.push({ sound: VOICES[view.fighters[victim].fighter].cry, delaySeconds: 0.04 });
  if (isWound || isGreat) cues.push({ sound: isGreat ? CROWD.roar : CROWD.cheer, delaySeconds: 0.1 });
  return cues;
}

export function cuesFor(event: Event, view: View, listener: Listener): Cue[] {
  const { tables, sides, isPlaying } = listener;
  const isOurs = (side: Side | null): boolean => side !== null && sides.includes(side);
  const panOf = (side: Side): number => (side === sides[0] ? -PAN : PAN);
  switch (event.type) {
    case 'blow':
      return blowCues(event, view, listener);
    case 'wound-up': {
      const gain = isOurs(event.side) && sides.length === 1 ? OWN_TELL_GAIN : 1;
      const move = tables.moves[event.move];
      // The later cuts of a chain come too fast to be told.
      if (move.windUpSeconds < tables.blows.leastLightSeconds) return [];
      return [{ sound: TELL_SOUNDS[tellOf(move)], gain, pan: panOf(event.side) }];
    }
    case 'swung': {
      const swing = { sound: SWINGS[event.move], pan: panOf(event.side) };
      const shout = { ...swing, sound: VOICES[view.fighters[event.side].fighter].shout };
      return tables.moves[event.move].kind === 'light' ? [swing] : [swing, shout];
    }
    case 'guard-raised':
      return isOurs(event.side) && isPlaying ? [] : [{ sound: BODY.guard, pan: panOf(event.side) }];
    case 'dodged':
      return [{ sound: BODY.dodge, pan: panOf(event.side) }];
    case 'feinted':
      return [{ sound: BODY.feint, pan: panOf(event.side) }];
    case 'fell':
      return [{ sound: BODY.fall, delaySeconds: KNOCKOUT_SECONDS }];
    case 'refused':
      return isOurs(event.side) ? [{ sound: event.lacks === 'stamina' ? BODY.winded : BODY.unready }] : [];
    case 'wall-hit':
      return [{ sound: BODY.wall, vibration: 'thud' }];
    case 'effect':
      return [{ sound: EFFECT_SOUNDS[event.effect] }];
    case 'round-announced':
      return [{ sound: CALLS.announced }, { sound: CROWD.roar }];
    case 'round-began':
      return [{ sound: CALLS.began, vibration: 'tick' }];
    case 'round-ended': {
      const verdict = {
        sound: isOurs(event.winner) ? CALLS.roundWon : CALLS.roundLost,
        delaySeconds: KNOCKOUT_SECONDS,
      };
      return event.by === 'bell'
        ? [{ sound: CALLS.bell }, { sound: CROWD.jeer }, verdict]
        : [{ sound: CROWD.ovation }, verdict];
    }
    case 'match-ended':
      return isOurs(event.winner)
        ? [{ sound: CALLS.won }, { sound: CROWD.ovation }]
        : [{ sound: CALLS.lost }];
    case 'perks-offered':
      return [{ sound: CALLS.offered }];
    case 'perk-taken':
      return [{ sound: CALLS.taken }];
    case 'lesson-began':
      return [];
    case 'lesson-advanced':
      return [{ sound: CALLS.advanced }];
    case 'lesson-done':
      return [{ sound: CALLS.learned }, { sound: CROWD.cheer }];
  }
}
