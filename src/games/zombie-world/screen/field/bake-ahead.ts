/** The field's pictures, baked before a fight has need of them. */
import { discOf } from '../../../../kit/canvas/glow.ts';
import type { Job, Steps } from '../../../../kit/jobs.ts';
import { ITEM_IDS, type Tables } from '../../content/tables.ts';
import { BULL, DIGGER, SPITTER } from '../art/bosses.ts';
import { drawMine } from '../art/items.ts';
import { ALARM, BRASS, CREAM, FIRELIGHT, FROST, HAZES, HEALTHY, VENOM, WITCHLIGHT } from '../art/palette.ts';
import { HOURS } from '../art/sky.ts';
import { DUMMY, RUNTS } from '../art/rabble.ts';
import { ZOMBIE_LOOKS } from '../looks/zombies.ts';
import type { Backdrop } from './backdrop.ts';
import { bakeFlourishes } from './flourishes.ts';
import { bakeWarnings } from './horde.ts';
import { bakeNotices } from './notice-looks.ts';
import { bakeOutpost } from './outpost.ts';
import { bakeShots } from './shots.ts';
import type { Crowd } from './siege/crowd.ts';
import { SIEGE_HOURS } from './siege/nightscape.ts';
import { siegeJobs } from './siege/siege-scene.ts';
import { bakeSights } from './sights.ts';
import { bakeDebris } from './sprays.ts';
import { LOOP_TURNS, type Stock } from './stock.ts';
import { bakeWalls } from './walls.ts';

const CAST = [
  ...Object.values(ZOMBIE_LOOKS).flatMap(({ puppets, minis }) => [...puppets, ...(minis ?? [])]),
  DUMMY,
];
const SIEGE_ONLY = [BULL, SPITTER, DIGGER, ...RUNTS];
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

function* bakeEffects(stock: Stock, tables: Tables, coloursOfTheDead: readonly string[]): Steps {
  bakeWarnings(stock, tables);
  for (const colour of [...Object.values(HAZES), ...GLOW_COLOURS, ...coloursOfTheDead]) {
    yield;
    discOf(colour);
  }
  for (const bake of [bakeSights, bakeShots, bakeFlourishes, bakeDebris]) {
    bake(stock, coloursOfTheDead);
    yield;
  }
}

/** Only a Siege has a `crowd`. */
export function bakingJobs(
  stock: Stock,
  backdrop: Backdrop,
  tables: Tables,
  crowd: Crowd | undefined,
): Job[] {
  const cast = CAST.filter((puppet) => crowd ?? !SIEGE_ONLY.includes(puppet));
  return [
    ...cast.map((puppet) => () => stock.bakePuppet(puppet, crowd ? undefined : 'dim')),
    () => bakeOutpost(stock),
    () => bakeWalls(stock, tables),
    () => bakeGear(stock, tables),
    () => bakeEffects(stock, tables, [...cast.map(({ colour }) => colour), BRASS]),
    () => bakeNotices(stock, tables),
    () => backdrop.bakeAhead(crowd ? SIEGE_HOURS : Object.values(HOURS)),
    ...(crowd ? siegeJobs(stock, crowd, tables) : []),
  ];
}
