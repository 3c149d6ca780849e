/** Each region's directory, which the prompt shows in every language. */
import type { RegionId } from '../content/regions.ts';

export const PATHS: Record<RegionId, string> = {
  'boot-sector': '/boot',
  'home-directory': '/home',
  'tmp-marsh': '/tmp',
  'the-pipes': '/run/pipes',
  'cold-aisle': '/swap',
  'lost-and-found': '/lost+found',
  'packet-sea': '/net',
  'dev-null': '/dev/null',
  'the-stack': '/proc/stack',
  'ring-zero': '/ring0',
};
