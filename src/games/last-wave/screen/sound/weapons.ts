/** The hero's weapons. Each evolution keeps its weapon's sound and adds a voice of its own. */
import { blast, clack, hiss, knock, scrape, shards, thump, whoosh } from '../../../../kit/audio/materials.ts';
import { after, type Layer, type Sound } from '../../../../kit/audio/recipe.ts';
import type { ArmId } from '../../content/weapons.ts';
import type { Harm } from '../../protocol.ts';

/** Weapons never rest, so they sit below everything that the player must answer. */
function weapon(...layers: Layer[]): Sound {
  return { layers, gain: 0.6, varyCents: 140, gapSeconds: 0.1 };
}

export function twang(hertz: number, seconds: number): Layer {
  return { wave: 'sawtooth', hertz: [hertz * 1.2, hertz], lowpass: [3000, 500], q: 4, seconds, gain: 0.4 };
}

function ring(hertz: number, seconds: number, gain: number): Layer {
  return { wave: 'sine', hertz, attackSeconds: 0.02, seconds, gain };
}

const SPARK: Layer = {
  wave: 'sawtooth',
  hertz: [1500, 300, 1100, 200],
  highpass: 700,
  flutter: { hertz: 70, depth: 0.9 },
  seconds: 0.18,
  gain: 0.3,
};
const SPELL: Layer = {
  wave: 'triangle',
  hertz: [300, 900, 700],
  vibrato: { hertz: 28, cents: 90 },
  seconds: 0.22,
  gain: 0.25,
};

/** The blades make no attack of their own: they are heard when they hit. */
export const ATTACKS: Partial<Record<ArmId, Sound>> = {
  sword: weapon(whoosh(700, 3200, 0.2, 1.4), ring(2350, 0.16, 0.04)),
  sunblade: weapon(whoosh(500, 3600, 0.26, 1.4), ring(1320, 0.4, 0.07), ring(1976, 0.35, 0.05)),
  trident: weapon(whoosh(1500, 500, 0.3, 1.5), ring(660, 0.25, 0.06)),
  'storm-trident': weapon(whoosh(1500, 500, 0.3, 1.3), SPARK),
  javelin: weapon(whoosh(3400, 900, 0.22, 1.3), thump(300, 0.08, 0.4)),
  'fire-lance': weapon(whoosh(3000, 700, 0.22, 1.1), blast(2200, 0.45, 0.5)),
  bow: weapon(twang(220, 0.16), whoosh(4200, 2200, 0.12, 0.4)),
  'hawk-bow': weapon(twang(262, 0.14), { wave: 'sine', hertz: [2900, 2100], seconds: 0.16, gain: 0.06 }),
  staff: weapon(SPELL, whoosh(900, 2000, 0.18, 0.6)),
  'meteor-staff': weapon(
    { wave: 'sine', hertz: [1900, 500], attackSeconds: 0.3, seconds: 0.55, gain: 0.1 },
    whoosh(2600, 500, 0.55),
  ),
  aura: weapon(ring(330, 0.3, 0.12), ring(494, 0.25, 0.06), hiss(0.15, 0.4)),
  sanctuary: weapon(ring(330, 0.45, 0.1), ring(415, 0.45, 0.07), ring(659, 0.4, 0.06)),
  turret: weapon(...clack(900, 0.7), twang(180, 0.08)),
  ballista: weapon(...knock(240), twang(82, 0.26)),
  net: weapon({ ...whoosh(600, 1500, 0.35, 1.8), flutter: { hertz: 18, depth: 0.7 } }),
  maelstrom: weapon({ ...whoosh(300, 1800, 0.6, 2), flutter: { hertz: 11, depth: 0.7 } }),
};

export const BLASTS: Partial<Record<Harm, Sound>> = {
  staff: weapon(blast(3200, 0.3, 0.9), thump(260, 0.16, 0.7)),
  'meteor-staff': { ...weapon(blast(4200, 0.6), thump(200, 0.35)), gain: 0.8, reverb: 0.4 },
  burst: weapon({ wave: 'sine', hertz: [1100, 300], seconds: 0.14, gain: 0.25 }, hiss(0.14)),
  net: weapon(scrape(1800, 700, 0.2, 1.6), ...knock(260, 0.5)),
  maelstrom: weapon(blast(2400, 0.5), { wave: 'sine', hertz: [250, 700], seconds: 0.25, gain: 0.2 }),
  ballista: weapon(blast(3000, 0.45), ...knock(300)),
  thorns: weapon(scrape(2500, 5000, 0.12), ...shards()),
};

export const HITS = {
  flesh: { layers: [...knock(380, 0.6), thump(240, 0.07, 0.5)], gain: 0.6, varyCents: 300, gapSeconds: 0.07 },
  critical: { layers: [...clack(1500), thump(380, 0.1, 0.7)], gain: 0.6, varyCents: 150, gapSeconds: 0.16 },
  blocked: { layers: [...clack(1100), ring(1870, 0.22, 0.08)], gain: 0.6, varyCents: 120, gapSeconds: 0.12 },
  lightning: weapon(SPARK),
  turretBuilt: weapon(...knock(420), ...after(0.07, ...knock(520)), ...after(0.14, ...clack(1200, 0.6))),
  shotCut: weapon(...clack(2400), ...shards(0.7)),
} satisfies Record<string, Sound>;
