/** The games on the home page, in order. */
import type { About } from '../kit/about.ts';
import { about as ancientRelics } from './ancient-relics/about.ts';
import { about as asciiNeverDie } from './ascii-never-die/about.ts';
import { about as gladiator } from './gladiator/about.ts';
import { about as lastWave } from './last-wave/about.ts';
import { about as northbound } from './northbound/about.ts';
import { about as zombieWorld } from './zombie-world/about.ts';

export const games: readonly About[] = [
  zombieWorld,
  lastWave,
  northbound,
  asciiNeverDie,
  gladiator,
  ancientRelics,
];
