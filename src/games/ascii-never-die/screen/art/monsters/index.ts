/** A picture for each monster, at most 46 wide and 55 high, facing left or front. */
import type { MonsterId } from '../../../content/monsters.ts';
import type { Look } from '../features.ts';
import { BLOBS } from './blobs.ts';
import { BUGS } from './bugs.ts';
import { GHOSTS } from './ghosts.ts';
import { GLYPHS } from './glyphs.ts';
import { GOLEMS } from './golems.ts';
import { IMPS } from './imps.ts';
import { MIMICS } from './mimics.ts';
import { RODENTS } from './rodents.ts';
import { SERPENTS } from './serpents.ts';
import { SPIDERS } from './spiders.ts';
import { WORMS } from './worms.ts';
import { ZOMBIES } from './zombies.ts';

export const MONSTER_ART: Record<MonsterId, Look> = {
  ...BLOBS,
  ...BUGS,
  ...GHOSTS,
  ...GLYPHS,
  ...GOLEMS,
  ...IMPS,
  ...MIMICS,
  ...RODENTS,
  ...SERPENTS,
  ...SPIDERS,
  ...WORMS,
  ...ZOMBIES,
};
