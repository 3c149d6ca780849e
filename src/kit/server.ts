/** The server that the player has chosen, their name there, and its faults in their words. */
import { LONGEST_NAME } from '../engine/party/limits.ts';
import { isSameName, tidyName } from '../engine/party/names.ts';
import { serverFaultsText } from '../locales/generated/kit/server-faults.ts';
import { ServerError, type ServerFault } from '../net/http.ts';
import { identityAt } from '../net/identity.ts';
import { readServer } from '../net/room-address.ts';
import { settings } from './settings.ts';

/** Null if the address in Settings is none. */
export function chosenServer(): URL | null {
  return readServer(settings.value.server, location.href);
}

/** As the player is shown it: "play.example.org". */
export function labelOf(server: URL): string {
  return server.host + server.pathname.replace(/\/$/, '');
}

/** The name that the player has there, or else the one to offer them. It may be empty. */
export function nameAt(server: URL): string {
  return identityAt(server)?.name || [...tidyName(settings.value.playerName)].slice(0, LONGEST_NAME).join('');
}

/** Throws a `ServerError` for a name that no server takes. */
export function checkName(typed: string): string {
  const name = tidyName(typed);
  if (isSameName(name, '') || [...name].length > LONGEST_NAME) throw new ServerError('bad-name');
  return name;
}

export function explainFault(fault: ServerFault): string {
  const words = serverFaultsText()[fault];
  return typeof words === 'string' ? words : words({ most: LONGEST_NAME });
}
