/** The field's pictures, baked before a fight has need of them. */
import { discOf } from '../../../../kit/canvas/glow.ts';
import type { Job, Steps } from '../../../../kit/jobs.ts';
import { ITEM_IDS, type Tables } from '../../content/tables.ts';
import { drawMine } from '../art/items.ts';
import { ALARM, BRASS, CREAM, FIRELIGHT, FROST, HAZES, HEALTHY, VENOM, WITCHLIGHT } from '../art/palette.ts';
import { DUMMY } from '../art/rabble.ts';
import { ZOMBIE_LOOKS } from '../looks/zombies.ts';
import type { Backdrop } from './backdrop.ts';
import { bakeFlourishes } from './flourishes.ts';
import { bakeWarnings } from './horde.ts';
import { bakeNotices } from './notice-looks.ts';
import { bakeOutpost } from './outpost.ts';
import { bakeShots } from './shots.ts';
import { bakeSights } from './sights.ts';
import { bakeDebris } from './sprays.ts';
import { LOOP_TURNS, type Stock } from './stock.ts';
import { bakeWalls } from './walls.ts';

const CAST = [
  ...Object.values(ZOMBIE_LOOKS).flatMap(({ puppets, minis }) => [...puppets, ...(minis ?? [])]),
  DUMMY,
];
const COLOURS_OF_THE_DEAD = [...CAST.map(({ colour }) => colour), BRASS];
/** Besides those of `HAZES` and of the dead. */
const GLOW_COLOURS = [ALARM, CREAM, FIRELIGHT, FROST, HEALTHY, VENOM, WITCHLIGHT];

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

function* bakeEffects(stock: Stock, tables: Tables): Steps {
  bakeWarnings(stock, tables);
  for (const colour of [...Object.values(HAZES), ...GLOW_COLOURS, ...COLOURS_OF_THE_DEAD]) {
    yield;
    discOf(colour);
  }
  for (const bake of [bakeSights, bakeShots, bakeFlourishes, bakeDebris]) {
    bake(stock, COLOURS_OF_THE_DEAD);
    yield;
  }
}

export function bakingJobs(stock: Stock, backdrop: Backdrop, tables: Tables): Job[] {
  return [
    ...CAST.map((puppet) => () => stock.bakePuppet(puppet)),
    () => bakeOutpost(stock),
    () => bakeWalls(stock, tables),
    () => bakeGear(stock, tables),
    () => bakeEffects(stock, tables),
    () => bakeNotices(stock, tables),
    () => backdrop.bakeAhead(),
  ];
}
