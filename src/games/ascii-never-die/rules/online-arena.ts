/** The Arena as a server runs it: always with the untuned tables. */
import type { Arena } from '../../../sim/arena.ts';
import { parse } from '../../../sim/refusal.ts';
import { onlineRating } from '../content/systems.ts';
import { tables } from '../content/tables.ts';
import { birthOf, cardSchema, flawOf, labelSchema, type Card } from '../protocol-card.ts';
import { fightDuel } from './duel.ts';

const readCard = (input: unknown): Card => parse(cardSchema, input, 'hero');

export const arena: Arena = {
  admit(input) {
    const card = readCard(input);
    const flaw = flawOf(card, tables);
    if (flaw) return { flaw: Object.values(flaw).join(' ') };
    const worth = onlineRating.base + onlineRating.perLevel * card.level;
    return { card, worth, birth: birthOf(card), label: parse(labelSchema, card, 'hero') };
  },
  fight: (first, second, seed) => fightDuel(readCard(first), readCard(second), seed, tables),
};
