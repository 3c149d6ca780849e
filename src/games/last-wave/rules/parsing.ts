/** The checks on setups, commands and tuned tables. */
import * as v from 'valibot';
import { parse, Refusal } from '../../../sim/refusal.ts';
import { setupFields, whole } from '../../../sim/schemas.ts';
import { HIGHEST_DANGER } from '../content/dangers.ts';
import { LOOKS } from '../content/heroes.ts';
import { ENEMY_IDS, HAZARD_IDS, HERO_IDS, WEAPON_IDS, type Tables } from '../content/tables.ts';
import { FULL_STICK, MODES, type Command, type Setup } from '../protocol.ts';

const MOST_CARDS = 6;

const setupSchema = v.strictObject({
  ...setupFields(MODES, 1),
  hero: v.optional(v.picklist(HERO_IDS), 'knight'),
  danger: v.optional(whole(0, HIGHEST_DANGER), 0),
  weapon: v.optional(v.nullable(v.picklist(WEAPON_IDS)), null),
  hazard: v.optional(v.nullable(v.picklist(HAZARD_IDS)), null),
  look: v.optional(v.picklist(LOOKS), 'classic'),
});

const stick = whole(-FULL_STICK, FULL_STICK);
const commandSchema = v.variant('type', [
  v.object({ type: v.literal('steer'), x: stick, y: stick }),
  v.object({ type: v.literal('dodge') }),
  v.object({ type: v.picklist(['pick', 'lock', 'banish']), card: whole(0, MOST_CARDS - 1) }),
  v.object({ type: v.picklist(['reroll', 'heal']) }),
]);

export function parseSetup(input: unknown): Setup {
  return parse(setupSchema, input, 'setup');
}

export function parseCommand(input: unknown): Command | null {
  const result = v.safeParse(commandSchema, input, { abortEarly: true });
  return result.success ? result.output : null;
}

function demand(path: string, value: number, least: number, most: number): void {
  if (value >= least && value <= most) return;
  throw new Refusal(`tuning: ${path} should be from ${least} to ${most}, not ${value}`);
}

function demandWhole(path: string, value: number, least: number, most: number): void {
  demand(path, value, least, most);
  if (!Number.isInteger(value)) throw new Refusal(`tuning: ${path} should be a whole number, not ${value}`);
}

const ANY = 1e9;

/** Only the figures that size an array, end a loop or divide. */
export function checkTables(tables: Tables): void {
  const { arena, offers, spoils, enemies, cards, heroes, hazards, dangers, king, horde, arts } = tables;
  demand('arena.radiusMetres', arena.radiusMetres, 8, 200);
  demandWhole('arena.mostEnemies', arena.mostEnemies, 1, 50_000);
  demandWhole('arena.gateAbreast', arena.gateAbreast, 1, 50);
  demand('arena.rankMetres', arena.rankMetres, 0.1, 10);
  demandWhole('offers.size', offers.size, 1, MOST_CARDS);
  demand('spoils.experience.first', spoils.experience.first, 1, ANY);
  demand('horde.slideFactor', horde.slideFactor, 0, 0.99);
  demand('arts.fire-lance.spacingMetres', arts['fire-lance'].spacingMetres, 0.1, ANY);
  demand('arts.blade-storm.breathSeconds', arts['blade-storm'].breathSeconds, 0.1, ANY);
  demand('arts.storm-trident.leaps', arts['storm-trident'].leaps, 0, 50);
  demand('cards.max-hp.base', cards['max-hp'].base, 1, ANY);
  demand('cards.attack-speed.base', cards['attack-speed'].base, 0.01, ANY);
  demand('king.aftershock.count', king.aftershock.count, 0, 20);
  demand('dangers.volleys.count', dangers.volleys.count, 0, 50);
  demand('dangers.veterans.hpFactor', dangers.veterans.hpFactor, 0.01, ANY);
  demand('dangers.veterans.sizeFactor', dangers.veterans.sizeFactor, 0.1, 3);
  for (const id of HERO_IDS) demand(`heroes.${id}.stats.max-hp`, heroes[id].stats['max-hp'] ?? 1, 1, ANY);
  for (const id of HAZARD_IDS) demandWhole(`hazards.${id}.count`, hazards[id].count, 1, 50);
  for (const id of ENEMY_IDS) {
    demand(`enemies.${id}.hp`, enemies[id].hp, 0.01, ANY);
    demand(`enemies.${id}.radiusMetres`, enemies[id].radiusMetres, 0.05, 2.5);
  }
  for (const [place, phase] of king.phases.entries()) {
    demand(`king.phases.${place}.rocks`, phase.rocks, 0, 50);
    demand(`king.phases.${place}.faultLines`, phase.faultLines, 0, 20);
  }
}
