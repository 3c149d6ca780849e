/** Whom a weapon aims at. A boss comes last, but first while its armour is open. */
import { distance, type Point } from '../../../sim/maths.ts';
import { pick, type Random } from '../../../sim/random.ts';
import type { Aim } from '../content/weapons.ts';
import { enemiesWithin } from './ground.ts';
import type { Arena, Enemy } from './state.ts';

/** How many places are tried in search of the thickest of the crowd, and how far around each is counted. */
const SAMPLES = 5;
const SAMPLE_METRES = 2;
/** Among the equally weak, the nearest. */
const HP_PER_METRE = 0.5;

export function least(enemies: readonly Enemy[], measure: (enemy: Enemy) => number): Enemy | undefined {
  let best: Enemy | undefined;
  let bestMeasure = Infinity;
  for (const enemy of enemies) {
    const measured = measure(enemy);
    if (measured >= bestMeasure) continue;
    best = enemy;
    bestMeasure = measured;
  }
  return best;
}

function sample(random: Random, enemies: readonly Enemy[]): Enemy[] {
  return Array.from({ length: SAMPLES }, () => pick(random, enemies));
}

export function targetFor(world: Arena, from: Point, metres: number, aim: Aim): Enemy | undefined {
  const { crowd, random } = world.state;
  const inRange = enemiesWithin(world, from, metres);
  if (inRange.length <= 1) return inRange[0];
  const boss = inRange.find((enemy) => enemy.nature.boss);
  if (boss && !boss.nature.leader?.armoured(world, boss)) return boss;
  if (boss) inRange.splice(inRange.indexOf(boss), 1);
  switch (aim) {
    case 'nearest':
      return least(inRange, (enemy) => distance(from, enemy) - enemy.radius);
    case 'weakest':
      return least(inRange, (enemy) => enemy.hp + distance(from, enemy) * HP_PER_METRE);
    case 'thickest':
      return least(sample(random, inRange), ({ x, y }) => -crowd.within(x, y, SAMPLE_METRES));
    case 'any':
      return pick(random, inRange);
  }
}
