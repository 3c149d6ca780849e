/** A walk through every screen of the app, for `npm run access` and `npm run screenshots`. */
import * as menus from './menus.ts';
import * as play from './play.ts';
import * as terminal from './terminal.ts';
import * as together from './together.ts';
import * as troubles from './troubles.ts';

/** Each leg starts from an empty profile. */
export const LEGS = { ...menus, ...play, ...terminal, ...together, ...troubles };
