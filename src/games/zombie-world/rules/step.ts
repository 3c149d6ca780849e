import { turnTheDay } from './days.ts';
import { sendRelief } from './drops.ts';
import { burnFires, tripMines, wearAilments } from './hazards.ts';
import { clearTheDead } from './horde.ts';
import { moveZombies } from './march.ts';
import { spreadAuras } from './necromancer.ts';
import { ageDrops } from './pickups.ts';
import { runRange } from './range.ts';
import { settleAttempts } from './score.ts';
import { workSentry } from './sentry.ts';
import { flyShots } from './shots.ts';
import type { World } from './state.ts';
import { wearOffBoosts } from './tray.ts';
import { workGuns } from './trigger.ts';
import { rebuildWalls } from './wall.ts';

export function step(world: World): void {
  workGuns(world);
  workSentry(world);
  flyShots(world);
  settleAttempts(world);
  wearAilments(world);
  burnFires(world);
  tripMines(world);
  ageDrops(world);
  sendRelief(world);
  spreadAuras(world);
  rebuildWalls(world);
  moveZombies(world);
  wearOffBoosts(world);
  clearTheDead(world.state);
  if (world.setup.mode === 'range') runRange(world);
  else turnTheDay(world);
}
