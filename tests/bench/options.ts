/** What `npm run bench` was asked for. */
import { parseArgs } from 'node:util';
import { TITLES } from './titles.ts';

const GROUPS = [
  ...['crowd', 'horde', 'headless', 'frames', 'start', 'away', 'touch', 'rest', 'size'],
  ...['coop', 'hall', 'backup', 'stored', 'server'],
];

function refuse(cause: string): never {
  console.error(`bench: ${cause}`);
  process.exit(2);
}

function read() {
  try {
    return parseArgs({
      allowPositionals: true,
      options: {
        json: { type: 'boolean' },
        against: { type: 'string' },
        game: { type: 'string' },
        rounds: { type: 'string', default: '3' },
      },
    });
  } catch (error) {
    refuse(error.message);
  }
}

const { values, positionals } = read();
const stranger = positionals.find((word) => !GROUPS.includes(word));
if (stranger !== undefined) refuse(`unknown group "${stranger}"; give any of: ${GROUPS.join(', ')}`);
if (values.game !== undefined && !(values.game in TITLES))
  refuse(`unknown game "${values.game}"; give one of: ${Object.keys(TITLES).join(', ')}`);
if (!/^[1-9]\d*$/.test(values.rounds)) refuse(`--rounds takes a whole number, not "${values.rounds}"`);

export const options = {
  groups: positionals.length > 0 ? positionals : GROUPS,
  json: values.json === true,
  against: values.against,
  games: values.game ? [values.game] : Object.keys(TITLES),
  rounds: Number(values.rounds),
};
