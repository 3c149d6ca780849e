/** What a setup's mode makes of the tables. */
import type { Chamber } from './content/chamber-format.ts';
import type { Perks } from './content/charms.ts';
import { RELIC_IDS, type YieldId } from './content/relics.ts';
import type { Tables } from './content/tables.ts';
import { chance, integer, type Random } from '../../sim/random.ts';
import type { Setup } from './protocol.ts';

interface Terms {
  readonly setup: Setup;
  readonly tables: Tables;
}

export function chamberOf({ setup, tables }: Terms): Chamber | undefined {
  return setup.chamber === undefined ? undefined : tables.chambers[setup.chamber];
}

/** How many kinds of relic fall. */
export const kindsOf = (terms: Terms): number => (chamberOf(terms) ?? terms.tables.board).kinds;

/** Answers with a function that draws the kind of one falling relic. */
export function dropsOf(terms: Terms, { lodestone }: Perks): (random: Random) => number {
  const last = kindsOf(terms) - 1;
  const giving = (what: YieldId): number =>
    RELIC_IDS.findIndex((id) => terms.tables.relics[id].gives === what);
  const [gold, striking] = [giving('gold'), giving('strike')];
  return (random) => {
    const kind = integer(random, 0, last);
    return kind === gold && lodestone > 0 && chance(random, lodestone) ? striking : kind;
  };
}
