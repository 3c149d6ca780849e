/** The field's pictures, baked before a fight has need of them. */
import type { Job, Steps } from '../../../../kit/jobs.ts';
import { idsOf } from '../../../../sim/ids.ts';
import { ITEM_IDS, type Tables } from '../../content/tables.ts';
import { drawMine } from '../art/items.ts';
import { BRASS } from '../art/palette.ts';
import { DUMMY } from '../art/rabble.ts';
import { ZOMBIE_LOOKS } from '../looks/zombies.ts';
import { LOOPS } from './actor.ts';
import type { Backdrop } from './backdrop.ts';
import { bakeFlourishes } from './flourishes.ts';
import { bakeWarnings } from './horde.ts';
import { bakeOutpost } from './outpost.ts';
import { bakeShots } from './shots.ts';
import { bakeSights } from './sights.ts';
import { bakeDebris } from './sprays.ts';
import { LOOP_TURNS, type Stock } from './stock.ts';
import { bakeWalls } from './walls.ts';

const CAST = [
  ...idsOf(ZOMBIE_LOOKS).flatMap((type) => {
    const { puppets, minis } = ZOMBIE_LOOKS[type];
    return [...puppets, ...(minis ?? [])].map((puppet) => ({
      puppet,
      poses: Object.values(LOOPS[type]).flat(),
    }));
  }),
  { puppet: DUMMY, poses: [] },
];
const COLOURS_OF_THE_DEAD = [...CAST.map(({ puppet }) => puppet.colour), BRASS];

function* bakeGear(stock: Stock, tables: Tables): Steps {
  for (const item of ITEM_IDS) {
    stock.item(item);
    yield;
  }
  stock.figure(drawMine);
  for (const turns of LOOP_TURNS) stock.flame(turns);
  for (const { flashlight } of Object.values(tables.waves)) {
    yield;
    if (flashlight) stock.beam(flashlight);
  }
}

function* bakeEffects(stock: Stock): Steps {
  for (const bake of [bakeWarnings, bakeSights, bakeShots, bakeFlourishes, bakeDebris]) {
    bake(stock, COLOURS_OF_THE_DEAD);
    yield;
  }
}

export function bakingJobs(stock: Stock, backdrop: Backdrop, tables: Tables): Job[] {
  return [
    ...CAST.map(
      ({ puppet, poses }) =>
        () =>
          stock.bakePuppet(puppet, poses),
    ),
    () => bakeOutpost(stock),
    () => bakeWalls(stock, tables),
    () => bakeGear(stock, tables),
    () => bakeEffects(stock),
    () => backdrop.bakeAhead(),
  ];
}
