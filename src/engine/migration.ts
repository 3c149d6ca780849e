/** How a run of older rules is played: by today's rules, with the figures that it began under. */
import type { Game, JsonObject, Migration } from '../sim/game.ts';
import { Refusal } from '../sim/refusal.ts';
import type { Moment } from './keyframe.ts';

type Versioned = Pick<Game, 'rulesVersion' | 'migrations'>;

/** Oldest first. */
function stepsSince({ migrations }: Versioned, version: number): Migration[] {
  return migrations.filter(({ from }) => from >= version).sort((a, b) => a.from - b.from);
}

/** False for rules that are newer than the game's, or that were never released. */
export function hasRules(game: Versioned, version: number): boolean {
  return stepsSince(game, version).length === game.rulesVersion - version;
}

/** To be laid over today's tables in this order, which leaves the oldest value of a figure that changed twice. */
export function figuresOf(game: Versioned, version: number): JsonObject[] {
  return stepsSince(game, version)
    .flatMap(({ figures }) => (figures ? [figures] : []))
    .reverse();
}

/** Whether commands played in this mode under that version may lead elsewhere today. */
export function isCorrectedSince(game: Versioned, version: number, mode: string): boolean {
  return stepsSince(game, version).some(({ corrects }) => corrects?.includes(mode));
}

/** Gives a stored moment today's shape. */
export function migrate(game: Versioned, moment: Moment): Moment & { begunUnder: number } {
  const { rulesVersion, begunUnder = rulesVersion } = moment;
  const unknown = [rulesVersion, begunUnder].find((version) => !hasRules(game, version));
  if (unknown !== undefined) {
    const fault = unknown > game.rulesVersion ? 'newer' : 'damaged';
    throw new Refusal(
      { code: 'otherRules', subject: 'keyframe', version: unknown, known: game.rulesVersion },
      fault,
    );
  }
  const state = stepsSince(game, rulesVersion).reduce((old, step) => step.state?.(old) ?? old, moment.state);
  return { ...moment, rulesVersion: game.rulesVersion, begunUnder, state };
}
