/** The size and colour of each kind of notice, and which notices are baked ahead. */
import type { Steps } from '../../../../kit/jobs.ts';
import { contentText } from '../../../../locales/generated/zombie-world/content.ts';
import { ITEM_IDS, type Tables } from '../../content/tables.ts';
import type { Harm } from '../../protocol.ts';
import { CYAN, VENOM } from '../art/palette.ts';
import { tollWords, type NoticeLook } from './notices.ts';
import type { Stock } from './stock.ts';

/** Harm that goes on by itself shows a small number, and no blow. */
export const LINGERING_LOOKS: Partial<Record<Harm, NoticeLook>> = {
  fire: { size: 18, colour: '#ffb040' },
  poison: { size: 18, colour: VENOM },
};
export const TOWER_HIT_LOOK = { size: 28, colour: '#ff7a68' };
export const PICKUP_LOOK = { size: 18, colour: CYAN };
/** A running total is baked ahead up to this many blows. */
const COMMON_BLOWS = 8;

export const hitLook = (damage: number): NoticeLook => ({
  size: Math.min(34, 21 + damage * 2),
  colour: '#ffffff',
});
export const wallHitLook = (heavy: boolean): NoticeLook => ({ size: heavy ? 30 : 20, colour: '#ff9a88' });

/** A kill's points may be any figure, so they are baked when shown. */
export function* bakeNotices(stock: Stock, tables: Tables): Steps {
  for (const item of ITEM_IDS) {
    stock.keptWords(contentText().items[item].name, PICKUP_LOOK.size, PICKUP_LOOK.colour);
    yield;
  }
  const slightBlows = [...Object.values(LINGERING_LOOKS), wallHitLook(false), TOWER_HIT_LOOK];
  const tolls = [
    ...Object.values(tables.weapons).map(({ damage }) => ({ damage, ...hitLook(damage) })),
    ...slightBlows.map((look) => ({ damage: 1, ...look })),
  ];
  for (const { damage, size, colour } of tolls) {
    for (let blows = 1; blows <= COMMON_BLOWS; blows++)
      stock.keptWords(tollWords(damage * blows), size, colour);
    yield;
  }
}
