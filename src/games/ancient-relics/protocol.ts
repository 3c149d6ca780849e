/**
 * What the rules, screen and bots of Ancient Relics say to each other. See also `protocol-cells.ts` (the board),
 * `protocol-view.ts`, `protocol-script.ts` (events), `protocol-moves.ts` (which swaps stand) and `protocol-report.ts`.
 */
import type { BaseSetup } from '../../sim/game.ts';
import type { CharmId } from './content/charms.ts';
import type { HeroId } from './content/heroes.ts';
import type { Tables } from './content/tables.ts';
import type { WareId } from './content/tomb.ts';
import type { Event } from './protocol-script.ts';
import type { View } from './protocol-view.ts';

export const MODES = ['survival', 'dig', 'daily', 'duo'] as const;

export const CONTESTS = ['versus', 'together'] as const;
/** Who has the second seat on one device: a person, or a bot of that strength. */
export const PARTNERS = ['friend', 'easy', 'hard'] as const;

export const COLOURS = { teal: '#35d0c5', rose: '#ff7a9c' };
export type Colour = keyof typeof COLOURS;

export const LONGEST_NAME = 16;

export interface Seat {
  readonly name: string;
  readonly colour: Colour;
  readonly hero?: HeroId | undefined;
}

/** Every field has a default. A duo always has two players, and the other modes one. */
export interface Setup extends BaseSetup {
  readonly mode: (typeof MODES)[number];
  /** The first seat's, unless it names its own. The second's is then the other. */
  readonly hero: HeroId;
  /** Only Dig has one, from 1. */
  readonly chamber?: number | undefined;
  /** Only a duo has these three. */
  readonly contest?: (typeof CONTESTS)[number] | undefined;
  readonly partner?: (typeof PARTNERS)[number] | undefined;
  readonly seats?: readonly Seat[] | undefined;
  /** The charms that are never offered. */
  readonly locked?: readonly CharmId[] | undefined;
}

export const isInTomb = ({ mode, contest }: Setup): boolean => mode === 'survival' || contest === 'together';

/** Either takes a tick. A sweep clears the row of its cell. */
export type Move = { type: 'swap'; from: number; to: number } | { type: 'power'; cell: number };

/** Only the seat whose turn it is is heard. */
export type Command =
  | Move
  /** One of the offer, or with null none. With five carried, `drop` names the one that goes. */
  | { type: 'charm'; charm: CharmId | null; drop: CharmId | null }
  /** A place among the view's `doors`. */
  | { type: 'door'; door: number }
  | { type: 'buy'; ware: WareId };

export interface AncientRelics {
  setup: Setup;
  tables: Tables;
  command: Command;
  view: View;
  event: Event;
}
