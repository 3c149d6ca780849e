/** How the last portal looks in each phase, and how it is heard to break into it. */
import { brass, tom } from '../../../../kit/audio/instruments.ts';
import { blast, rubble, shards } from '../../../../kit/audio/materials.ts';
import { jingle } from '../../../../kit/audio/notes.ts';
import { after, type Sound } from '../../../../kit/audio/recipe.ts';
import { stinger } from '../../../../kit/audio/score.ts';
import type { PhaseId } from '../../content/raids.ts';
import { SUNLIGHT } from '../cast/palette.ts';
import type { BurstId } from '../field/bursts.ts';
import { cry } from '../sound/fight.ts';

interface PhaseLook {
  /** Its swirl's two colours. */
  readonly deep: string;
  readonly bright: string;
  /** How many pieces circle it, and how many times faster all of it turns. */
  readonly splinters: number;
  readonly haste: number;
  /** The radius of the whirlwind on the ground, and what it throws up. */
  readonly windMetres: number;
  readonly motes: BurstId;
  readonly sound: Sound;
  /** The least that the music's danger is, for a hero who is there. */
  readonly danger: number;
}

/** Every enemy portal looks so, and the last one until its first break. */
export const UNBROKEN = { deep: '#21083d', bright: '#ff52a8', haste: 1 };

const breaking = (tune: string, growlHertz: number): Sound =>
  stinger(
    blast(3800, 1),
    ...shards(1.4),
    ...rubble(0.8, 0.7),
    ...after(0.3, cry(growlHertz, growlHertz * 1.5, 1.1, 0.2)),
    ...after(0.7, ...jingle(tom, 0.2, 'D3 D3 A2'), ...jingle(brass, 0.2, tune)),
  );

export const PHASE_LOOKS: Record<PhaseId, PhaseLook> = {
  gate: {
    ...UNBROKEN,
    splinters: 0,
    windMetres: 0,
    motes: 'glitter',
    sound: breaking('D3 - -', 120),
    danger: 0,
  },
  storm: {
    deep: '#140c58',
    bright: '#b884ff',
    splinters: 6,
    haste: 2,
    windMetres: 11,
    motes: 'static',
    sound: breaking('D4 Eb4 A3+D4 - -', 150),
    danger: 0.75,
  },
  fury: {
    deep: '#80081c',
    bright: SUNLIGHT,
    splinters: 12,
    haste: 3.4,
    windMetres: 15,
    motes: 'cinders',
    sound: breaking('D4 Eb4 Ab4 D4+A4 - -', 210),
    danger: 1,
  },
};
