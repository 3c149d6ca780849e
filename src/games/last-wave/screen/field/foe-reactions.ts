/** The bursts, rings and jolts that answer what an enemy does. */
import { BRIGHT, COAL, CREAM, SUNLIGHT, WARNING, WINE } from '../../../../colosseum/cast/palette.ts';
import type { Jolt } from '../../../../kit/jolt.ts';
import type { Burst } from '../../../../kit/three/particles.ts';
import type { Traces } from '../../../../kit/three/traces.ts';
import { isIdOf } from '../../../../sim/ids.ts';
import type { Point } from '../../../../sim/maths.ts';
import type { EnemyId } from '../../content/enemies.ts';
import type { Tables } from '../../content/tables.ts';
import type { Event, KingView } from '../../protocol.ts';
import { ENEMY_LOOKS } from '../looks/enemies.ts';
import { BURSTS } from './bursts.ts';
import type { Arena, PictureId } from './pictures.ts';
import { payloadOf } from './warnings.ts';

export interface Effects {
  readonly arena: Arena;
  readonly traces: Traces;
  readonly jolt: Jolt;
}

function burst({ arena }: Effects, kind: Burst<PictureId>, { x, y }: Point, height: number, size = 1): void {
  arena.particles.burst(kind, x, height, y, size);
}

function land(to: Effects, tables: Tables, by: EnemyId, circle: Point & { metres: number }): void {
  const { metres } = circle;
  const payload = payloadOf(tables, by, metres);
  const colour = payload?.colour ?? CREAM;
  to.traces.ring(circle, metres, colour);
  to.traces.stain(circle, metres * 0.9, COAL);
  if (colour === CREAM) burst(to, BURSTS.dust, circle, 0.3, metres * 0.5);
  burst(to, payload?.burst ?? BURSTS.rubble, circle, 0.3, 1.5);
  if (ENEMY_LOOKS[by].leader) to.jolt.shake(metres / 7);
}

function shockwave(to: Effects, at: Point, colour: string): void {
  to.traces.ring(at, 9, colour);
  burst(to, BURSTS.dust, at, 0.4, 2.2);
  to.jolt.shake(0.9);
}

export function reactToFoes(to: Effects, tables: Tables, event: Event, king: KingView | null): void {
  const { traces, jolt } = to;
  const sheds = (king && ENEMY_LOOKS[king.kind].leader?.sheds) ?? BURSTS.plates;
  switch (event.type) {
    case 'impact':
      if (isIdOf(ENEMY_LOOKS, event.by)) land(to, tables, event.by, event);
      return;
    case 'enraged':
      return burst(to, BURSTS.wound, event, 1.4, 0.6);
    case 'crashed':
      traces.ring(event, 2.2, SUNLIGHT);
      burst(to, BURSTS.impact, event, 1, 2);
      return burst(to, BURSTS.chips, event, 0.8, 1.3);
    case 'burrowed':
      traces.stain(event, 1, COAL);
      return burst(to, BURSTS.sand, event, 0.2, 2);
    case 'cast':
      return traces.ring(event, 3.5, ENEMY_LOOKS[event.enemy].payload?.colour ?? WARNING);
    case 'king-roared':
      return shockwave(to, event, WARNING);
    case 'king-summoned':
      return traces.ring(event, 6, WINE);
    case 'king-stunned':
      burst(to, sheds, event, 2.2, sheds === BURSTS.plates ? 1 : 2);
      return shockwave(to, event, SUNLIGHT);
    case 'king-recovered':
      return burst(to, sheds === BURSTS.plates ? BURSTS.clang : sheds, event, 2, 2.5);
    case 'chain-fastened':
      traces.ring(event, 4, SUNLIGHT);
      burst(to, BURSTS.glory, event, 1);
      return jolt.shake(0.4);
    case 'mirror-struck':
      traces.ring(event, 5, BRIGHT);
      burst(to, BURSTS.glass, event, 1.6, 1.6);
      return jolt.flash(BRIGHT, 0.5);
  }
}
