/** Gives a game's actions other keys or pad buttons. Each does one thing, so it is taken from any action that had it. */
import type { About, Label } from '../../../kit/about.ts';
import { buttonsFor, changeSettings, keysFor, settings } from '../../../kit/settings.ts';

/** The field of the settings that holds a device's bindings. */
export type BindingKind = 'keys' | 'buttons';

export interface Action {
  readonly id: string;
  readonly name: Label;
}

export const boundTo = { keys: keysFor, buttons: buttonsFor };

export function actionsOf(kind: BindingKind, game: About): readonly Action[] {
  return kind === 'keys' ? game.keys : (game.pad ?? []);
}

/** Returns the action that lost `code`, if one did. Left with nothing, it takes what was given up. */
export function rebind(kind: BindingKind, game: About, actionId: string, code: string): Action | undefined {
  const codesOf = (id: string): string[] => [...boundTo[kind](game, id)];
  const loser = actionsOf(kind, game).find(({ id }) => id !== actionId && codesOf(id).includes(code));
  const bindings = { ...settings.value[kind], [`${game.id}/${actionId}`]: [code] };
  if (loser) {
    const left = codesOf(loser.id).filter((other) => other !== code);
    bindings[`${game.id}/${loser.id}`] = left.length > 0 ? left : codesOf(actionId);
  }
  changeSettings({ [kind]: bindings });
  return loser;
}

export function resetBindings(kind: BindingKind, game: About): void {
  const others = Object.entries(settings.value[kind]).filter(([name]) => !name.startsWith(`${game.id}/`));
  changeSettings({ [kind]: Object.fromEntries(others) });
}
