/** Which item lies in which of the tray's places. One keeps its place until it is spent, so a thumb can trust it. */
import { HELD_ITEMS, type HeldItemId } from '../../content/items.ts';
import type { View } from '../../protocol.ts';

export class Tray {
  places: (HeldItemId | null)[] = HELD_ITEMS.map(() => null);
  /** The item that a pad would use. */
  chosen: HeldItemId | null = null;

  receive(counts: View['tray']): void {
    this.places = this.places.map((item) => (item && counts[item] > 0 ? item : null));
    for (const item of HELD_ITEMS) {
      if (counts[item] > 0 && !this.places.includes(item)) this.places[this.places.indexOf(null)] = item;
    }
    if (!this.chosen || counts[this.chosen] === 0) this.chosen = this.places.find(Boolean) ?? null;
  }

  /** Places count from right to left, so a step to the right goes back along them. */
  step(rightward: number): void {
    const held = this.places.filter((item) => item !== null);
    if (this.chosen) this.chosen = held.at((held.indexOf(this.chosen) - rightward) % held.length) ?? null;
  }
}
