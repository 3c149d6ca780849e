/** Gives a game's actions other keys. One key does one thing, so it is taken from any action that had it. */
import type { About, KeyAction } from '../../../kit/about.ts';
import { changeSettings, keysFor, settings } from '../../../kit/settings.ts';

/** Returns the action that lost the key, if one did. Left with none, it takes those that were given up. */
export function rebind(game: About, actionId: string, code: string): KeyAction | undefined {
  const loser = game.keys.find(({ id }) => id !== actionId && keysFor(game, id).includes(code));
  const keys = { ...settings.value.keys, [`${game.id}/${actionId}`]: [code] };
  if (loser) {
    const left = keysFor(game, loser.id).filter((key) => key !== code);
    keys[`${game.id}/${loser.id}`] = left.length > 0 ? left : [...keysFor(game, actionId)];
  }
  changeSettings({ keys });
  return loser;
}

export function resetKeys(game: About): void {
  const others = Object.entries(settings.value.keys).filter(([name]) => !name.startsWith(`${game.id}/`));
  changeSettings({ keys: Object.fromEntries(others) });
}
