/** Ten optional bosses. Each is a script with one idea, and the skills learned by its level can answer it. */
import { blast, collect, hit, raise, reap, repair, type Line, type Script } from './scripts.ts';
import type { UniqueId } from './uniques.ts';

/** Its `hp` is for a hero with no attack skill. */
export interface Daemon extends Script {
  level: number;
  prize: UniqueId;
}

function daemon(
  level: number,
  prize: UniqueId,
  hp: number,
  lines: Line[],
  row: Partial<Script> = {},
): Daemon {
  return { level, prize, hp, rounds: 20, lines, loopsTo: 0, quirks: [], ...row };
}

const times = (count: number, ...lines: Line[]): Line[] => Array.from({ length: count }, () => lines).flat();

export const daemons = {
  printd: daemon(15, 'sticky-ctrl', 1500, [
    hit(50),
    hit(50),
    ...blast(1200, { pierces: true }),
    hit(50),
    hit(50),
  ]),
  updated: daemon(22, 'remind-me-later', 1300, [
    hit(15),
    ...blast(1200, { magic: true, pierces: true }),
    hit(15),
    ...blast(1150, { root: true }),
  ]),
  honeypotd: daemon(30, 'honey-dipper', 1350, [raise('incognito'), ...times(5, hit(40))], {
    quirks: [{ quirk: 'trap', damage: 800 }],
  }),
  clockd: daemon(37, 'metronome', 1500, [...times(6, hit(10)), hit(1200, { root: true })]),
  proxyd: daemon(45, 'cable-splitter', 1020, [hit(55), hit(55, { magic: true })], {
    quirks: [{ quirk: 'cap', damage: 50 }],
  }),
  oomd: daemon(
    53,
    'swap-file',
    1550,
    [hit(560, { pierces: true, root: true }), reap(50, 2000), hit(110, { pierces: true })],
    { loopsTo: 1, rounds: 24 },
  ),
  auditd: daemon(62, 'log-rotator', 1450, [
    ...times(3, hit(40, { inflicts: 'corrupted' }), hit(40, { inflicts: 'throttled' })),
    hit(40, { inflicts: 'corrupted' }),
    collect(1000),
  ]),
  backupd: daemon(70, 'cold-storage', 1500, [hit(50), hit(50, { magic: true })], {
    quirks: [{ quirk: 'restore', belowPercent: 10, evenDead: true }],
  }),
  antivirusd: daemon(80, 'polyglot', 1250, [hit(25), hit(25, { magic: true })], {
    rounds: 16,
    quirks: [{ quirk: 'adapt', share: 1, cost: 250 }],
  }),
  initd: daemon(
    90,
    'pid-one',
    1350,
    [
      raise('firewalled'),
      hit(30),
      ...blast(1000, { magic: true, root: true }),
      ...times(3, hit(30)),
      repair(1500),
    ],
    { rounds: 24, quirks: [{ quirk: 'trap', damage: 500 }] },
  ),
};

export type DaemonId = keyof typeof daemons;
