/** Players that see only the view, and whose hands follow their eyes after a human delay. */
import type { IsOpen } from '../../../sim/career.ts';
import type { Bot, JsonObject } from '../../../sim/game.ts';
import { itemAt } from '../../../sim/ids.ts';
import { integer, seedRandom, type Random } from '../../../sim/random.ts';
import { HERO_IDS, TICKS_PER_SECOND, type Tables } from '../content/tables.ts';
import type { Command, LastWave, View } from '../protocol.ts';
import { startFootwork, type Skill } from './footwork.ts';
import { startShopper } from './shopper.ts';
import { startGambler, startTrader } from './trader.ts';
import { circling } from './tricks.ts';

const LOOK_TICKS = 4;
const BOT_STREAM = 1;
const TRADER_STREAM = 4;

const EXPERT: Skill = { delaySeconds: 0.27, dodges: true, wobbleRadians: 0.05, baits: true, showmanship: 1 };
const NOVICE: Skill = { ...EXPERT, dodges: false, wobbleRadians: 0.1, baits: false, showmanship: 0.6 };

/** Outside the Tour a seed keeps the hero that it has always had. */
const FIRST_HEROES = HERO_IDS.slice(0, 3);

function setup(seed: number, { mode, isOpen }: { mode: string | undefined; isOpen: IsOpen }): JsonObject {
  const heroes = HERO_IDS.filter(
    (id) => FIRST_HEROES.includes(id) || (mode === 'tour' && isOpen(`hero:${id}`)),
  );
  return { hero: itemAt(heroes, seed % heroes.length) };
}

type Feet = (tables: Tables, random: Random) => (view: View) => Command[];

const skilled =
  (skill: Skill): Feet =>
  (tables, random) =>
    startFootwork(skill, tables, random);
const round =
  (share: number): Feet =>
  ({ arena }) =>
    circling(arena.radiusMetres * share);
const still: Feet = () => () => [];

/** One that does not shop takes cards, relics and gates at random. */
function bot(feet: Feet, shops: boolean): Bot<LastWave> {
  return {
    lookEveryTicks: LOOK_TICKS,
    setup,
    start({ seed, setup: { hero }, tables }) {
      const random = seedRandom(seed, BOT_STREAM);
      const footwork = feet(tables, random);
      const shopper = startShopper(hero, random);
      const delayTicks = Math.round(EXPERT.delaySeconds * TICKS_PER_SECOND);
      const trading = seedRandom(seed, TRADER_STREAM);
      const trader = shops ? startTrader(hero, trading) : startGambler(trading);
      let decided: { dueTick: number; command: Command }[] = [];
      return {
        look(view, tick) {
          const { offer } = view;
          if (offer && shops) return [shopper(view, offer)];
          if (offer) return [{ type: 'pick', card: integer(random, 0, offer.cards.length - 1) }];
          if (view.tour?.crossroads) return [trader(view, view.tour.crossroads)];
          for (const command of footwork(view)) decided.push({ dueTick: tick + delayTicks, command });
          const due = decided.filter(({ dueTick }) => dueTick <= tick);
          decided = decided.slice(due.length);
          return due.map(({ command }) => command);
        },
      };
    },
  };
}

export const bots = {
  idle: bot(still, false),
  novice: bot(skilled(NOVICE), false),
  expert: bot(skilled(EXPERT), true),
  'random-picks': bot(skilled(EXPERT), false),
  circle: bot(round(0.8), true),
  'tight-circle': bot(round(0.25), true),
  statue: bot(still, true),
  aloof: bot(skilled({ ...EXPERT, showmanship: 0 }), true),
};
