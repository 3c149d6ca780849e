/** The ground that a blow is about to cover, and the spots where enemies will rise. */
import { SUNLIGHT, WARNING, WINE } from '../../../../colosseum/cast/palette.ts';
import { easeOut } from '../../../../kit/easing.ts';
import type { Tracks } from '../../../../kit/three/tracks.ts';
import { isIdOf } from '../../../../sim/ids.ts';
import { distance, type Point } from '../../../../sim/maths.ts';
import { placesOf } from '../../content/arenas.ts';
import type { EnemyId } from '../../content/enemies.ts';
import { scriptOf } from '../../content/scripts.ts';
import type { Tables } from '../../content/tables.ts';
import type { SeenWarning } from '../../protocol-field.ts';
import type { View } from '../../protocol.ts';
import { ENEMY_LOOKS, FIRE_POT } from '../looks/enemies.ts';
import type { Payload } from '../looks/enemy-look.ts';
import { drawDizziness } from './dizziness.ts';
import type { Payloads } from './payloads.ts';
import type { Arena } from './pictures.ts';

/** A swarm's own small cuts would otherwise paint the whole floor red. */
const SLIGHT_OPACITY = 0.6;

/** A leader's slams and aftershocks are circles too, but only its rocks have something in them. */
export function payloadOf(tables: Tables, kind: EnemyId, metres: number): Payload | undefined {
  const { payload, leader } = ENEMY_LOOKS[kind];
  return !leader || Math.abs(metres - scriptOf(tables, kind).rock.metres) < 0.01 ? payload : undefined;
}

export class Warnings {
  private view: View | null = null;
  private readonly pillars: readonly Point[];

  constructor(
    private readonly arena: Arena,
    private readonly tracks: Tracks,
    private readonly tables: Tables,
    private readonly payloads: Payloads,
  ) {
    this.pillars = placesOf(tables.arenas.temple.pillars, tables.arena.radiusMetres);
  }

  begin(view: View): void {
    this.view = view;
  }

  readonly draw = (warning: SeenWarning): void => {
    const { arena, tracks, tables, payloads } = this;
    const { floor } = arena;
    const { id, kind, shape, facing, metres, spread, progress } = warning;
    const enemy = isIdOf(ENEMY_LOOKS, kind) ? kind : null;
    const payload =
      shape !== 'circle'
        ? undefined
        : enemy
          ? payloadOf(tables, enemy, metres)
          : kind === 'spite'
            ? FIRE_POT
            : undefined;
    const thrown = payload?.comes === 'thrown';
    if (!thrown && !arena.camera.sees(warning.x, 0, warning.y, metres + 1)) return;
    const unclaimed = thrown && !tracks.find(id);
    const track = tracks.follow(id, warning.x, warning.y, facing);
    if (unclaimed) payloads.claim(track);
    if (shape === 'mark') return drawMark(arena, warning);
    const { x, z } = track;
    const king = this.view?.king;
    if (shape === 'lane' && king?.wallAhead && king.kind === kind)
      return this.drawBait(x, z, warning, king.kind);
    const slight = enemy && tables.enemies[enemy].rank === 'swarm';
    floor.in(WARNING, slight ? SLIGHT_OPACITY : Math.min(1, 0.5 + progress * 3));
    if (shape === 'lane') floor.warnLane(x, z, facing, metres, spread, progress);
    else if (shape === 'cone') floor.warnFan(x, z, metres, progress, facing, spread);
    else floor.warnFan(x, z, metres, progress);
    if (kind === 'volley') drawFallingArrows(arena, warning);
    if (payload) payloads.draw(payload, warning, track);
  };

  /** How far a baited attack goes: to the wall, unless the mirror or a pillar comes first. */
  private metresToStop(lane: SeenWarning, leader: EnemyId): number {
    const { view, tables } = this;
    const { radiusMetres, attack } = tables.enemies[leader];
    const charges = attack.kind === 'pounce';
    const stops = !charges ? view?.fixtures : view?.tour?.arena === 'temple' ? this.pillars : undefined;
    const halfWidth = charges ? tables.arenas.temple.pillarMetres + radiusMetres / 2 : lane.spread * 2;
    let nearest = lane.metres;
    for (const stop of stops ?? []) {
      if ('kind' in stop && stop.kind !== 'mirror') continue;
      const radians = Math.atan2(stop.y - lane.y, stop.x - lane.x) - lane.facing;
      const along = distance(lane, stop) * Math.cos(radians);
      if (along > 0 && Math.abs(along * Math.tan(radians)) < halfWidth) nearest = Math.min(nearest, along);
    }
    return nearest;
  }

  /** The lane stays red, as a warning. It gains a golden edge, and ends in the stars of the stun to come. */
  private drawBait(x: number, z: number, lane: SeenWarning, leader: EnemyId): void {
    const { arena } = this;
    const { facing, spread, progress } = lane;
    const metres = this.metresToStop(lane, leader);
    const east = Math.cos(facing);
    const south = Math.sin(facing);
    const endX = x + east * metres;
    const endZ = z + south * metres;
    arena.floor.in(SUNLIGHT);
    for (let side = -1; side <= 1; side += 2) {
      const off = side * (spread + 0.2);
      arena.floor.streak(endX - south * off, endZ + east * off, facing, metres, 0.26, 0);
    }
    arena.floor.ring(endX, endZ, spread + 0.6, 0.2, 0.9);
    arena.floor.in(WARNING).warnLane(x, z, facing, metres, spread, progress);
    drawDizziness(arena, endX, 2.4, endZ, spread);
  }
}

/** A hole opens in the sand, with two eyes in it, and shudders. */
function drawMark({ sprites }: Arena, { id, x, y, metres, progress }: SeenWarning): void {
  const radius = (0.2 + metres + Math.sin(id * 2.4) * 0.08) * easeOut(progress * 1.5);
  sprites.in().add('burrow', x, 0, y, radius, Math.sin(id + progress * 25) * 0.12, 1.35);
}

function drawFallingArrows({ sprites }: Arena, { id, x, y, metres, progress }: SeenWarning): void {
  const height = (1 - progress) * 30;
  for (let arrow = 0; arrow < 6; arrow++) {
    const east = x + Math.cos(id + arrow * 2.4) * metres * (0.2 + arrow * 0.12);
    const south = y + Math.sin(id + arrow * 2.4) * metres * (0.2 + arrow * 0.12);
    sprites.in(WINE).add('shard', east, height + 0.6, south, 0.6, -Math.PI / 2);
  }
}
