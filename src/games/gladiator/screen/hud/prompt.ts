/** In a lesson that turns on timing, the button whose moment has come. */
import type { Tables } from '../../content/tables.ts';
import { kitOf, ticksOf } from '../../protocol-kit.ts';
import { isMove, otherSide, type Action, type View } from '../../protocol-view.ts';

export type Prompt = 'light' | 'guard' | 'dodge';

/** A moment that is over in a blink is called this much ahead, which is the least that an answer takes. */
const REACTION_SECONDS = 0.25;

const ticksLeft = ({ tick, ticks }: Action): number => ticks - tick;

export function promptOf({ drill, fighters, side }: View, tables: Tables): Prompt | null {
  if (!drill || drill.done >= drill.times) return null;
  const [own, foes] = [fighters[side].action, fighters[otherSide(side)].action];
  const { buttons, parryTicks } = kitOf(tables, fighters[side]);
  const isSlow = ({ id, phase }: Action): boolean =>
    phase === 'wind-up' && isMove(id) && tables.moves[id].kind !== 'light';
  const canAnswer = !isMove(own.id) && ticksLeft(foes) > buttons.light.windUpTicks;
  const landsWithin = (ticks: number): boolean =>
    isSlow(foes) && ticksLeft(foes) <= ticks + ticksOf(REACTION_SECONDS);
  switch (drill.lesson) {
    case 'punish':
      return foes.id === 'recoil' && canAnswer ? 'light' : null;
    case 'interrupt':
      return isSlow(foes) && canAnswer ? 'light' : null;
    case 'dodge':
      return landsWithin(ticksOf(tables.dodge.safeSeconds)) ? 'dodge' : null;
    case 'parry':
      return landsWithin(parryTicks) ? 'guard' : null;
    case 'feint':
      return isSlow(own) && own.tick <= ticksOf(tables.blows.feintSeconds) ? 'guard' : null;
    default:
      return null;
  }
}
