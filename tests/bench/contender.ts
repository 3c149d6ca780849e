/**
 * A workload in a process of its own, as a game has a worker of its own: no other shares its heap or its
 * compiled code. It is bundled first, as the app is, because tsx adds a cost to every closure.
 */
import { fork, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { build } from 'vite';
import { percentile } from '../../src/sim/maths.ts';

const PEERS = join(import.meta.dirname, 'peers');
/** Here a bundle finds the peers by their names. */
const BUNDLES = join(PEERS, 'node_modules/.cache');

export const NODE_FLAGS = process.env.HOLDOUT_NODE_FLAGS?.split(' ') ?? [];

const bundled = new Set<string>();

export async function bundle(workload: string) {
  if (!bundled.has(workload)) {
    const install = join(import.meta.dirname, '../../src/node/setup/install.js');
    const { status } = spawnSync(process.execPath, [install], { cwd: PEERS, stdio: ['ignore', 2, 2] });
    if (status !== 0) throw new Error(`The libraries in ${PEERS} could not be installed`);
    await build({
      configFile: false,
      logLevel: 'error',
      publicDir: false,
      build: {
        ssr: join(import.meta.dirname, 'workloads', `${workload}.ts`),
        outDir: join(BUNDLES, workload),
        rolldownOptions: {
          external: ['phaser', 'jsdom', 'kdbush', '@dimforge/rapier2d-compat'],
          output: { entryFileNames: 'workload.mjs', codeSplitting: false },
        },
      },
    });
    bundled.add(workload);
  }
  return join(BUNDLES, workload, 'workload.mjs');
}

export class Contender {
  private constructor(private readonly child: ReturnType<typeof fork>) {}

  static async start(workload: string, ...settings: (string | number)[]) {
    const child = fork(await bundle(workload), settings.map(String), {
      execArgv: ['--expose-gc', ...NODE_FLAGS],
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    });
    const contender = new Contender(child);
    await contender.answer();
    return contender;
  }

  /** Runs one of the workload's jobs. Returns what it returned, and the processor time that it took. */
  ask(job: string, amount = 0): Promise<{ result: number; ms: number }> {
    this.child.send({ job, amount });
    return this.answer();
  }

  stop() {
    if (this.child.connected) this.child.disconnect();
  }

  private async answer() {
    const life = new AbortController();
    const ended = once(this.child, 'exit', life).then(([status]) => {
      throw new Error(`${this.child.spawnargs.slice(2).join(' ')} ended with status ${status}`);
    });
    const [answer] = await Promise.race([once(this.child, 'message', life), ended]).finally(() =>
      life.abort(),
    );
    return answer;
  }
}

/** Starts contenders for the length of one piece of work. */
export async function among<Result>(
  entries: Parameters<typeof Contender.start>[],
  work: (contenders: Contender[]) => Promise<Result>,
) {
  const contenders: Contender[] = [];
  try {
    for (const entry of entries) contenders.push(await Contender.start(...entry));
    return await work(contenders);
  } finally {
    for (const contender of contenders) contender.stop();
  }
}

const WARMING_TICKS = 120;
const ROUNDS = 20;
const TICKS_A_ROUND = 30;

/** Plays 600 ticks of each, in turns. Returns each one's milliseconds a tick, round by round. */
export async function race(contenders: Contender[]) {
  const times = contenders.map((): number[] => []);
  for (const contender of contenders) await contender.ask('play', WARMING_TICKS);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [place, contender] of contenders.entries()) {
      const { ms } = await contender.ask('play', TICKS_A_ROUND);
      times[place].push(ms / TICKS_A_ROUND);
    }
  }
  return times;
}

/** The median of the rounds' ratios: a slow spell of the machine falls on both sides of one. */
export function ratioOf(slower: number[], quicker: number[]) {
  return percentile(slower.map((ms, round) => ms / quicker[round]));
}

export const typicalMs = (times: number[]) => `${percentile(times).toPrecision(3)} ms`;
