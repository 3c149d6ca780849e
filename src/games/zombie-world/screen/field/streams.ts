/** The steady streams of particles that come off what is on the field. */
import { TOWER } from '../../content/field.ts';
import type { SeenFire } from '../../protocol-field.ts';
import { FIRELIGHT, FROST, GOLD_GLINT, HAZES, VENOM, WITCHLIGHT } from '../art/palette.ts';
import type { Frame } from './frame.ts';
import { muzzleAt } from './outpost.ts';
import type { Troupe } from './reactions.ts';
import { DUST, embers, glints, smoke, SOOT } from './sprays.ts';

/** What comes off a zombie in each state, and how many a second. */
const SHEDDING = [
  { trait: 'golden', spray: glints(GOLD_GLINT), rate: 6 },
  { trait: 'frozen', spray: glints(FROST), rate: 6 },
  { trait: 'poisoned', spray: embers(VENOM), rate: 9 },
  { trait: 'burning', spray: embers(FIRELIGHT), rate: 9 },
  { trait: 'empowered', spray: embers(WITCHLIGHT), rate: 7 },
] as const;

export function shed({ effects, horde }: Troupe, frame: Frame, fires: readonly SeenFire[]): void {
  const { seconds, view, tables, hands } = frame;
  for (const actor of horde.actors) {
    if (actor.has('hidden')) continue;
    const { radius, doing } = actor.seen;
    for (const { trait, spray, rate } of SHEDDING) {
      if (actor.has(trait))
        effects.sparks.trickle(
          spray,
          { x: actor.place.x, y: actor.place.y, radius: radius * 1.3 },
          rate * seconds,
        );
    }
    if (doing === 'winding-up' || doing === 'charging')
      effects.debris.trickle(DUST, actor.feet, 14 * seconds);
  }
  for (const { x, y } of fires) {
    const source = { x, y, radius: tables.items.molotov.radius * 0.8 };
    effects.sparks.trickle(embers(HAZES.blast), source, 24 * seconds);
    effects.debris.trickle(SOOT, { ...source, height: 36 }, 6 * seconds);
  }
  if (view.towerHp < tables.defences.towerHp / 3) {
    effects.debris.trickle(SOOT, { ...TOWER, radius: 36 }, 7 * seconds);
    effects.sparks.trickle(embers(FIRELIGHT), { ...TOWER, radius: 40 }, 10 * seconds);
  }
  if (view.guns[view.weapon].next === 'cool') {
    effects.debris.trickle(smoke(HAZES.gunSmoke), muzzleAt(hands.aim, view.weapon), 9 * seconds);
  }
}
