/** A zombie with an aura stays back, strengthens the other types, and leaves when there are none. */
import { clamp, distance } from '../../../sim/maths.ts';
import { FIELD } from '../content/field.ts';
import { TICKS_PER_SECOND, type Tables } from '../content/tables.ts';
import type { ZombieRow } from '../content/zombies.ts';
import { about, begin, isAlive, keepOnField } from './horde.ts';
import { ticks, type World, type Zombie } from './state.ts';

type Aura = NonNullable<ZombieRow['aura']>;

function flock({ state }: World, source: Zombie): Zombie[] {
  return state.zombies.filter((other) => isAlive(other) && other.type !== source.type);
}

function flee(world: World, zombie: Zombie, stride: number): void {
  begin(zombie, 'fleeing');
  zombie.y -= stride;
  if (zombie.y > FIELD.top - zombie.radius) return;
  zombie.hp = 0;
  world.emit({ type: 'fled', ...about(zombie) });
}

export function haunt(world: World, zombie: Zombie, aura: Aura, stride: number): void {
  const others = flock(world, zombie);
  zombie.habitTicks = others.length > 0 ? 0 : zombie.habitTicks + 1;
  if (zombie.doing === 'fleeing' || zombie.habitTicks >= ticks(aura.lonelySeconds)) {
    flee(world, zombie, stride * aura.fleeHaste);
  } else if (zombie.y < aura.holdY) {
    begin(zombie, 'walking');
    zombie.y = Math.min(aura.holdY, zombie.y + stride);
  } else {
    begin(zombie, 'chanting');
    // It sidles toward the next zombie that will pass it.
    const coming = others.find((other) => other.y < zombie.y + aura.radius) ?? zombie;
    zombie.x = keepOnField(zombie.x + clamp(coming.x - zombie.x, -stride, stride), zombie.radius);
  }
}

/** However many auras a zombie stands in, it gains as from one. */
export function spreadAuras(world: World): void {
  const { state, tables } = world;
  for (const zombie of state.zombies) zombie.empowered = false;
  for (const source of state.zombies) {
    const { aura } = tables.zombies[source.type];
    if (!aura || !isAlive(source)) continue;
    for (const zombie of flock(world, source)) {
      if (zombie.empowered || distance(zombie, source) > aura.radius) continue;
      zombie.empowered = true;
      zombie.hp = Math.min(zombie.fullHp, zombie.hp + aura.healPerSecond / TICKS_PER_SECOND);
    }
  }
}

/** A zombie remembers only that it is empowered, and not by whom. */
export function auraHaste({ zombies }: Tables): number {
  return Math.max(...Object.values(zombies).map(({ aura }) => aura?.haste ?? 0));
}
