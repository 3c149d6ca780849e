/** Ancient Relics in the Hall of Fame. `protocol-report.ts` lists the counters. */
import calendar from 'game-icon:calendar';
import checkedShield from 'game-icon:checked-shield';
import colombianStatue from 'game-icon:colombian-statue';
import crossedSwords from 'game-icon:crossed-swords';
import crownedSkull from 'game-icon:crowned-skull';
import cryptEntrance from 'game-icon:crypt-entrance';
import cutDiamond from 'game-icon:cut-diamond';
import eclipse from 'game-icon:eclipse';
import gemNecklace from 'game-icon:gem-necklace';
import laurelCrown from 'game-icon:laurel-crown';
import mummyHead from 'game-icon:mummy-head';
import punchBlast from 'game-icon:punch-blast';
import rollingDices from 'game-icon:rolling-dices';
import shakingHands from 'game-icon:shaking-hands';
import spade from 'game-icon:spade';
import sparkles from 'game-icon:sparkles';
import starsStack from 'game-icon:stars-stack';
import stonePile from 'game-icon:stone-pile';
import sun from 'game-icon:sun';
import treasureMap from 'game-icon:treasure-map';
import trophyCup from 'game-icon:trophy-cup';
import twoCoins from 'game-icon:two-coins';
import unlitBomb from 'game-icon:unlit-bomb';
import warPick from 'game-icon:war-pick';
import waterfall from 'game-icon:waterfall';
import {
  best,
  listAchievements,
  listStatistics,
  tally,
  total,
  variety,
  type Goal,
  type Measure,
} from '../../kit/honour-tables.ts';
import type { CodexEntry, CodexShelf, Honours } from '../../kit/honours.ts';
import { aboutText } from '../../locales/generated/ancient-relics/about.ts';
import { contentText } from '../../locales/generated/ancient-relics/content.ts';
import { honoursText as text } from '../../locales/generated/ancient-relics/honours.ts';
import type { Progress } from '../../sim/game.ts';
import { CHAMBER_COUNT } from './content/chambers.ts';
import { CHARM_IDS } from './content/charms.ts';
import { GUARDIAN_IDS } from './content/guardians.ts';
import { HERO_IDS } from './content/heroes.ts';
import { OBSTACLE_IDS, PAIR_IDS, RELIC_IDS, SPECIAL_IDS } from './content/relics.ts';
import { tables } from './content/tables.ts';
import { DOOR_IDS } from './content/tomb.ts';
import { charmPicture } from './screen/hud/icons.ts';
import { guardianPicture } from './screen/cast/portraits.ts';
import { pairPicture, thingPicture } from './screen/hud/painters.ts';
import { MOST_STARS, starsByChamber, starsInAll } from './stars.ts';
import { charmWords, guardianBlurb, guardianName, laidWords, relicName, yieldOf } from './text/content.ts';

/** A run with no rooms has a mark on its replay's bar after every so many moves. */
const MOVES_PER_CHAPTER = 5;

const chambersCleared: Measure = (lifetime) => starsByChamber(lifetime).filter(Boolean).length;

const GOALS = {
  'first-find': [spade, chambersCleared, 1],
  surveyor: [treasureMap, chambersCleared, CHAMBER_COUNT / 2],
  bedrock: [stonePile, chambersCleared, CHAMBER_COUNT],
  stargazer: [sparkles, starsInAll, CHAMBER_COUNT],
  constellation: [starsStack, starsInAll, CHAMBER_COUNT * MOST_STARS],
  threshold: [crownedSkull, total('bosses'), 1],
  plunderer: [trophyCup, total('wins'), 1],
  'old-hand': [laurelCrown, total('wins'), 10],
  'pick-and-sword': [warPick, variety('wins', HERO_IDS), HERO_IDS.length],
  'tempting-fate': [rollingDices, total('wins:twisted'), 1],
  untouched: [checkedShield, total('flawless-rooms'), 25],
  bestiary: [mummyHead, variety('slain', GUARDIAN_IDS), GUARDIAN_IDS.length],
  collector: [gemNecklace, variety('charm', CHARM_IDS), CHARM_IDS.length],
  'every-door': [cryptEntrance, variety('door', DOOR_IDS), DOOR_IDS.length],
  'crushing-blow': [punchBlast, best('move-damage'), 150],
  'deep-pockets': [twoCoins, best('gold-held'), 100],
  landslide: [waterfall, best('cascade'), 8],
  'clean-sweep': [unlitBomb, best('move-cleared'), 60],
  alchemist: [eclipse, variety('pair', PAIR_IDS), PAIR_IDS.length],
  'sun-worshipper': [sun, total('made:sun'), 50],
  idolater: [colombianStatue, total('idols'), 25],
  museum: [cutDiamond, total('cleared'), 50_000],
  'daily-bread': [calendar, total('dailies'), 10],
  'finders-keepers': [crossedSwords, total('wins:versus'), 1],
  'shared-spoils': [shakingHands, total('wins:together'), 1],
} satisfies Record<string, Goal>;

const STATISTICS = {
  wins: total('wins'),
  rooms: total('rooms'),
  slain: total('slain'),
  stars: starsInAll,
  cleared: total('cleared'),
  made: total('made'),
  pairs: total('pairs'),
  cascade: best('cascade'),
};

function codex({ counts }: Progress): CodexShelf[] {
  const { shelves, tallies } = text();
  const counted = (deed: keyof typeof tallies, id: string): Pick<CodexEntry, 'id' | 'known' | 'note'> => {
    const count = counts[`${deed}:${id}`] ?? 0;
    return { id, known: count > 0, note: tallies[deed]({ count }) };
  };
  const guardians = GUARDIAN_IDS.map((id) => ({
    id,
    name: guardianName(id),
    blurb: guardianBlurb(id, tables),
    picture: guardianPicture(id),
    ...tally('slain', counts[`slain:${id}`]),
    known: `met:${id}` in counts,
  }));
  const charms = CHARM_IDS.map((id) => ({
    id,
    ...charmWords(id),
    picture: charmPicture(id),
    ...tally('taken', counts[`charm:${id}`]),
  }));
  const relics = RELIC_IDS.map((id) => ({
    name: relicName(id),
    blurb: yieldOf(id, tables),
    picture: thingPicture(id),
    ...counted('cleared', id),
  }));
  const specials = SPECIAL_IDS.map((id) => ({
    ...laidWords(id),
    picture: thingPicture(id),
    ...counted('made', id),
  }));
  const pairs = PAIR_IDS.map((id) => ({
    ...contentText().pairs[id],
    picture: pairPicture(id),
    ...counted('pair', id),
  }));
  const obstacles = OBSTACLE_IDS.map((id) => ({
    ...laidWords(id),
    picture: thingPicture(id),
    ...counted('broken', id),
  }));
  return [
    { name: shelves.guardians, entries: guardians },
    { name: shelves.charms, entries: charms },
    { name: shelves.relics, entries: [...relics, ...specials] },
    { name: shelves.pairs, entries: pairs },
    { name: shelves.obstacles, entries: obstacles },
  ];
}

export const honours: Honours = {
  achievements: (lifetime) => listAchievements(GOALS, text().achievements, lifetime),
  statistics: (lifetime) => listStatistics(STATISTICS, text().statistics, lifetime),
  codex,
  chapter({ room, moves = 0 }) {
    if (room)
      return { name: aboutText().room({ room }), boss: Number(room) % tables.tomb.bossEveryRooms === 0 };
    return {
      name: aboutText().move({ move: Number(moves) - (Number(moves) % MOVES_PER_CHAPTER) + 1 }),
      boss: false,
    };
  },
};
