/** What a life starts with: the nodes of the Reboot tree, a kernel, and the prizes of earlier kernels. */
import * as v from 'valibot';
import type { JsonObject } from '../../../sim/game.ts';
import { pick, type Random } from '../../../sim/random.ts';
import { parse } from '../../../sim/refusal.ts';
import { payFor, type Deeds, type Pay } from '../content/cycles.ts';
import type { ClassId } from '../content/heroes.ts';
import type { KernelId } from '../content/kernels.ts';
import { CLASS_IDS, KERNEL_IDS, type Tables } from '../content/tables.ts';
import { costOf, type Boot } from '../protocol-reboot.ts';
import type { Setup } from '../protocol.ts';
import type { World } from './state.ts';

/** A kernel comes last: no node gets round its rule. */
export function figuresOf({ mode, reboot = [], kernel }: Partial<Setup>, tables: Tables): JsonObject[] {
  if (mode !== 'story') return [];
  const perks = [...reboot.map((node) => tables.reboot[node]), ...(kernel ? [tables.kernels[kernel]] : [])];
  return perks.map(({ figures }) => figures);
}

/**
 * Null for a life that starts with nothing. Refuses nodes that the cycles do not cover: here, and not where a setup
 * is parsed, so that a saved hero opens whatever the nodes cost later.
 */
export function bootOf(setup: Setup, major: ClassId, tables: Tables, random: Random): Boot | null {
  const { reboot: nodes = [], kernel = null, prizes = [], cycles = 0 } = setup;
  if (setup.mode !== 'story' || (nodes.length + prizes.length === 0 && !kernel)) return null;
  parse(
    v.object({ cycles: v.pipe(v.number(), v.minValue(costOf(nodes, tables.reboot))) }),
    { cycles },
    'setup',
  );
  const others = CLASS_IDS.filter((id) => id !== major);
  const minor = tables.life.minorSkill
    ? (others.find((id) => id === setup.minor) ?? pick(random, others))
    : null;
  return { nodes: [...nodes], minor, kernel, prizes: KERNEL_IDS.filter((id) => prizes.includes(id)) };
}

/** Null if there is no time limit, or it was met. */
export function deadlineInSeconds({ state, tables }: World): number | null {
  const { deadlineSeconds } = tables.life;
  if (deadlineSeconds === 0 || (state.toppedAt ?? Infinity) <= deadlineSeconds) return null;
  return Math.max(0, deadlineSeconds - state.seconds);
}

/** The kernel whose prize an ending would win. */
export function kernelKept(world: World): KernelId | null {
  return deadlineInSeconds(world) === 0 ? null : (world.state.hero.boot?.kernel ?? null);
}

export function deedsOf(world: World): Deeds {
  const { seconds, tally } = world.state;
  const kernel = kernelKept(world);
  const kernelCycles = kernel ? world.tables.kernels[kernel].cycles : 0;
  return { seconds, deaths: tally.deaths, daemons: tally.daemons, depth: tally.depth, kernelCycles };
}

export function payOf(world: World): Pay {
  return payFor(deedsOf(world), world.tables.cycles);
}
