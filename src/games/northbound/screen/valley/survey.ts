/** Where the road, the stream, the landmarks and the woods lie on a map. It follows a tuned map too. */
import { dice } from '../../../../kit/canvas/dice.ts';
import type { Build } from '../../../../kit/three/model.ts';
import { pointsOf } from '../../../../kit/three/vector.ts';
import { byId, itemAt } from '../../../../sim/ids.ts';
import { distance, lerp, TAU, type Point } from '../../../../sim/maths.ts';
import { PORTAL_IDS, type ZoneId } from '../../content/map.ts';
import { ZONE_IDS, type Tables } from '../../content/tables.ts';
import { edgesOf, layoutOf, zoneAt, type Layout, type Pass } from '../../protocol-map.ts';
import { obstacleOf, roomAt, type Obstacle } from '../../protocol-obstacles.ts';
import type { Stretch, Valley } from '../../protocol-valley.ts';
import { LANDS, type Land } from './lands.ts';
import { PASS_HALF_WIDTH } from './passes.ts';
import { STRETCH_LANDS } from './stretch-lands.ts';

/** How far the scenery runs on past the walked ground, before the fog closes over it. */
export const BEYOND_METRES = { side: 27, end: 30 };
const BEND_METRES = 1.7;
const ROW_METRES = 2.7;

export interface Growth extends Point {
  readonly zone: ZoneId;
  readonly kind: 'tree' | 'rock';
  readonly scale: number;
  readonly heading: number;
}

interface Prop extends Point {
  readonly zone: ZoneId;
  readonly build: Build;
  readonly scale: number;
}

/** The x at `y` of a line that runs north through these points, with its bends rounded. */
export function xAlong(line: readonly Point[], y: number): number {
  const straight = (at: number): number => {
    const next = line.findIndex((point) => point.y < at);
    if (next <= 0) return itemAt(line, next === 0 ? 0 : line.length - 1).x;
    const [from, to] = [itemAt(line, next - 1), itemAt(line, next)];
    return lerp(from.x, to.x, (at - from.y) / (to.y - from.y));
  };
  return (straight(y - 1.5) + straight(y) + straight(y + 1.5)) / 3;
}

function propsOf({ id, zone, pointOf }: Stretch): Prop[] {
  return STRETCH_LANDS[id].props.flatMap(([build, places]) =>
    pointsOf(places).map(([east, north, scale]) => ({ ...pointOf([east, north]), zone, build, scale })),
  );
}

export class Survey {
  readonly layout: Layout;
  /** Each zone's south and north edge, as y. */
  readonly edges: Record<ZoneId, { south: number; north: number }>;
  readonly lands: Record<ZoneId, Land>;
  /** The y of the march's landmarks. A zone with a stretch has `props` in place of one. */
  readonly landmarks = new Map<ZoneId, number>();
  readonly props: readonly Prop[];
  /** The bends of an expedition's road. */
  private readonly road: readonly Point[];

  constructor(
    readonly tables: Tables,
    valley?: Valley,
  ) {
    const { stretches, sites } = (this.layout = layoutOf(tables, valley));
    const stretchIn = (id: ZoneId): Stretch | undefined => stretches.find(({ zone }) => zone === id);
    this.edges = byId(ZONE_IDS, (id) => edgesOf(tables, id));
    this.lands = byId(ZONE_IDS, (id) => {
      const stretch = stretchIn(id);
      return stretch ? STRETCH_LANDS[stretch.id] : LANDS[id];
    });
    for (const id of ZONE_IDS.filter((zone) => !stretchIn(zone)))
      this.landmarks.set(id, lerp(this.edges[id].south, this.edges[id].north, LANDS[id].landmarkShare));
    this.props = stretches.flatMap(propsOf);
    this.road = [sites.p0, ...stretches.flatMap(({ south, road }) => [{ x: 0, y: south }, ...road])];
  }

  landAt(y: number): Land {
    return this.lands[zoneAt(this.tables, y)];
  }

  /** The march's road winds from each portal to the next, and meets both head on. */
  roadX(y: number): number {
    if (this.layout.stretches.length > 0) return xAlong(this.road, y);
    const portals = PORTAL_IDS.map((id) => this.layout.sites[id]);
    const next = portals.findIndex((portal) => portal.y < y);
    if (next <= 0) return itemAt(portals, next === 0 ? 0 : portals.length - 1).x;
    const [from, to] = [itemAt(portals, next - 1), itemAt(portals, next)];
    const share = (y - from.y) / (to.y - from.y);
    return lerp(from.x, to.x, share) + Math.sin(share * TAU * 2) * Math.sin(share * Math.PI) * BEND_METRES;
  }

  /** The march's stream runs under its bridge, which is at the y given. */
  streamY(bridge: number, x: number): number {
    const across = x - this.roadX(bridge);
    return bridge + Math.sin(across * 0.3) * 0.9 - across * 0.12;
  }

  /** A stretch's pools as they are seen: one that reaches the valley's edge runs on through the woods. */
  poolsOf({ obstacles }: Stretch): Obstacle[] {
    const pools = obstacles.filter(({ kind }) => kind === 'pool');
    const outflows = pools.flatMap(({ from, to, radius }) =>
      [from, to]
        .filter(({ x }) => Math.abs(x) > this.layout.halfWidth)
        .map((end) =>
          obstacleOf('pool', end, { x: end.x + Math.sign(end.x) * BEYOND_METRES.side, y: end.y }, radius),
        ),
    );
    return [...pools, ...outflows];
  }

  /**
   * Woods and crags, thick at the valley's edge and thinner behind. They bulge, since an even row reads as a hedge.
   * Inside it there is only undergrowth, too low to be taken for an obstacle.
   */
  woods(): Growth[] {
    const { halfWidth, north, all } = this.layout;
    const roll = dice(5);
    const woods: Growth[] = [];
    const bridge = this.landmarks.get('expansion');
    const plant = (x: number, y: number, rockShare: number, scale: number): void => {
      const zone = zoneAt(this.tables, y + roll(-3, 3));
      const hidesLandmark =
        Math.abs(x) < halfWidth + 4 && Math.abs(y - 2 - (this.landmarks.get(zone) ?? Infinity)) < 5;
      if (hidesLandmark || (bridge !== undefined && Math.abs(y - this.streamY(bridge, x)) < 3)) return;
      woods.push({ x, y, zone, kind: roll() < rockShare ? 'rock' : 'tree', scale, heading: roll(0.7, 2.4) });
    };
    const undergrow = (side: number, y: number): void => {
      const x = side * roll(5.5, halfWidth - 1);
      if (all.some((site) => distance(site, { x, y }) < site.radius * 2 + 2.5)) return;
      for (let sprout = roll(0, 3); sprout > 0; sprout--)
        plant(x + roll(-1, 1), y + roll(-1, 1), 0.2, roll(0.16, 0.36));
    };
    for (let y = BEYOND_METRES.end; y > north - BEYOND_METRES.end; y -= ROW_METRES) {
      for (const side of [-1, 1]) {
        const edge = halfWidth + 0.8 + Math.sin(y * 0.5 + side) * 0.8;
        for (let out = 0; out < BEYOND_METRES.side - 4; out += roll(2.5, 4) + out * 0.45) {
          plant(side * (edge + out), y + roll(-1.2, 1.2), out > 0 ? 0.25 : 0, roll(0.8, 1.25) + out * 0.015);
        }
        if (roll() < 0.3) plant(side * (halfWidth - roll(0, 1.5)), y, 1, roll(0.15, 0.32));
      }
      undergrow(Math.sign(roll(-1, 1)), y);
      if (y < 4 && y > north - 1) continue;
      for (let x = -halfWidth; x < halfWidth; x += roll(2.6, 5))
        plant(x, y + roll(-1, 1), 0.15, roll(0.8, 1.2));
    }
    return this.cleared(woods);
  }

  /** Nothing grows on an obstacle, or large enough to pass for one, on a stretch's road, or where it would hide guards, a side pass or a prop. */
  private cleared(woods: readonly Growth[]): Growth[] {
    const { stretches, obstacles, passes, halfWidth } = this.layout;
    const taken = [...obstacles, ...stretches.flatMap((stretch) => this.poolsOf(stretch))];
    const hidesPass = ({ x, y, scale }: Growth, pass: Pass): boolean =>
      x * pass.side > halfWidth - 5 && Math.abs(y - pass.y - scale) < PASS_HALF_WIDTH + scale * 2;
    const isInTheWay = ({ x, y, zone, kind, scale }: Growth): boolean =>
      !this.landmarks.has(zone) &&
      Math.abs(x) < halfWidth - 1 &&
      scale < 0.5 &&
      (kind === 'rock' || scale > 0.24 || Math.abs(x - this.roadX(y)) < 3);
    const guarded = stretches.flatMap(({ sites }) => [...sites.values()].slice(0, 1));
    const hidesGuards = (growth: Growth): boolean =>
      Math.abs(growth.x) < halfWidth + 1.6 && guarded.some((site) => distance(site, growth) < 9);
    return woods.filter(
      (growth) =>
        !isInTheWay(growth) &&
        !hidesGuards(growth) &&
        roomAt(taken, growth) > growth.scale + 0.3 &&
        !Object.values(passes).some((pass) => hidesPass(growth, pass)) &&
        !this.props.some(({ x, y }) => Math.abs(growth.x - x) < 2.6 && Math.abs(growth.y - y - 1.5) < 4),
    );
  }
}
