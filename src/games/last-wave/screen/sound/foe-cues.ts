/** What is heard and felt of the enemies' doings, and of what is done against a boss. */
import type { Sound } from '../../../../kit/audio/recipe.ts';
import type { Cue } from '../../../../kit/audio/soundtrack.ts';
import { isIdOf } from '../../../../sim/ids.ts';
import type { Threat } from '../../protocol-field.ts';
import type { Event, View } from '../../protocol.ts';
import { ENEMY_LOOKS } from '../looks/enemies.ts';
import { ARENA, IMPACTS } from './arena.ts';
import { heardFrom } from './earshot.ts';
import { VOICES } from './leaders.ts';

function impactSound(by: Threat): Sound | undefined {
  if (isIdOf(ENEMY_LOOKS, by)) return ENEMY_LOOKS[by].sounds.impact;
  return by === 'embers' ? undefined : IMPACTS[by];
}

function voiceIn({ king }: View): typeof VOICES.king {
  return (king && ENEMY_LOOKS[king.kind].sounds.voice) ?? VOICES.king;
}

export function foeCue(event: Event, view: View): Cue | null {
  switch (event.type) {
    case 'wound-up':
      return heardFrom(view, event, ENEMY_LOOKS[event.enemy].sounds.tell);
    case 'struck':
      return heardFrom(view, event, ENEMY_LOOKS[event.enemy].sounds.strike);
    case 'enraged':
    case 'crashed':
    case 'burrowed':
      return heardFrom(view, event, ARENA[event.type]);
    case 'cast':
      return heardFrom(view, event, voiceIn(view).cast);
    case 'impact':
      return heardFrom(view, event, impactSound(event.by));
    case 'king-roared':
      return { sound: voiceIn(view).roar, vibration: 'warning' };
    case 'king-stunned':
      return { sound: voiceIn(view).stunned, vibration: 'crash' };
    case 'king-recovered':
      return { sound: voiceIn(view).recovered };
    case 'king-summoned':
      return { sound: voiceIn(view).summons };
    case 'chain-fastened':
      return { sound: ARENA.chainFastened, vibration: 'knock' };
    case 'mirror-struck':
      return { sound: ARENA.mirrorStruck };
    default:
      return null;
  }
}
