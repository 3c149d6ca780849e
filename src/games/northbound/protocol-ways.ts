/**
 * The way round a valley's obstacles, for enemies and bots. An answer depends on the layout and the two points
 * alone, so nothing here is saved. With no obstacles, as in the march, every way is straight.
 */
import { atan2, cos, distance, sin, TAU, type Point } from '../../sim/maths.ts';
import { BODY_METRES } from './protocol-fit.ts';
import { stretchAt, type Layout } from './protocol-map.ts';
import { isClear, metresToLine, pushOut, roomAt, type Obstacle } from './protocol-obstacles.ts';

/** Less than any body's radius, so that one pressed against an obstacle still sees along it. It slides round the rest. */
const SIGHT_MARGIN = 0.3;
/** A corner counts as reached from this near, and the next one is in sight from there. */
const REACHED_METRES = 0.4;
const LEG_MARGIN = SIGHT_MARGIN + REACHED_METRES;
/** The room at a corner, which is enough for the largest enemy. */
const CORNER_ROOM = BODY_METRES.most;
/** Each round end has corners at these turns from its tip. */
const CORNER_TURNS = [-1.5, -0.5, 0.5, 1.5].map((sixths) => (sixths * TAU) / 6);
/** The valley is open from side to side for more than this on both sides of a stretch's end. */
const OPEN_METRES = 1.5;
/** Goals are rounded to this, and the ways to so many are remembered. */
const GOAL_METRES = 0.5;
const MOST_GOALS = 600;

interface Chart {
  readonly corners: readonly Point[];
  /** For each corner, the walk to every other. */
  readonly between: readonly Float64Array[];
  /** For a goal, the walk to it from every corner. */
  readonly goals: Map<number, Float64Array>;
}

function cornersOf({ from, to, radius }: Obstacle): Point[] {
  const out = (radius + CORNER_ROOM) / cos(TAU / 12);
  const along = atan2(to.y - from.y, to.x - from.x);
  const round = ({ x, y }: Point, tip: number): Point[] =>
    CORNER_TURNS.map((turn) => ({ x: x + cos(tip + turn) * out, y: y + sin(tip + turn) * out }));
  return [...round(to, along), ...round(from, along + Math.PI)];
}

/** Shortens each of `walks` that is shorter by way of a corner `metres` off, whose own walks are `onward`. */
function shorten(walks: Float64Array, metres: number, onward: Float64Array): void {
  if (metres === Infinity) return;
  for (let corner = 0; corner < walks.length; corner++) {
    const through = metres + (onward[corner] ?? Infinity);
    if (through < (walks[corner] ?? 0)) walks[corner] = through;
  }
}

function drawChart({ obstacles, halfWidth, north }: Layout): Chart {
  const corners = obstacles
    .flatMap(cornersOf)
    .filter(({ x, y }) => Math.abs(x) <= halfWidth - CORNER_ROOM && y >= north + CORNER_ROOM)
    .filter((corner) => roomAt(obstacles, corner) >= CORNER_ROOM);
  const between = corners.map((from) =>
    Float64Array.from(corners, (to) =>
      isClear(obstacles, from, to, LEG_MARGIN) ? distance(from, to) : Infinity,
    ),
  );
  for (const [via, onward] of between.entries()) {
    for (const walks of between) shorten(walks, walks[via] ?? Infinity, onward);
  }
  return { corners, between, goals: new Map() };
}

const charts = new WeakMap<Layout, Chart>();

function chartOf(layout: Layout): Chart {
  const chart = charts.get(layout) ?? drawChart(layout);
  charts.set(layout, chart);
  return chart;
}

function walksTo(layout: Layout, { corners, between, goals }: Chart, to: Point): Float64Array {
  const column = Math.round(to.x / GOAL_METRES);
  const row = Math.round(to.y / GOAL_METRES);
  const key = row * 4096 + column;
  const known = goals.get(key);
  if (known) return known;
  const goal = { x: column * GOAL_METRES, y: row * GOAL_METRES };
  pushOut(layout.obstacles, goal, LEG_MARGIN + REACHED_METRES, layout.halfWidth);
  const walks = new Float64Array(corners.length).fill(Infinity);
  for (const [place, onward] of between.entries()) {
    const corner = corners[place] ?? goal;
    if (isClear(layout.obstacles, corner, goal, LEG_MARGIN)) shorten(walks, distance(corner, goal), onward);
  }
  if (goals.size >= MOST_GOALS) goals.clear();
  goals.set(key, walks);
  return walks;
}

/** The first corner of the shortest way round, and the length of the whole way. */
function detour(layout: Layout, from: Point, to: Point): { corner: Point; metres: number } | null {
  if (isClear(layout.obstacles, from, to, SIGHT_MARGIN)) return null;
  const chart = chartOf(layout);
  const walks = walksTo(layout, chart, to);
  // Stretches have open ends, so no shortest way leaves the stretches that it has to cross.
  const south = stretchAt(layout, Math.max(from.y, to.y) - OPEN_METRES)?.south ?? 0;
  const north = stretchAt(layout, Math.min(from.y, to.y) + OPEN_METRES)?.north ?? 0;
  let best: Point | null = null;
  let least = Infinity;
  let place = 0;
  for (const corner of chart.corners) {
    const onward = walks[place++] ?? Infinity;
    if (corner.y > south || corner.y < north || Math.abs(corner.y - from.y) + onward >= least) continue;
    const away = distance(from, corner);
    if (away < REACHED_METRES || away + onward >= least) continue;
    if (!isClear(layout.obstacles, from, corner, SIGHT_MARGIN)) continue;
    best = corner;
    least = away + onward;
  }
  return best && { corner: best, metres: least };
}

const SIDESTEP_METRES = 1.3;

/** Sites are too small to chart, but a body that met one head on from the east or west would stay there. */
function roundSites({ solids }: Layout, from: Point, to: Point): Point {
  for (const site of solids) {
    const near = site.radius + SIDESTEP_METRES;
    if (Math.abs(site.y - from.y) > near || distance(from, site) > near) continue;
    const [east, south] = [site.x - from.x, site.y - from.y];
    const isBetween =
      east * (to.x - from.x) + south * (to.y - from.y) > 0 &&
      east * (to.x - site.x) + south * (to.y - site.y) > 0;
    if (!isBetween || metresToLine(from, to, site) > site.radius + CORNER_ROOM) continue;
    const turn = east * (to.y - from.y) > south * (to.x - from.x) ? 1 : -1;
    return { x: from.x - south * turn, y: from.y + east * turn };
  }
  return to;
}

/** The point to walk at now, to get to `to`. That is `to` itself when nothing is in the way. Ask again at each step. */
export function wayTo(layout: Layout, from: Point, to: Point): Point {
  if (layout.obstacles.length === 0) return to;
  return roundSites(layout, from, detour(layout, from, to)?.corner ?? to);
}

/** The length of that whole walk. */
export function metresTo(layout: Layout, from: Point, to: Point): number {
  return detour(layout, from, to)?.metres ?? distance(from, to);
}

/** A marcher makes for a point in its lane this far ahead. */
const LOOK_AHEAD_METRES = 8;
const PAST_STRETCH_METRES = 1;

/** The point for a marcher to walk at now. It leaves its `lane`, an x, to get through a stretch, and takes it up again. */
export function waySouth(layout: Layout, from: Point, lane: number): Point {
  const stretch = stretchAt(layout, from.y);
  if (!stretch) return { x: lane, y: from.y + LOOK_AHEAD_METRES };
  return wayTo(layout, from, { x: lane, y: stretch.south + PAST_STRETCH_METRES });
}
