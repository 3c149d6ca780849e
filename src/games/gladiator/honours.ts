/** Gladiator in the Hall of Fame. The counters are listed in `protocol-report.ts`. */
import arena from 'game-icon:arena';
import centurionHelmet from 'game-icon:centurion-helmet';
import coliseum from 'game-icon:coliseum';
import dodging from 'game-icon:dodging';
import gladius from 'game-icon:gladius';
import heartBeats from 'game-icon:heart-beats';
import knockout from 'game-icon:knockout';
import ladder from 'game-icon:ladder';
import laurelCrown from 'game-icon:laurel-crown';
import laurelsTrophy from 'game-icon:laurels-trophy';
import quickSlash from 'game-icon:quick-slash';
import rollingDices from 'game-icon:rolling-dices';
import romanShield from 'game-icon:roman-shield';
import scrollUnfurled from 'game-icon:scroll-unfurled';
import shakingHands from 'game-icon:shaking-hands';
import shieldReflect from 'game-icon:shield-reflect';
import shiningHeart from 'game-icon:shining-heart';
import swapBag from 'game-icon:swap-bag';
import swordArray from 'game-icon:sword-array';
import swordClash from 'game-icon:sword-clash';
import thirdEye from 'game-icon:third-eye';
import thumbUp from 'game-icon:thumb-up';
import {
  best,
  listAchievements,
  listStatistics,
  tally,
  total,
  variety,
  type Goal,
} from '../../kit/honour-tables.ts';
import type { CodexEntry, Honours } from '../../kit/honours.ts';
import { honoursText as text } from '../../locales/generated/gladiator/honours.ts';
import type { Progress } from '../../sim/game.ts';
import { about } from './about.ts';
import { FIGHTER_IDS } from './content/fighters.ts';
import { OPPONENT_IDS } from './content/opponents.ts';
import { PERK_IDS } from './content/perks.ts';
import { tables } from './content/tables.ts';
import { VIEW_IDS } from './protocol-floor.ts';
import { fighterPicture, perkPicture } from './screen/hud/pictures.ts';
import { fighterWords, opponentWords, perkWords } from './text/content.ts';

const GOALS = {
  'sworn-in': [scrollUnfurled, total('drills'), 1],
  'first-blood': [gladius, total('rounds-won'), 1],
  'on-the-line': [swordClash, total('wins:bout'), 1],
  'in-the-round': [arena, total('wins:duel'), 1],
  'giant-killer': [centurionHelmet, total('wins:level-3'), 1],
  'clean-sweep': [thumbUp, total('sweeps'), 1],
  untouched: [shiningHeart, total('flawless'), 1],
  'last-breath': [heartBeats, total('comebacks'), 5],
  'master-of-arms': [swordArray, variety('wins', FIGHTER_IDS), FIGHTER_IDS.length],
  'friendly-steel': [shakingHands, total('versus'), 1],
  'shield-wall': [romanShield, total('guards'), 500],
  'mind-reader': [thirdEye, total('counters'), 200],
  'ringing-steel': [shieldReflect, total('parries'), 30],
  'thin-air': [dodging, total('dodges'), 50],
  unanswered: [quickSlash, best('streak'), 12],
  'rising-star': [ladder, best('rung'), 4],
  'wooden-sword': [laurelCrown, total('ladders'), 1],
  'both-ways': [coliseum, variety('ladders', VIEW_IDS), VIEW_IDS.length],
  'five-laurels': [laurelsTrophy, variety('ladders', FIGHTER_IDS), FIGHTER_IDS.length],
  'rigged-games': [rollingDices, best('twists'), 3],
  'every-trick': [swapBag, variety('perk', PERK_IDS), PERK_IDS.length],
  'hundred-falls': [knockout, total('knockouts'), 100],
} satisfies Record<string, Goal>;

const STATISTICS = {
  matches: total('matches'),
  rounds: total('rounds-won'),
  ladders: total('ladders'),
  hits: total('hits'),
  guards: total('guards'),
  parries: total('parries'),
  streak: best('streak'),
  versus: total('versus'),
};

function fighters({ counts }: Progress): CodexEntry[] {
  return FIGHTER_IDS.map((id) => {
    const { name, blurb } = fighterWords(id);
    const note = text().played({ count: counts[`played:${id}`] ?? 0 });
    return { id, name, blurb, note, known: true, picture: fighterPicture(id, 'home', 'whole') };
  });
}

/** An opponent's habit is written down once they are beaten, or met again. */
function opponents({ counts }: Progress): CodexEntry[] {
  return OPPONENT_IDS.map((id) => {
    const { name, epithet, rumour, habit } = opponentWords(id);
    const [met, beaten] = [counts[`met:${id}`] ?? 0, counts[`beat:${id}`] ?? 0];
    return {
      id,
      name,
      blurb: `${epithet} · ${beaten > 0 || met > 1 ? habit : rumour}`,
      note: text().record({ met, beaten }),
      known: met > 0,
      picture: fighterPicture(tables.opponents[id].fighter, id, 'whole'),
    };
  });
}

function perks({ counts }: Progress): CodexEntry[] {
  return PERK_IDS.map((id) => {
    const { name, blurb } = perkWords(id, tables);
    return { id, name, blurb, picture: perkPicture(id), ...tally('taken', counts[`perk:${id}`]) };
  });
}

export const honours: Honours = {
  achievements: (lifetime) => listAchievements(GOALS, text().achievements, lifetime),
  statistics: (lifetime) => listStatistics(STATISTICS, text().statistics, lifetime),
  codex: (lifetime) => [
    { name: text().shelves.fighters, entries: fighters(lifetime) },
    { name: text().shelves.opponents, entries: opponents(lifetime) },
    { name: text().shelves.perks, entries: perks(lifetime) },
  ],
  chapter: (marks) => ({ name: about.standing(marks), boss: marks.named === OPPONENT_IDS.at(-1) }),
};
