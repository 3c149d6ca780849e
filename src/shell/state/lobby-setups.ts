import type { JsonObject } from '../../sim/game.ts';

/** What the player had chosen on each game's start page when they asked to play together. */
export const lobbySetups = new Map<string, JsonObject>();
