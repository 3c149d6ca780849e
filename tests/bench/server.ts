/** The built `holdout serve`: what a proof costs, how boards bear their size, and rooms beside the provers. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { GAME_IDS, loadGame } from '../../src/games/rules.ts';
import { freshDatabase } from '../server/support/database.ts';
import { metric } from '../server/support/players.ts';
import { fileOf, personsRun } from '../server/support/runs.ts';
import { serveBuilt } from '../server/support/server.ts';
import { buildApp } from './browser.ts';
import { inBusyRooms, ROOMS } from './busy-rooms.ts';
import { BUSY_TUNING } from './busy-tuning.ts';
import { measureBoards } from './large-boards.ts';
import { atLeast, note } from './row.ts';

const LONGEST_RUN_SECONDS = 900;
/** A whole run should need at most a third of the usual time limit. */
const LEAST_PROOFS_A_SECOND = 0.1;
const PROVING_SECONDS = 2;
const TUNING_FILE = 'build/busy-rooms.json';

const serve = async (...flags: string[]) =>
  serveBuilt(
    await freshDatabase(),
    ...'--limits 1000 --metrics-port 0 --proof-seconds 600'.split(' '),
    ...flags,
  );
const cpuSeconds = (server) => metric(server, 'process_cpu_seconds_total');

/** The expert's run in the game's best mode, or else in its first with a board. */
async function wholeRun(id: string) {
  const game = await loadGame(id);
  const mode = [game.career?.mode, ...Object.keys(game.boards)].find((each) => each in game.boards);
  const run = await personsRun({ id, setup: { mode }, seconds: LONGEST_RUN_SECONDS });
  return { name: `${id}, ${mode}`, file: fileOf(run), minutes: run.seconds / 60 };
}

/** A run that is sent again is proven again. */
async function prove(server, { file }) {
  const { status, body } = await server.send('Ada', file);
  if (status !== 200) throw new Error(`A run was refused: ${body.message}`);
}

async function measureProofs(runs) {
  const server = await serve('--rooms', '0', '--provers', '1');
  const rows = [];
  for (const run of runs) {
    await prove(server, run);
    const before = await cpuSeconds(server);
    let proofs = 0;
    for (const endMs = Date.now() + 1000 * PROVING_SECONDS; Date.now() < endMs; proofs++)
      await prove(server, run);
    run.rate = proofs / ((await cpuSeconds(server)) - before);
    const [sent, stored] = [run.file, gzipSync(run.file)].map(({ length }) => (length / 1000).toFixed(1));
    note(
      `${run.name}: ${run.minutes.toFixed(1)} minutes of play, ${sent} kB sent, ${stored} kB stored, ${(1 / run.rate).toFixed(2)} s to prove`,
    );
    rows.push(atLeast(`Server: replays proven a core, ${run.name}`, run.rate, LEAST_PROOFS_A_SECOND, '/s'));
  }
  await server.stop();
  return rows;
}

async function measureRooms(run) {
  mkdirSync('build', { recursive: true });
  writeFileSync(TUNING_FILE, JSON.stringify(BUSY_TUNING));
  const server = await serve('--rooms', `${ROOMS}`, '--tuning', TUNING_FILE);
  let [proofs, isOver] = [0, false];
  // Two senders, so that a run is always waiting.
  const sending = Promise.all(
    [1, 2].map(async () => {
      for (; !isOver; proofs++) await prove(server, run);
    }),
  ).catch((error) => (isOver ? null : error));
  const read = async () => ({
    proofs,
    megabytes: (await metric(server, 'process_resident_memory_bytes')) / 1e6,
  });
  const { before, after, pace, seconds } = await inBusyRooms(server.url, read).finally(() => {
    isOver = true;
    return server.stop('SIGKILL');
  });
  const fault = await sending;
  if (fault instanceof Error) throw fault;
  note(`with ${ROOMS} rooms and its provers, the server holds ${Math.round(after.megabytes)} MB`);
  return [
    atLeast(`Server: tick rate kept by ${ROOMS} rooms while replays are proven`, pace, 99, '%'),
    atLeast(
      `Server: replays proven in those ${Math.round(seconds)} s, ${run.name}`,
      after.proofs - before.proofs,
      1,
      '',
    ),
  ];
}

export async function measure() {
  buildApp();
  const runs = [];
  for (const id of GAME_IDS)
    if (Object.keys((await loadGame(id)).boards).length > 0) runs.push(await wholeRun(id));
  const proofs = await measureProofs(runs);
  const middling = runs.toSorted((a, b) => a.rate - b.rate)[runs.length >> 1];
  return [...proofs, ...(await measureBoards()), ...(await measureRooms(middling))];
}
