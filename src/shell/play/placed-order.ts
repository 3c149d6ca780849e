/** Carries a new run from the start page to the play page. It stays out of the address, which a reload repeats. */
import type { Order } from './order.ts';

let placed: Order | null = null;

export function placeOrder(order: Order): void {
  placed = order;
}

export function takePlacedOrder(): Order | null {
  const order = placed;
  placed = null;
  return order;
}
