/** Steel, leather and breath: each wind-up, each swing, and each way that a blow can end. */
import { throat } from '../../../../colosseum/voices.ts';
import {
  blast,
  clack,
  hiss,
  knock,
  rubble,
  scrape,
  shards,
  thump,
  whoosh,
} from '../../../../kit/audio/materials.ts';
import { after, type Layer, type Sound } from '../../../../kit/audio/recipe.ts';
import type { FighterId } from '../../content/fighters.ts';
import type { Hold, MoveId } from '../../content/moves.ts';
import type { BlowResult, Effect } from '../../protocol.ts';
import type { TellId } from '../field/tells.ts';

const sound = (...layers: Layer[]): Sound => ({ layers, gain: 0.8, varyCents: 45, reverb: 0.2 });
const vital = (...layers: Layer[]): Sound => ({ ...sound(...layers), reverb: 0.35, vital: true });
const warning = (...layers: Layer[]): Sound => ({
  layers,
  gain: 0.8,
  varyCents: 0,
  vital: true,
  warns: true,
});

/** A blade that rings on. */
function ring(hertz: number, seconds: number, gain = 1): Layer[] {
  return [1, 1.52, 2.41].map((overtone) => ({
    wave: 'sine',
    hertz: hertz * overtone,
    seconds: seconds / overtone,
    gain: (0.14 * gain) / overtone,
  }));
}

const flapping = (layer: Layer, hertz: number): Layer => ({ ...layer, flutter: { hertz, depth: 0.85 } });
const edge = (hertz: number): Layer => ({
  wave: 'sine',
  hertz: [hertz, hertz * 0.7],
  attackSeconds: 0.02,
  seconds: 0.12,
  gain: 0.05,
});

/** A short ping; a low swell; two rising notes; a whirl. */
export const TELL_SOUNDS: Record<TellId, Sound> = {
  light: warning(...ring(1760, 0.24, 1.6), scrape(3000, 5200, 0.08, 0.7)),
  heavy: warning(
    {
      wave: 'sawtooth',
      hertz: [98, 147],
      lowpass: [500, 1900],
      q: 3,
      attackSeconds: 0.03,
      holdSeconds: 0.42,
      seconds: 0.62,
      gain: 0.26,
    },
    thump(220, 0.16, 0.7),
    scrape(500, 1700, 0.55, 0.6),
  ),
  own: warning(
    ...[440, 659].flatMap((hertz, note) =>
      after(note * 0.13, {
        wave: 'square',
        hertz,
        lowpass: 2200,
        holdSeconds: 0.07,
        seconds: 0.16 + note * 0.2,
        gain: 0.12,
      }),
    ),
    scrape(900, 2600, 0.45, 0.5),
  ),
  thrown: warning(flapping({ ...whoosh(600, 1900, 0.62, 1.2), attackSeconds: 0.03, holdSeconds: 0.4 }, 9), {
    wave: 'sine',
    hertz: [700, 1100],
    vibrato: { hertz: 9, cents: 160 },
    holdSeconds: 0.3,
    seconds: 0.55,
    gain: 0.09,
  }),
};

export const SWINGS: Record<MoveId, Sound> = {
  stab: sound(whoosh(1200, 3200, 0.11), edge(2400)),
  chop: sound(whoosh(1500, 400, 0.22, 1.5), edge(1300)),
  bash: sound(whoosh(300, 800, 0.2, 1.5), ...knock(190, 0.4)),
  thrust: sound(whoosh(700, 2600, 0.15), scrape(900, 1500, 0.1, 0.4)),
  sweep: sound({ ...whoosh(400, 1300, 0.3, 1.5), bandpass: [400, 1400, 500] }),
  net: sound(flapping(whoosh(1500, 600, 0.36, 1.6), 26), ...after(0.05, ...clack(1500, 0.2))),
  slash: sound(whoosh(3400, 1400, 0.11), edge(3100)),
  cross: sound(
    whoosh(2600, 700, 0.18),
    ...after(0.04, whoosh(900, 2600, 0.18), scrape(4000, 6000, 0.12, 0.5)),
  ),
  'first-cut': sound(whoosh(2200, 1100, 0.12, 1.2), edge(1760)),
  'second-cut': sound(whoosh(1300, 2800, 0.12, 1.2), edge(2217)),
  'third-cut': sound(whoosh(3600, 800, 0.2, 1.4), edge(2637)),
  swipe: sound(whoosh(2200, 900, 0.15), edge(1900)),
  cleave: sound(whoosh(1200, 260, 0.3, 1.8), edge(950), thump(140, 0.2, 0.4)),
  lunge: sound(whoosh(500, 3000, 0.2, 1.4), ...ring(1320, 0.25, 0.4)),
  hook: sound(whoosh(900, 1900, 0.1, 1.2), ...knock(520, 0.15)),
  spike: sound(whoosh(1900, 350, 0.2, 1.6), edge(800)),
  sand: sound(hiss(0.3, 1.6), whoosh(1400, 3800, 0.16, 0.7)),
};

export const IMPACT_SOUNDS: Record<Exclude<BlowResult, 'whiffed'> | 'crushed' | 'lethal', Sound> = {
  hit: vital(thump(260, 0.16), ...knock(420, 0.9), blast(5200, 0.13, 0.7)),
  crushed: vital(
    thump(190, 0.36, 1.2),
    ...knock(280),
    blast(4200, 0.34, 0.9),
    ...after(0.03, ...clack(520, 0.6)),
  ),
  lethal: {
    ...vital(thump(150, 0.8, 1.2), blast(5000, 0.9, 0.9), ...knock(240), ...ring(330, 1.3, 1.3)),
    reverb: 0.8,
  },
  guarded: vital(...clack(980), ...ring(1240, 0.4), ...knock(310, 0.5)),
  'guard-broken': vital(
    ...clack(560),
    thump(200, 0.3),
    ...shards(1.4),
    ...rubble(0.3, 0.4),
    blast(3000, 0.25, 0.6),
  ),
  parried: {
    ...vital(...clack(1500), scrape(2500, 7000, 0.16), ...ring(1976, 1, 1.6)),
    reverb: 0.7,
    varyCents: 0,
  },
  dodged: sound(whoosh(3800, 900, 0.26, 0.9), { wave: 'sine', hertz: [900, 1800], seconds: 0.2, gain: 0.08 }),
};

export const HOLDS: Record<Hold, Sound> = {
  stunned: vital(
    ...ring(392, 0.9, 1.5),
    ...after(0.15, {
      wave: 'sine',
      hertz: 2100,
      vibrato: { hertz: 7, cents: 300 },
      holdSeconds: 0.3,
      seconds: 0.8,
      gain: 0.05,
    }),
  ),
  netted: vital(
    flapping(scrape(1200, 400, 0.35, 1.6), 22),
    ...[0.05, 0.12, 0.22].flatMap((seconds) => after(seconds, ...knock(700 - seconds * 900, 0.4))),
  ),
  blinded: vital(flapping(hiss(0.45, 2), 45), blast(2400, 0.12, 0.4)),
};

export const EFFECT_SOUNDS: Record<Effect, Sound> = {
  thorns: sound(...after(0.05, scrape(5000, 2500, 0.08, 1.2), ...clack(2100, 0.5))),
  leech: sound({ wave: 'triangle', hertz: [440, 880], attackSeconds: 0.05, seconds: 0.3, gain: 0.2 }),
  poise: sound(...clack(330), ...ring(495, 0.4)),
  reprieve: vital(...ring(659, 1.2, 1.5), ...after(0.12, ...ring(988, 1.2, 1.5))),
};

export const BODY = {
  /** Heard in the frame of a press. */
  effort: sound(scrape(700, 1400, 0.07, 1.7), ...knock(240, 0.4)),
  guard: { ...sound(...clack(620, 0.8), scrape(1100, 1900, 0.07, 1)), gapSeconds: 0.12 },
  dodge: { ...sound(whoosh(500, 1500, 0.2), ...after(0.16, scrape(2400, 1100, 0.16, 0.7))), gapSeconds: 0.3 },
  feint: sound(scrape(2400, 700, 0.13, 1.2)),
  winded: {
    ...sound(whoosh(1300, 700, 0.18), ...after(0.22, whoosh(900, 1300, 0.14, 0.7))),
    gapSeconds: 0.4,
  },
  unready: { ...sound(...knock(330, 0.5)), gapSeconds: 0.2 },
  wall: vital(thump(150, 0.3), ...knock(220), ...rubble(0.45, 0.5)),
  fall: vital(
    thump(130, 0.4),
    blast(1400, 0.4, 0.7),
    ...after(0.12, ...clack(480, 0.6)),
    ...after(0.26, ...clack(700, 0.35)),
  ),
  step: {
    ...sound({ wave: 'noise', bandpass: [1500, 700], seconds: 0.08, gain: 0.45 }),
    varyCents: 140,
    gapSeconds: 0.1,
  },
} satisfies Record<string, Sound>;

function voice(hertz: number): Record<'shout' | 'cry', Sound> {
  return {
    shout: sound(throat([hertz, hertz * 1.2, hertz * 0.9], 850, 0.22, 0.6)),
    cry: { ...sound(throat([hertz * 1.35, hertz * 0.8], 650, 0.2, 0.6)), gapSeconds: 0.25 },
  };
}

export const VOICES: Record<FighterId, ReturnType<typeof voice>> = {
  murmillo: voice(105),
  retiarius: voice(165),
  dimachaerus: voice(135),
  'lady-knight': voice(260),
  'tomb-raider': voice(205),
};
