/** Everything that Northbound's player hears or feels, made from the snapshots alone. */
import { createGameAudio } from '../../../../kit/audio/game-audio.ts';
import { playCue, type Soundtrack } from '../../../../kit/audio/soundtrack.ts';
import { itemAt } from '../../../../sim/ids.ts';
import type { Tables } from '../../content/tables.ts';
import { kitOf } from '../../protocol-kit.ts';
import type { Layout } from '../../protocol-map.ts';
import type { Northbound } from '../../protocol.ts';
import { cueFor, dangerOf, EFFECTS, heroIn, steadyCues } from './cues.ts';
import { FROST_MUSIC, ROAD_MUSIC } from './theme.ts';

/** The frost's music lasts this far south of where it starts, so that a fight on the border keeps one tune. */
const LINGER_METRES = 30;
const ECHO_GAIN = 0.6;

export function createSoundtrack(tables: Tables, layout: Layout): Soundtrack<Northbound> {
  const audio = createGameAudio();
  audio.preload(EFFECTS);
  let second = -1;
  let frost = false;
  return {
    receive({ view, events }) {
      for (const event of events) {
        const cue = cueFor(event, view);
        if (!cue) continue;
        playCue(audio, cue);
        if (event.type === 'cast' && kitOf(tables, itemAt(view.heroes, event.seat)).perks.echoShare > 0)
          audio.play(cue.sound, {
            ...cue,
            gain: (cue.gain ?? 1) * ECHO_GAIN,
            delaySeconds: tables.perking.echoSeconds,
          });
      }
      if (view.phase !== 'playing') return audio.setMusic(null, 0);
      if (view.seconds === second) return;
      second = view.seconds;
      for (const cue of steadyCues(view, layout)) if (cue) playCue(audio, cue);
      frost = -heroIn(view).y > tables.zones.outpost.fromMetres - (frost ? LINGER_METRES : 0);
      audio.setMusic(frost ? FROST_MUSIC : ROAD_MUSIC, dangerOf(view, layout));
    },
    setPaused: audio.setPaused,
    dispose: audio.dispose,
  };
}
