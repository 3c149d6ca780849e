/** Builds the parts of an `About` from a game's words. */
import { idsOf, isIdOf } from '../sim/ids.ts';
import type { GameOption, Label, Mode, PadAction } from './about.ts';

type ModeWords<Id extends string> = () => { modes: Record<Id, { name: string; blurb: string }> };
type OptionWords<Id extends string> = () => { options: Record<Id, { name: string; hint: string }> };

export function rankedMode<Id extends string>(text: ModeWords<Id>, id: NoInfer<Id>): Mode {
  return { id, name: () => text().modes[id].name, blurb: () => text().modes[id].blurb, ranked: true };
}

export function optionLabels<Id extends string>(
  text: OptionWords<Id>,
  id: NoInfer<Id>,
): { id: string; name: Label; hint: Label } {
  return { id, name: () => text().options[id].name, hint: () => text().options[id].hint };
}

export function toggle<Id extends string>(
  text: OptionWords<Id>,
  id: NoInfer<Id>,
  initial: boolean,
): GameOption {
  return { ...optionLabels(text, id), kind: 'toggle', initial };
}

/** For a game in which the pad's cross does what the arrow keys do. */
export const CROSS_BUTTONS = { up: ['↑'], down: ['↓'], left: ['←'], right: ['→'] } as const;

export function padActions<Id extends string>(
  text: () => { keys: Record<NoInfer<Id>, string> },
  buttons: Record<Id, PadAction['buttons']>,
): PadAction[] {
  return idsOf(buttons).map((id) => ({ id, name: () => text().keys[id], buttons: buttons[id] }));
}

/** Empty for an unknown id, as a record from another version may hold. */
export function nameIn(words: Record<string, string | { name: string }>, id: unknown): string {
  const found = isIdOf(words, id) ? words[id] : undefined;
  return typeof found === 'object' ? found.name : (found ?? '');
}
