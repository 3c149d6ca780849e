/** How a tap on the tree changes what is bought. */
import * as v from 'valibot';
import type { KernelId } from '../../content/kernels.ts';
import { reboot, type life, type NodeId } from '../../content/reboot.ts';
import { NODE_IDS, tables } from '../../content/tables.ts';
import { affordable, costOf, pathTo, withNeeds } from '../../protocol-reboot.ts';

/** What the next life is to start with. */
export interface Choices {
  reboot: NodeId[];
  kernel?: KernelId | undefined;
}

/** A node's cost, with that of each node above it which is not yet bought. */
export function priceOf(node: NodeId, bought: readonly NodeId[]): number {
  return costOf(pathTo(node).filter((step) => !bought.includes(step)));
}

/** Buying takes what the node needs too, and a refund takes back what needs it. */
export function toggled(node: NodeId, bought: readonly NodeId[]): NodeId[] {
  return bought.includes(node)
    ? bought.filter((other) => !pathTo(other).includes(node))
    : withNeeds([...bought, node]);
}

/** Spends what is left, from the top of the tree down. */
export function toppedUp(bought: readonly NodeId[], cycles: number): NodeId[] {
  const nearestFirst = NODE_IDS.toSorted((a, b) => priceOf(a, []) - priceOf(b, []));
  return affordable([...bought, ...nearestFirst], cycles);
}

export function nodesUnder(node: NodeId): NodeId[] {
  return NODE_IDS.filter((id) => reboot[id].needs === node);
}

/** Whether these choices turn on one of a life's switches. */
export function turnsOn({ reboot: nodes, kernel }: Choices, term: keyof typeof life): boolean {
  const setsIt = v.object({ life: v.object({ [term]: v.literal(true) }) });
  const perks = [...nodes.map((node) => reboot[node]), ...(kernel ? [tables.kernels[kernel]] : [])];
  return perks.some(({ figures }) => v.is(setsIt, figures));
}
