/** Putting a weapon's shots and zones on the sand. */
import type { Point } from '../../../sim/maths.ts';
import { ahead } from './ground.ts';
import { newId, ticks, type Arena, type Shot, type Weapon, type Zone } from './state.ts';

type Source = Pick<Weapon, 'id' | 'arm'>;

/** For a shot that is never spent. */
const ALL = 1e6;

/** The shot starts in the hand, on the side that it flies to, and keeps its own heading from then on. */
export function loose(world: Arena, { id: weapon, arm }: Source, from: Point, radians: number): Shot {
  const { state, tables } = world;
  const { rangeMetres, pierce } = state.build.figures[weapon];
  const { x, y } = ahead(from, radians, tables.arts.handMetres);
  const shot: Shot = {
    id: newId(world),
    x,
    y,
    facing: radians,
    speed: tables.cards[weapon].metresPerSecond,
    radius: tables.cards[weapon].shotMetres,
    flown: 0,
    range: rangeMetres,
    arm,
    weapon,
    hitsLeft: pierce > 0 ? pierce : ALL,
    struck: [],
    preyId: 0,
    returning: false,
    sparkAt: 0,
  };
  state.shots.push(shot);
  return shot;
}

export function lay(
  world: Arena,
  { id: weapon, arm }: Source,
  at: Point,
  radius: number,
  seconds: number,
): Zone {
  const { zones, tick } = world.state;
  const zone: Zone = {
    id: newId(world),
    x: at.x,
    y: at.y,
    bornAt: tick,
    endsAt: tick + ticks(seconds),
    arm,
    weapon,
    facing: 0,
    radius,
    halfArc: Math.PI,
    struck: [],
    waitSeconds: 0,
  };
  zones.push(zone);
  return zone;
}
