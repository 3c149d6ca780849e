/** What a life starts with, and how the start page, the bots and the rules read it from a setup. */
import * as v from 'valibot';
import { count } from '../../sim/schemas.ts';
import { reboot, type NodeId } from './content/reboot.ts';
import { CLASS_IDS, KERNEL_IDS, NODE_IDS } from './content/tables.ts';

/** A node with all that it needs, from the top of its branch down. */
export function pathTo(node: NodeId): NodeId[] {
  const { needs } = reboot[node];
  return needs ? [...pathTo(needs), node] : [node];
}

/** These nodes and those that they need, once each and in the tree's order. */
export function withNeeds(nodes: readonly NodeId[]): NodeId[] {
  const wanted = nodes.flatMap(pathTo);
  return NODE_IDS.filter((id) => wanted.includes(id));
}

export function costOf(nodes: readonly NodeId[], tree = reboot): number {
  return nodes.reduce((sum, node) => sum + tree[node].cost, 0);
}

/** Buys each of `wanted` in turn, with what it needs, and passes over any that the cycles left do not cover. */
export function affordable(wanted: readonly NodeId[], cycles: number): NodeId[] {
  return wanted.reduce<NodeId[]>((bought, node) => {
    const more = withNeeds([...bought, node]);
    return costOf(more) <= cycles ? more : bought;
  }, []);
}

const nodeId = v.picklist(NODE_IDS);
const kernelId = v.picklist(KERNEL_IDS);
const classId = v.picklist(CLASS_IDS);

/** Only a story reads these. */
export const rebootFields = {
  /** The nodes that this life has. One brings those that it needs. */
  reboot: v.optional(
    v.pipe(
      v.array(nodeId),
      v.transform((nodes) => withNeeds(nodes)),
    ),
  ),
  /** The second class, for the nodes that give one. If it is left out, or is the first, the seed picks it. */
  minor: v.optional(classId),
  kernel: v.optional(kernelId),
  /** These two are earned, not picked. Cycles are never used up: each life spends them afresh. */
  cycles: v.optional(count),
  prizes: v.optional(v.array(kernelId)),
};

export const bootSchema = v.object({
  nodes: v.array(nodeId),
  minor: v.nullable(classId),
  kernel: v.nullable(kernelId),
  prizes: v.array(kernelId),
});
/** What a life started with. A summary's `stats.boot` holds it, unless there was nothing. */
export type Boot = v.InferOutput<typeof bootSchema>;
