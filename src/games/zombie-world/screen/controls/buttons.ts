/** What keys and pad buttons do. */
import type { Hold } from '../../../../kit/input/holds.ts';
import { isIdOf, itemAt } from '../../../../sim/ids.ts';
import { clamp } from '../../../../sim/maths.ts';
import { WEAPON_IDS } from '../../content/tables.ts';
import {
  hasScope,
  isCranked,
  isDrawn,
  mechanismOf,
  weapons,
  type MechanismId,
} from '../../content/weapons.ts';
import { readField } from '../../protocol-field.ts';
import { FULL_TENSION, type Gesture } from '../../protocol.ts';
import type { Action } from './bindings.ts';
import type { Shooter } from './shooter.ts';
import type { Tray } from './tray.ts';

/** A tap nudges the aim, and a held key sweeps it. */
const TURN = { slowest: 0.35, fastest: 2, rampSeconds: 0.4 };
const FULL_DRAW_SECONDS = 0.9;
const FULL_CRANK_SECONDS = 1.1;

type Stroke = 'pull' | 'push' | 'rack';

const GESTURE_OF: Record<Exclude<MechanismId, 'string' | 'crank'>, Record<Stroke, Gesture>> = {
  magazine: { pull: 'pull-magazine', push: 'push-magazine', rack: 'rack' },
  bolt: { pull: 'bolt-back', push: 'bolt-forward', rack: 'rack' },
  belt: { pull: 'recock', push: 'recock', rack: 'recock' },
};

function turning(shooter: Shooter, way: number): Hold {
  let heldSeconds = 0;
  return {
    lasts: true,
    keep(elapsedSeconds) {
      heldSeconds += elapsedSeconds;
      const haste = Math.min(1, heldSeconds / TURN.rampSeconds);
      shooter.turn(way * (TURN.slowest + (TURN.fastest - TURN.slowest) * haste) * elapsedSeconds);
    },
  };
}

function toward(tension: number, wanted: number, fullSeconds: number, elapsedSeconds: number): number {
  const step = (FULL_TENSION * elapsedSeconds) / fullSeconds;
  return tension + clamp(wanted - tension, -step, step);
}

/** Draws the bow at an arm's pace, as far as `wanted` says. Any other weapon just fires. */
export function firing(shooter: Shooter, wanted = (): number => FULL_TENSION): Hold | null {
  if (!isDrawn(shooter.view.weapon)) return shooter.pullTrigger();
  return {
    ...shooter.nock(),
    keep(elapsedSeconds) {
      if (!isDrawn(shooter.view.weapon)) return;
      shooter.strain(toward(shooter.tension, wanted(), FULL_DRAW_SECONDS, elapsedSeconds));
    },
  };
}

export function cranking(shooter: Shooter, wanted: () => number): Hold | null {
  if (shooter.need === 'crank' && shooter.reloadAssisted()) return null;
  const leave = (): void => shooter.leaveString();
  return {
    keep(elapsedSeconds) {
      if (!isCranked(shooter.view.weapon)) return;
      shooter.wind(toward(shooter.tension, wanted(), FULL_CRANK_SECONDS, elapsedSeconds));
    },
    release: leave,
    cancel: leave,
  };
}

function stroke(shooter: Shooter, kind: Stroke): Hold | null {
  const mechanism = mechanismOf(shooter.view.weapon);
  if (mechanism === 'string') shooter.correct();
  else if (mechanism !== 'crank') shooter.work(GESTURE_OF[mechanism][kind]);
  else if (kind === 'rack') shooter.work('load-bolt');
  else return cranking(shooter, () => (kind === 'push' ? FULL_TENSION : 0));
  return null;
}

function stepWeapon(shooter: Shooter, steps: number): void {
  const owned = WEAPON_IDS.filter((weapon) => shooter.view.guns[weapon].owned);
  const index = owned.indexOf(shooter.view.weapon) + steps + owned.length;
  shooter.select(itemAt(owned, index % owned.length));
}

function takeOldestDrop(shooter: Shooter): void {
  const [drop] = readField(shooter.view.entities).drops.sort((a, b) => a.secondsLeft - b.secondsLeft);
  if (drop) shooter.send({ type: 'take', drop: drop.id });
}

export function press(shooter: Shooter, tray: Tray, action: Action): Hold | null {
  switch (action) {
    case 'aim-left':
    case 'aim-right':
      return turning(shooter, action === 'aim-left' ? -1 : 1);
    case 'fire':
      return firing(shooter);
    case 'pull':
    case 'push':
    case 'rack':
      return stroke(shooter, action);
    case 'scope':
      return hasScope(shooter.view.weapon) ? shooter.raiseScope() : null;
    case 'call':
      shooter.send({ type: 'call' });
      break;
    case 'take':
      takeOldestDrop(shooter);
      break;
    case 'next-weapon':
    case 'previous-weapon':
      stepWeapon(shooter, action === 'next-weapon' ? 1 : -1);
      break;
    case 'next-item':
    case 'previous-item':
      tray.step(action === 'next-item' ? 1 : -1);
      break;
    case 'use-item':
      if (tray.chosen) shooter.send({ type: 'use', item: tray.chosen });
      break;
    default:
      if (isIdOf(weapons, action)) shooter.select(action);
      else shooter.send({ type: 'use', item: action });
  }
  return null;
}
