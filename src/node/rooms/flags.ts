/** The flags of `holdout serve` that concern online rooms. */
import { InvalidArgumentError, type Command } from 'commander';
import { name, wholeNumber } from '../values.ts';

const USUAL_ROOMS = 50;
const MOST_ROOMS = 1000;

export interface RoomFlags {
  rooms: number;
  redis?: string;
  publicAddress?: string;
  tuning?: string;
}

function publicAddress(text: string): string {
  const address = text.replace(/^\w+:\/\//, '').replace(/\/$/, '');
  if (/^[^\s?#@/][^\s?#@]*$/.test(address) && URL.canParse(`http://${address}`)) return address;
  throw new InvalidArgumentError('It should be a host, with its port or path, such as play.example.org/one.');
}

export function addRoomFlags(command: Command): void {
  command
    .option(
      '--rooms <n>',
      'the most online rooms at once; 0 hosts none',
      wholeNumber(0, MOST_ROOMS),
      USUAL_ROOMS,
    )
    .option('--redis <url>', 'share the rooms with other processes that use this Redis', name)
    .option('--public-address <host>', 'with --redis: where players reach this very process', publicAddress)
    .option('--tuning <file>', 'JSON that replaces figures in the rooms of the game that it fits', name);
}
