/** What a server needs of a game whose heroes fight each other there. A card is all that decides a hero's duels. */
import type { JsonObject } from './game.ts';

export interface Entrant {
  /** As checked, with nothing else in it. */
  readonly card: object;
  /** The same for every card of one hero, however it has grown. */
  readonly birth: string;
  /** What a table shows of the hero. */
  readonly label: JsonObject;
  /** The rating that the card suggests before any duel. A lead of 150 should win about nine duels in ten. */
  readonly worth: number;
}

export interface Arena {
  /** Throws a `Refusal` for what is no card. `flaw` says why no hero could have this one. */
  admit(card: unknown): Entrant | { readonly flaw: string };
  /** Two cards that `admit` gave. `turns` is plain data, as the first sees it, from which the screen shows the duel. */
  fight(first: unknown, second: unknown, seed: number): { readonly won: boolean; readonly turns: unknown };
}
