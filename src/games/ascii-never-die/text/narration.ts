/** Turns an entry of the log into a sentence. */
import { formatNumber } from '../../../kit/i18n.ts';
import { itemAt } from '../../../sim/ids.ts';
import type { Entry } from '../protocol.ts';
import { ARENA } from './arena.ts';
import { EVENTS } from './events.ts';
import { ACHIEVEMENTS, TITLES } from './honours.ts';
import { compose, explain, say, type Blanks, type Line, type Toned } from './lines.ts';
import { CONDITIONS, LOG } from './log.ts';
import { foeEntry, money, questName, tonedItem } from './names.ts';
import { SKILLS } from './skills.ts';
import { ACTS } from './story.ts';
import { DUNGEONS, POTIONS, SYSTEMS } from './town.ts';
import { EFFECTS, MOVES, REGIONS } from './world.ts';

type Telling = [lines: readonly Line[], blanks?: Blanks];

function toned(tone: string, words: string | number): Toned {
  return { tone, text: typeof words === 'number' ? formatNumber(words) : words };
}

function named(lines: readonly Line[], name: string): Telling {
  return [lines, { name: toned('green', name) }];
}

function attackLines({ result, skill }: Extract<Entry, { type: 'attack' }>): readonly Line[] {
  if (result === 'missed') return LOG.miss;
  if (result === 'evaded') return LOG.dodged;
  if (result === 'crit') return skill ? LOG.skillCrit : LOG.crit;
  return skill ? LOG.skillHit : LOG.hit;
}

function hurtLines({ result, move }: Extract<Entry, { type: 'hurt' }>): readonly Line[] {
  if (result === 'hit') return move ? LOG.hurtMove : LOG.hurt;
  return { crit: LOG.hurtCrit, blocked: LOG.blocked, missed: LOG.foeMissed, evaded: LOG.evaded }[result];
}

function tell(entry: Entry): Telling {
  switch (entry.type) {
    case 'meet': {
      const about = foeEntry(entry.foe);
      return [
        entry.rank === 'elite' ? LOG.meetElite : LOG.meet,
        { foe: toned('red', say(about)), quip: explain(about) },
      ];
    }
    case 'cast':
      return [LOG.cast, { rule: entry.rule + 1, when: say(CONDITIONS[entry.when][0]) }];
    case 'attack':
      return [attackLines(entry), { n: toned('amber', entry.damage) }];
    case 'hurt':
      return [hurtLines(entry), { n: toned('red', entry.damage) }];
    case 'heal':
      return [entry.who === 'hero' ? LOG.heroHeal : LOG.foeHeal, { n: toned('green', entry.amount) }];
    case 'effect':
      return [entry.stacks > 0 ? LOG.effect : LOG.resisted];
    case 'suffer':
      return [LOG.suffer, { n: toned(entry.who === 'hero' ? 'red' : 'amber', entry.damage) }];
    case 'stall':
      return [entry.effect ? LOG.stall : LOG.daunted];
    case 'trait':
      return [LOG[entry.figure], { n: toned('amber', entry.amount) }];
    case 'phase':
      return [LOG.phase, { n: entry.phase }];
    case 'flee':
      if (entry.who === 'hero') return [entry.escaped ? LOG.heroFled : LOG.heroCaught];
      return [entry.escaped ? LOG.foeFled : LOG.foeCaught];
    case 'win':
      return [LOG.win, { xp: toned('violet', `${formatNumber(entry.xp)} XP`) }];
    case 'loot':
      return [entry.worn ? LOG.wear : LOG.loot];
    case 'level':
      return [LOG.level, { n: toned('violet', entry.level) }];
    case 'skill':
      return [entry.rank === 1 ? LOG.learn : LOG.rank, { n: entry.rank, quip: explain(SKILLS[entry.skill]) }];
    case 'sold':
    case 'reclaim':
      return [LOG[entry.type], { n: entry.items }];
    case 'arrive':
      return [
        LOG.arrive,
        { place: toned('green', say(REGIONS[entry.region])), quip: explain(REGIONS[entry.region]) },
      ];
    case 'story':
      return [LOG.story, { title: toned('amber', say(ACTS[entry.act].title)) }];
    case 'opened':
      return [
        LOG.opened,
        { name: toned('amber', say(SYSTEMS[entry.system])), quip: explain(SYSTEMS[entry.system]) },
      ];
    case 'quest':
      return named(entry.done ? LOG.resolved : LOG.assigned, questName(entry.quest));
    case 'drink':
      return named(LOG.drink, say(POTIONS[entry.potion]));
    case 'enhance':
      return [LOG[entry.result]];
    case 'floor':
      return [LOG.floor, { name: toned('green', say(DUNGEONS[entry.dungeon])), n: entry.floor }];
    case 'dungeon':
      return named(entry.cleared ? LOG.cleared : LOG.abandoned, say(DUNGEONS[entry.dungeon]));
    case 'event': {
      const [waiting, safe, , won, lost] = EVENTS[entry.event];
      const outcome =
        entry.result === 'safe'
          ? `${say(waiting)} > ${say(safe)}.`
          : say({ waiting, won, lost }[entry.result]);
      return named(LOG.event, outcome);
    }
    case 'achievement':
      return named(LOG.achievement, say(ACHIEVEMENTS[entry.achievement]));
    case 'title':
      return named(LOG.title, say(TITLES[entry.title]));
    case 'duel':
      return named(entry.won ? LOG.duelWon : LOG.duelLost, entry.rival);
    default:
      return [LOG[entry.type]];
  }
}

/** The blanks that follow from an entry's fields, whatever its type. */
function namesIn(entry: Entry, hero: string): Blanks {
  const foe = 'foe' in entry ? say(foeEntry(entry.foe)) : '';
  return {
    hero,
    foe,
    who: 'who' in entry && entry.who === 'hero' ? hero : foe,
    skill: 'skill' in entry && entry.skill ? toned('cyan', say(SKILLS[entry.skill])) : '',
    move: 'move' in entry && entry.move ? toned('amber', say(MOVES[entry.move])) : '',
    effect: 'effect' in entry && entry.effect ? toned('violet', say(EFFECTS[entry.effect])) : '',
    gold: 'gold' in entry ? toned('amber', money(entry.gold)) : '',
    item: 'item' in entry ? tonedItem(entry.item) : '',
  };
}

/** `serial` picks among the ways to say it. */
export function narrate(entry: Entry, hero: string, serial: number): Toned[] {
  const [lines, blanks] = tell(entry);
  return compose(itemAt(lines, serial % lines.length), { ...namesIn(entry, hero), ...blanks });
}

export function narratePlainly(entry: Entry, hero: string, serial: number): string {
  return narrate(entry, hero, serial)
    .map(({ text }) => text)
    .join('');
}

/** In a duel both fighters are heroes, so neither is "you". `actor` is the one whose turn it is. */
export function narrateDuel(entry: Entry, actor: string, other: string): Toned[] {
  const [lines, blanks] = tell(entry);
  const who = 'who' in entry && entry.who === 'foe' ? other : actor;
  // A trait that acts in the other's turn is a defence.
  const hero = entry.type === 'trait' ? other : actor;
  const names = { ...namesIn(entry, hero), ...blanks, who, foe: other };
  if (entry.type === 'attack') return compose(entry.damage > 0 ? ARENA.strikes : ARENA.misses, names);
  if (entry.type === 'cast') return compose(ARENA.casts, names);
  return compose(entry.type === 'heal' ? ARENA.heals : itemAt(lines, 0), names);
}
