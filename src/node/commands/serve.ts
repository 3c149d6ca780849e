import { Option, type Command } from 'commander';
import { availableParallelism } from 'node:os';
import { DAYS_TO_SEND } from '../../net/api.ts';
import { databaseOption } from '../database/flag.ts';
import { LOOPBACK } from '../hosting/listening.ts';
import { addRoomFlags } from '../rooms/flags.ts';
import type { ServeFlags } from '../server/server.ts';
import { name, wholeNumber } from '../values.ts';

/** A browser keeps saves by address, so a busy port is refused: another would seem to have lost them. */
const USUAL_PORT = 4653;
const USUAL_PROOF_SECONDS = 30;
const USUAL_DAYS_KEPT = 90;

export function addServe(program: Command): void {
  const port = wholeNumber(0, 65535);
  // A board must outlast the days in which a run may still come for it.
  const daysKept = wholeNumber(DAYS_TO_SEND + 1, 10_000);
  const spareCores = Math.max(1, availableParallelism() - 1);
  const command = program
    .command('serve')
    .description('serve the app to a browser, and host boards, the Arena and online rooms')
    .option('--port <n>', 'the port; 0 takes any free one', port, USUAL_PORT)
    .option('--host <host>', 'the address to listen on; 0.0.0.0 lets other devices in', name, LOOPBACK)
    .option('--cert <file>', 'with --key: serve HTTPS with this PEM certificate chain', name)
    .option('--key <file>', 'the certificate’s private key', name)
    .addOption(databaseOption())
    .option('--keep-dailies <days>', 'how long a day’s board is kept', daysKept, USUAL_DAYS_KEPT)
    .option('--provers <n>', 'the most threads that play replays again', wholeNumber(1, 256), spareCores)
    .option(
      '--proof-seconds <n>',
      'the longest that one replay may take them',
      wholeNumber(1, 600),
      USUAL_PROOF_SECONDS,
    )
    .option(
      '--trust-proxy <addresses>',
      'believe X-Forwarded-For from these: loopback, or 10.0.0.0/8,…',
      name,
    )
    .option('--limits <factor>', 'multiply the limits on each address and key', wholeNumber(1, 1e6), 1)
    .option('--metrics-port <n>', 'serve Prometheus metrics at /metrics on this port', port)
    .option('--metrics-host <host>', 'the address of that port', name, LOOPBACK)
    .addOption(
      new Option('--log-level <level>', 'the least that is logged, as JSON on standard error')
        .choices(['debug', 'info', 'warn', 'error', 'silent'])
        .default('info'),
    )
    // The server's libraries are large, and no other command needs them.
    .action(async (flags: ServeFlags) => (await import('../server/server.ts')).serve(flags));
  addRoomFlags(command);
}
