import type { ArenaId } from '../../content/arenas.ts';
import { flood } from './flood/flood.ts';
import { pit } from './pit/pit.ts';
import { temple } from './temple/temple.ts';
import type { VenueLook } from './venue-look.ts';

export const TOUR_LOOKS: Record<ArenaId, VenueLook> = { temple, flood, pit };
