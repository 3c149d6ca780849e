/** What the player has chosen on each game's start page, for as long as the app stays open. */
import type { About, Mode } from '../../kit/about.ts';
import type { JsonObject } from '../../sim/game.ts';

const chosen = new Map<string, JsonObject>();

export function choicesOf(game: About): JsonObject {
  return chosen.get(game.id) ?? {};
}

export function keepChoices(game: About, choices: JsonObject): void {
  chosen.set(game.id, choices);
}

export function chooseMode(game: About, mode: string): void {
  keepChoices(game, { ...choicesOf(game), mode });
}

export function modeOf(game: About, setup: { mode?: unknown }): Mode {
  return game.modes.find(({ id }) => id === setup.mode) ?? game.modes[0];
}

/** Choices outlast a change of mode, so a mode's setup is only those that it offers. */
export function setupFor(mode: Mode, choices: JsonObject): JsonObject {
  const offered = Object.entries(choices).filter(([key]) => mode.choices?.includes(key) ?? true);
  return { ...Object.fromEntries(offered), mode: mode.id };
}
