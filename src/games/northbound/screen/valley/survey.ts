/** Where the road, the stream, the landmarks and the woods lie on a map. It follows a tuned map too. */
import { dice } from '../../../../kit/canvas/dice.ts';
import { byId, itemAt } from '../../../../sim/ids.ts';
import { distance, lerp, TAU, type Point } from '../../../../sim/maths.ts';
import { PORTAL_IDS, type ZoneId } from '../../content/map.ts';
import { ZONE_IDS, type Tables } from '../../content/tables.ts';
import { layoutOf, zoneAt, type Layout } from '../../protocol-map.ts';
import { LANDS } from './lands.ts';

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

export class Survey {
  readonly layout: Layout;
  /** Each zone's south and north edge, as y. */
  readonly edges: Record<ZoneId, { south: number; north: number }>;
  readonly landmarks: Record<ZoneId, number>;

  constructor(readonly tables: Tables) {
    this.layout = layoutOf(tables);
    this.edges = byId(ZONE_IDS, (id) => {
      const next = ZONE_IDS[ZONE_IDS.indexOf(id) + 1];
      return {
        south: -tables.zones[id].fromMetres,
        north: next ? -tables.zones[next].fromMetres : this.layout.north,
      };
    });
    this.landmarks = byId(ZONE_IDS, (id) =>
      lerp(this.edges[id].south, this.edges[id].north, LANDS[id].landmarkShare),
    );
  }

  /** The road winds from each portal to the next, and meets both head on. */
  roadX(y: number): number {
    const portals = PORTAL_IDS.map((id) => this.layout.sites[id]);
    const next = portals.findIndex((portal) => portal.y < y);
    if (next <= 0) return itemAt(portals, next === 0 ? 0 : portals.length - 1).x;
    const [from, to] = [itemAt(portals, next - 1), itemAt(portals, next)];
    const share = (y - from.y) / (to.y - from.y);
    return lerp(from.x, to.x, share) + Math.sin(share * TAU * 2) * Math.sin(share * Math.PI) * BEND_METRES;
  }

  streamY(x: number): number {
    const across = x - this.roadX(this.landmarks.expansion);
    return this.landmarks.expansion + Math.sin(across * 0.3) * 0.9 - across * 0.12;
  }

  /**
   * Woods and crags, thick at the valley's edge and thinner behind. They bulge, since an even row reads as a hedge.
   * Inside it there is only undergrowth, too low to be taken for an obstacle.
   */
  woods(): Growth[] {
    const { halfWidth, north, all } = this.layout;
    const roll = dice(5);
    const woods: Growth[] = [];
    const plant = (x: number, y: number, rockShare: number, scale: number): void => {
      const zone = zoneAt(this.tables, y + roll(-3, 3));
      const hidesLandmark = Math.abs(x) < halfWidth + 4 && Math.abs(y - 2 - this.landmarks[zone]) < 5;
      if (hidesLandmark || Math.abs(y - this.streamY(x)) < 3) return;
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
    return woods;
  }
}
