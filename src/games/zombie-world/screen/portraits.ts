/** Pictures of Siege's survivors, bosses and fields, for the menus. */
import type { Painter } from '../../../kit/about.ts';
import { blended, fill, placed, type Pen } from '../../../kit/canvas/pen.ts';
import { box } from '../../../kit/canvas/shapes.ts';
import { atOnce } from '../../../kit/jobs.ts';
import { byId, idsOf, itemAt } from '../../../sim/ids.ts';
import { bosses, type BossId } from '../content/bosses.ts';
import { FIELD } from '../content/field.ts';
import { fields, type FieldId } from '../content/fields.ts';
import type { SurvivorId } from '../content/survivors.ts';
import { HORIZON } from './art/ground.ts';
import { PROPS } from './art/props.ts';
import { AT_REST, posed } from './art/puppet.ts';
import { drawSky, HOURS } from './art/sky.ts';
import { drawFace, drawTrunk } from './art/survivors.ts';
import { FIELD_LOOKS } from './looks/fields.ts';
import { SURVIVOR_LOOKS } from './looks/survivors.ts';
import { ZOMBIE_LOOKS } from './looks/zombies.ts';

/** Fits a square of this `side`, with (0, 0) at the middle of its foot. */
function square(side: number, draw: (pen: Pen) => void): Painter {
  return (pen, width, height) =>
    placed(pen, { x: width / 2, y: height, scale: Math.min(width, height) / side }, () => draw(pen));
}

export const FACE_PAINTERS: Record<SurvivorId, Painter> = byId(idsOf(SURVIVOR_LOOKS), (id) =>
  square(41, (pen) => {
    const { person } = SURVIVOR_LOOKS[id];
    placed(pen, { y: -9, scale: 1.3 }, () => drawTrunk(pen, person));
    placed(pen, { y: -18.5 }, () => drawFace(pen, person));
  }),
);

export const BOSS_PAINTERS: Record<BossId, Painter> = byId(idsOf(bosses), (id) =>
  square(122, (pen) => {
    const puppet = itemAt(ZOMBIE_LOOKS[id].puppets, 0);
    placed(pen, { y: -8 }, () => posed(pen, puppet, AT_REST, (part) => part.draw(pen)));
  }),
);

/** The part of a field that a picture shows at the most. */
const VISTA = { top: -30, height: 470 };

function drawVista(pen: Pen, id: FieldId): void {
  const look = FIELD_LOOKS[id];
  const land = { left: 0, top: HORIZON, width: FIELD.width, height: VISTA.top + VISTA.height - HORIZON };
  const sky = HORIZON - VISTA.top;
  atOnce(look.ground(pen, land, fields[id]));
  blended(pen, 'multiply', 1, () =>
    fill(pen, box(0, HORIZON, land.width, land.height), HOURS.sunset.grade[0]),
  );
  placed(pen, { y: HORIZON }, () => drawSky(pen, { ...land, top: -sky, height: sky }, HOURS.sunset));
  // The sign has words on it, and a painter has none to use.
  for (const [prop, x, y, scale] of look.props(fields[id]))
    if (prop !== 'sign') placed(pen, { x, y, scale }, () => PROPS[prop](pen));
}

export const FIELD_PAINTERS: Record<FieldId, Painter> = byId(idsOf(fields), (id) => (pen, width, height) => {
  const scale = Math.max(width / FIELD.width, height / VISTA.height);
  placed(pen, { x: (width - FIELD.width * scale) / 2, y: -VISTA.top * scale, scale }, () =>
    drawVista(pen, id),
  );
});
