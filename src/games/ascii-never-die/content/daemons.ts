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

export const daemons = {
  printd: daemon(15, 'sticky-ctrl', 1400, [
    hit(50),
    hit(50),
    ...blast(600, { pierces: true }),
    hit(50),
    hit(50),
  ]),
  updated: daemon(22, 'remind-me-later', 1250, [
    hit(40),
    ...blast(900, { magic: true, pierces: true }),
    hit(40),
    ...blast(700, { root: true }),
  ]),
  honeypotd: daemon(
    30,
    'honey-dipper',
    1250,
    [hit(40), hit(40), raise('incognito'), hit(40), hit(40), hit(40), hit(40)],
    { quirks: [{ quirk: 'trap', damage: 600 }] },
  ),
  clockd: daemon(37, 'metronome', 1350, [hit(20), hit(20), hit(20), hit(20), hit(750, { root: true })]),
  proxyd: daemon(45, 'cable-splitter', 850, [hit(45), hit(45, { magic: true })], {
    quirks: [{ quirk: 'cap', damage: 50 }],
  }),
  oomd: daemon(
    53,
    'swap-file',
    1400,
    [hit(560, { pierces: true, root: true }), hit(100, { pierces: true }), reap(50, 2000)],
    { loopsTo: 1 },
  ),
  auditd: daemon(62, 'log-rotator', 1300, [
    hit(10, { inflicts: 'corrupted' }),
    hit(10, { inflicts: 'leak' }),
    hit(10, { inflicts: 'corrupted' }),
    hit(10, { inflicts: 'leak' }),
    hit(10, { inflicts: 'corrupted' }),
    hit(10, { inflicts: 'leak' }),
    hit(10, { inflicts: 'corrupted' }),
    collect(200),
  ]),
  backupd: daemon(70, 'cold-storage', 1400, [hit(40), hit(40, { magic: true })], {
    quirks: [{ quirk: 'restore', belowPercent: 20 }],
  }),
  antivirusd: daemon(80, 'polyglot', 1200, [hit(45), hit(45, { magic: true })], {
    quirks: [{ quirk: 'adapt', share: 1 }],
  }),
  initd: daemon(
    90,
    'pid-one',
    1150,
    [
      raise('firewalled'),
      hit(30),
      ...blast(750, { magic: true, root: true }),
      hit(30),
      hit(30),
      hit(30),
      repair(1500),
    ],
    { rounds: 24, quirks: [{ quirk: 'trap', damage: 400 }] },
  ),
};

export type DaemonId = keyof typeof daemons;
