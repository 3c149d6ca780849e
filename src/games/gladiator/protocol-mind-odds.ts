/** What could be done in time, from where a fighter stands. */
import type { MoveKind } from './content/moves.ts';
import { ticksOf, type KitMove } from './protocol-kit.ts';
import { gapAfterStep, paceOf, steppedShare, type Scene } from './protocol-mind-eyes.ts';
import { BEAT_TICKS } from './protocol-mind-state.ts';

export type Threat = NonNullable<Scene['threat']>;

const MARGIN_METRES = 0.12;
const CORNERED_METRES = 0.5;

export const isCornered = ({ roomMetres }: Scene): boolean => roomMetres < CORNERED_METRES;

export function canStart({ me, kit, inDuel }: Scene, button: MoveKind): boolean {
  if (button === 'own' && me.cooldownTicks > 0) return false;
  return inDuel ? me.stamina >= kit.buttons[button].stamina : button !== 'heavy';
}

export const canDodge = ({ me, inDuel, tables }: Scene): boolean =>
  inDuel && me.stamina >= tables.dodge.stamina;

/** The ticks of walking that bring a foe who stays put within a move's range. */
export function ticksToReach({ kit, gapMetres, tables }: Scene, { rangeMetres }: KitMove): number {
  return Math.max(0, gapMetres + MARGIN_METRES - rangeMetres) / paceOf(kit, 1, false, tables);
}

/** The gap that the foe's blow still covers, with what is left of its step. */
export function threatMetres({ tables, foeKit }: Scene, { move, inTicks }: Threat): number {
  let metres = move.rangeMetres - move.stepMetres * steppedShare(inTicks, tables);
  for (let { next } = move; next !== null; { next } = foeKit.moves[next])
    metres += foeKit.moves[next].stepMetres;
  return metres + MARGIN_METRES;
}

export function canStepOut(scene: Scene, threat: Threat): boolean {
  const walked = -paceOf(scene.kit, -1, false, scene.tables) * (threat.inTicks - scene.busyTicks);
  return scene.gapMetres + Math.min(walked, scene.roomMetres) > threatMetres(scene, threat);
}

/** Whether a light blow, begun after this long a walk, would land before the foe's blow does. */
export function landsFirst(scene: Scene, { move, inTicks }: Threat, walkTicks: number): boolean {
  const { kit, gapMetres, tables, busyTicks } = scene;
  const { windUpTicks, activeTicks, rangeMetres } = kit.buttons.light;
  const spareTicks = inTicks - busyTicks - walkTicks - windUpTicks;
  if (spareTicks < 2) return false;
  // The foe's own step may carry them onto the blade.
  const share = steppedShare(Math.max(2, spareTicks - activeTicks + 2), tables);
  const walkedTo = gapMetres - paceOf(kit, 1, false, tables) * walkTicks;
  return gapAfterStep(walkedTo, move, share, tables) + MARGIN_METRES <= rangeMetres;
}

export function canCutIn(scene: Scene, threat: Threat): boolean {
  if (!canStart(scene, 'light') || (threat.move.kind !== 'light' && scene.foeKit.traits.poise > 0))
    return false;
  const spareTicks = threat.inTicks - scene.busyTicks - scene.kit.buttons.light.windUpTicks - 2;
  return landsFirst(scene, threat, Math.max(0, spareTicks - (spareTicks % BEAT_TICKS)));
}

export function canParry({ kit, me, tables }: Scene, { inTicks }: Threat): boolean {
  const armed = me.action.id !== 'guard' || inTicks > ticksOf(tables.guard.rearmSeconds) + kit.parryTicks / 2;
  return kit.parryTicks > 0 && me.blindTicks === 0 && armed;
}

function damageOf({ kit }: Scene, move: KitMove): number {
  let { damage } = move;
  for (let { next } = move; next !== null; { next } = kit.moves[next]) damage += kit.moves[next].damage;
  return damage;
}

const BUTTONS: readonly MoveKind[] = ['light', 'own', 'heavy'];

/** The most hurtful blow that lands while the foe is open. */
export function bestPunish(scene: Scene): KitMove | null {
  const { kit, openTicks, busyTicks, foe, gapMetres, foeKit } = scene;
  let best: KitMove | null = null;
  for (const button of BUTTONS) {
    const move = kit.buttons[button];
    // A foe who is only blind can still strike, and so interrupt a slow blow.
    if (button !== 'light' && foe.blindTicks > 0 && gapMetres < foeKit.buttons.light.rangeMetres + 1)
      continue;
    const inTime = busyTicks + ticksToReach(scene, move) + move.windUpTicks < openTicks;
    if (inTime && canStart(scene, button) && (!best || damageOf(scene, move) > damageOf(scene, best)))
      best = move;
  }
  return best;
}
