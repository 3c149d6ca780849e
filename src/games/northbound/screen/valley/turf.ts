/** Paints the ground, in metres. A long map is painted a piece at a time, and the pieces agree where they meet. */
import { darker, lighter, mix, withAlpha } from '../../../../kit/canvas/colour.ts';
import { dice, type Roll } from '../../../../kit/canvas/dice.ts';
import { haze } from '../../../../kit/canvas/glow.ts';
import { fill, ramp, stroke, type Pen } from '../../../../kit/canvas/pen.ts';
import { box, polyline, type Corner } from '../../../../kit/canvas/shapes.ts';
import type { Bounds } from '../../../../kit/canvas/sprite.ts';
import type { Steps } from '../../../../kit/jobs.ts';
import { TAU } from '../../../../sim/maths.ts';
import { PORTAL_IDS } from '../../content/map.ts';
import { ZONE_IDS } from '../../content/tables.ts';
import { zoneAt, type Site } from '../../protocol-map.ts';
import { paintDeck } from './floors.ts';
import type { Land } from './lands.ts';
import { paintPass } from './passes.ts';
import { paintStretch } from './stretch-turf.ts';
import { BEYOND_METRES, type Survey } from './survey.ts';

/** No mark reaches farther than this from the metre that it belongs to. */
const MARGIN_METRES = 4;
const BLEND_METRES = 5;
const STREAM = [
  ['#4c7c48', 5],
  ['#d9c894', 4.4],
  ['#e6f6ee', 3.5],
  ['#58aeb8', 3.2],
  ['#3f93ac', 1.8],
] as const;

/** Thousands are painted, so they skip the parsing of a path. */
function dab(pen: Pen, colour: string, x: number, y: number, wide: number, deep = wide): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.ellipse(x, y, wide, deep, 0, 0, TAU);
  pen.fill();
}

function crack(pen: Pen, roll: Roll, colour: string, x: number, y: number): void {
  const angle = roll(0, TAU);
  const corners = [0, 1, 2, 3, 4].map((step): Corner => [
    x + Math.cos(angle) * step * 0.6 + roll(-0.25, 0.25),
    y + Math.sin(angle) * step * 0.6 + roll(-0.25, 0.25),
  ]);
  stroke(pen, polyline(corners), colour, 0.09);
}

function paintSheet(pen: Pen, roll: Roll, ground: string, sheet: string, x: number, y: number): void {
  const heaps = Array.from({ length: 5 }, () => ({
    east: roll(-1.4, 1.4),
    south: roll(-0.6, 0.6),
    size: roll(1, 1.8),
  }));
  // It thins toward its rim, and so lies on the ground. A shadow would lift it into a cloud.
  for (const share of [0.15, 0.45, 0.8]) {
    for (const { east, south, size } of heaps)
      dab(
        pen,
        mix(ground, sheet, share),
        x + east,
        y + south,
        size - share * 0.7,
        (size - share * 0.7) * 0.6,
      );
  }
  stroke(pen, `M${x - 0.7} ${y}h.8m-.3 .3h.6`, lighter(sheet, 0.6), 0.09);
}

function paintCover(pen: Pen, roll: Roll, land: Land, y: number, reach: number): void {
  const { cover, ground, litter, sheets } = land;
  if (sheets && roll() < sheets[1]) paintSheet(pen, roll, ground, sheets[0], roll(-reach, reach), y);
  const dark = withAlpha(darker(ground, 0.45), 0.4);
  for (let mark = 0; mark < 7; mark++) {
    const [x, at] = [roll(-reach, reach), y + roll()];
    if (cover === 'cracks' && mark < 2) crack(pen, roll, dark, x, at);
    else if (cover === 'grass' || mark === 6) {
      const tuft = `M${x} ${at}v-.5m-.12 .5l-.16 -.35m.4 .35l.16 -.35`;
      stroke(pen, tuft, mark % 2 ? '#f4ffb066' : dark, 0.08);
    }
  }
  const [patch, colour] = [roll(-reach, reach), litter[roll() < 0.5 ? 0 : 1]];
  for (let speck = 0; speck < 5; speck++)
    dab(pen, colour, patch + roll(-0.9, 0.9), y + roll(-0.8, 0.8), 0.11);
}

/** It passes from each zone's colour to the next one's over the same metres as the ground. */
function roadColour({ tables, edges, lands }: Survey, y: number): string {
  const ahead = zoneAt(tables, y - BLEND_METRES);
  const share = Math.min(1, (edges[ahead].south + BLEND_METRES - y) / BLEND_METRES / 2);
  return mix(lands[zoneAt(tables, y + BLEND_METRES)].road, lands[ahead].road, share);
}

function paintStream(pen: Pen, survey: Survey, bridge: number, { left, width }: Bounds): void {
  const roll = dice(2);
  const course = Array.from({ length: Math.ceil(width) + 1 }, (_, step): Corner => [
    left + step,
    survey.streamY(bridge, left + step),
  ]);
  for (const [colour, metres] of STREAM) stroke(pen, polyline(course), colour, metres);
  for (const [x, y] of course)
    stroke(pen, `M${x} ${y + roll(-1.2, 1.2)}h${roll(0.3, 0.9)}`, '#e6f6eeaa', 0.1);
  paintDeck(pen, roll, survey.roadX(bridge), bridge, 4.3, '#ac7c50');
}

function paintPaving(pen: Pen, { x, y }: Site, { ground }: Land): void {
  haze(pen, x, y, 10, darker(ground, 0.6), 0.7);
  dab(pen, darker(ground, 0.7), x, y + 0.25, 4.9);
  pen.lineCap = 'butt';
  for (const [radius, stones] of [
    [4.1, 16],
    [2.7, 10],
    [1.1, 5],
  ] as const) {
    pen.lineWidth = radius > 2 ? 1.25 : 1.7;
    for (let stone = 0; stone < stones; stone++) {
      pen.strokeStyle = ['#a8a0b8', '#9890ac', '#b4acc0'][(stone * 7) % 3] ?? ground;
      pen.beginPath();
      pen.arc(x, y, radius, (stone / stones) * TAU, ((stone + 1) / stones) * TAU - 0.14 / radius);
      pen.stroke();
    }
  }
}

/** `fine` adds all that is too small to see in the woods at the sides. */
export function* paintTurf(pen: Pen, survey: Survey, area: Bounds, fine: boolean): Steps {
  const { left, top, width, height } = area;
  const { tables, layout, edges, lands } = survey;
  const isNear = (y: number): boolean => y > top - 10 && y < top + height + 10;
  /** Each metre has dice of its own, so that it comes out the same in every piece. */
  const eachMetre = (layer: number, paint: (y: number, land: Land, roll: Roll) => void): void => {
    for (let y = Math.floor(top) - MARGIN_METRES; y < top + height + MARGIN_METRES; y++) {
      const roll = dice((y * 8 + layer) >>> 0);
      paint(y, lands[zoneAt(tables, y + roll(-3, 3))], roll);
    }
  };

  fill(pen, box(left, top, width, height), lands.base.ground);
  for (const id of ZONE_IDS.slice(1)) {
    const [{ south }, { ground }] = [edges[id], lands[id]];
    fill(
      pen,
      box(left, top, width, Math.max(0, south + BLEND_METRES - top)),
      ramp(pen, 0, south + BLEND_METRES, 0, south - BLEND_METRES, [withAlpha(ground, 0), ground]),
    );
  }
  yield;
  const reach = layout.halfWidth + BEYOND_METRES.side;
  eachMetre(0, (y, { ground }, roll) => {
    const tones = [withAlpha(darker(ground, 0.13), 0.4), withAlpha(lighter(ground, 0.18), 0.45)];
    for (let fleck = 0; fleck < 12; fleck++) {
      const x = roll(-reach, reach);
      const [wide, deep] = [roll(0.6, 2.2), roll(0.4, 1)];
      if (x + wide > left && x - wide < left + width) dab(pen, tones[fleck % 2] ?? ground, x, y, wide, deep);
    }
  });
  yield;
  if (fine) {
    eachMetre(1, (y, land, roll) => paintCover(pen, roll, land, y, width / 2));
    const onRoad =
      (paint: Parameters<typeof eachMetre>[1]): typeof paint =>
      (y, land, roll) => {
        if (y < layout.sites.core.y && y > layout.sites.p3.y) paint(y, land, roll);
      };
    eachMetre(
      2,
      onRoad((y) => dab(pen, '#38281c14', survey.roadX(y), y, 2.8, 1.2)),
    );
    eachMetre(
      3,
      onRoad((y, _, roll) =>
        dab(pen, roadColour(survey, y), survey.roadX(y) + roll(-0.4, 0.4), y, roll(1.7, 2.2), 1),
      ),
    );
    eachMetre(
      4,
      onRoad((y, _, roll) => {
        const [x, size] = [survey.roadX(y) + roll(-1.6, 1.6), roll(0.22, 0.5)];
        dab(pen, '#5a3c4033', x, y + 0.1, size, size * 0.7);
        dab(pen, lighter(roadColour(survey, y)), x, y, size, size * 0.7);
      }),
    );
  }
  const bridge = survey.landmarks.get('expansion');
  if (bridge !== undefined && isNear(bridge)) paintStream(pen, survey, bridge, area);
  for (const stretch of layout.stretches.filter(
    ({ south, north }) => north - MARGIN_METRES < top + height && south + MARGIN_METRES > top,
  )) {
    yield;
    paintStretch(pen, survey, stretch);
  }
  for (const zone of ZONE_IDS) {
    if (isNear(layout.passes[zone].y)) paintPass(pen, layout.passes[zone], lands[zone].ground);
  }
  for (const portal of PORTAL_IDS.map((id) => layout.sites[id])) {
    if (fine && isNear(portal.y)) paintPaving(pen, portal, lands[portal.zone]);
  }
  yield;
}
