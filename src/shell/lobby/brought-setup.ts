import type { JsonObject } from '../../sim/game.ts';

/** What the player had chosen on each game's start page when they asked to play together. */
export const broughtSetups = new Map<string, JsonObject>();
