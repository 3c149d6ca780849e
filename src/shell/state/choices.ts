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

/** The featured mode comes first. It is not the default of an address, which must keep its meaning. */
export function modesInOrder({ modes, featured }: About): [Mode, ...Mode[]] {
  const first = modes.find(({ id }) => id === featured) ?? modes[0];
  return [first, ...modes.filter((mode) => mode !== first)];
}

export function modeOf(game: About, setup: { mode?: unknown }): Mode {
  return game.modes.find(({ id }) => id === setup.mode) ?? modesInOrder(game)[0];
}

export function twistsIn({ twists }: JsonObject): string[] {
  return Array.isArray(twists) ? twists.filter((id) => typeof id === 'string') : [];
}

/** Choices outlast a change of mode, so a mode's setup is only those that it offers. Twists are not a panel's choice. */
export function setupFor(mode: Mode, choices: JsonObject, twists: readonly string[] = []): JsonObject {
  const offered = Object.entries(choices).filter(
    ([key]) => key !== 'twists' && (mode.choices?.includes(key) ?? true),
  );
  return { ...Object.fromEntries(offered), mode: mode.id, ...(twists.length > 0 && { twists }) };
}
