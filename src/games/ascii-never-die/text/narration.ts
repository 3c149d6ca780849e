/** Turns an entry of the log into a sentence. */
import { formatNumber } from '../../../kit/i18n.ts';
import { contentText } from '../../../locales/generated/ascii-never-die/content.ts';
import { daemonsText } from '../../../locales/generated/ascii-never-die/daemons.ts';
import { foesText } from '../../../locales/generated/ascii-never-die/foes.ts';
import { honoursText } from '../../../locales/generated/ascii-never-die/honours.ts';
import { logText } from '../../../locales/generated/ascii-never-die/log.ts';
import { storyText } from '../../../locales/generated/ascii-never-die/story.ts';
import { fillToned, type Fillable, type Toned, type Value } from '../../../locales/message.ts';
import { itemAt } from '../../../sim/ids.ts';
import { FUSED_ITEMS } from '../content/town.ts';
import type { Entry, Remark } from '../protocol.ts';
import { describeSystem } from './descriptions.ts';
import { money, questName, tonedItem } from './names.ts';

/** What any line may name, whatever its entry's type. */
type Names = Record<'hero' | 'foe' | 'who' | 'skill' | 'move' | 'effect' | 'gold' | 'item', Value>;
/** A message, or several that take turns. */
type Lines<Values> = Fillable<Names & Values> | readonly Fillable<Names & Values>[];
type Say = <Values extends object>(lines: Lines<NoInfer<Values>>, values: Values) => Toned[];

function toned(tone: string, words: string | number): Toned {
  return { tone, text: typeof words === 'number' ? formatNumber(words) : words };
}

function namesIn(entry: Entry, hero: string): Names {
  const { skills, moves, effects } = contentText();
  const foe = 'foe' in entry ? foesText()[entry.foe].name : '';
  return {
    hero,
    foe,
    who: 'who' in entry && entry.who === 'hero' ? hero : foe,
    skill: 'skill' in entry && entry.skill ? toned('cyan', skills[entry.skill].name) : '',
    move: 'move' in entry && entry.move ? toned('amber', moves[entry.move]) : '',
    effect: 'effect' in entry && entry.effect ? toned('violet', effects[entry.effect].name) : '',
    gold: 'gold' in entry ? toned('amber', money(entry.gold)) : '',
    item: 'item' in entry ? tonedItem(entry.item) : '',
  };
}

/** `serial` picks among the ways to say it. */
function sayWith(names: Names, serial: number): Say {
  return (lines, values) =>
    fillToned(typeof lines === 'object' ? itemAt(lines, serial % lines.length) : lines, {
      ...names,
      ...values,
    });
}

function attackLines({ result, skill }: Extract<Entry, { type: 'attack' }>): Lines<{ n: Toned }> {
  const log = logText();
  if (result === 'missed') return log.miss;
  if (result === 'evaded') return log.dodged;
  if (result === 'crit') return skill ? log.skillCrit : log.crit;
  return skill ? log.skillHit : log.hit;
}

function hurtLines({ result, move }: Extract<Entry, { type: 'hurt' }>): Lines<{ n: Toned }> {
  const log = logText();
  if (result === 'hit') return move ? log.hurtMove : log.hurt;
  return { crit: log.hurtCrit, blocked: log.blocked, missed: log.foeMissed, evaded: log.evaded }[result];
}

function outcomeOf({ event, result }: Extract<Entry, { type: 'event' }>): string {
  const { scene, safe, won, lost } = storyText().events[event];
  return result === 'safe'
    ? logText().playedSafe({ scene, answer: safe })
    : { waiting: scene, won, lost }[result];
}

function tell(entry: Entry, say: Say): Toned[] {
  const log = logText();
  const content = contentText();
  const named = (lines: Lines<{ name: Toned }>, name: string): Toned[] =>
    say(lines, { name: toned('green', name) });
  switch (entry.type) {
    case 'meet': {
      const { name, about } = foesText()[entry.foe];
      return say(entry.rank === 'elite' ? log.meetElite : log.meet, { foe: toned('red', name), quip: about });
    }
    case 'cast':
      return say(log.cast, { rule: entry.rule + 1, when: content.conditions[entry.when] });
    case 'attack':
      return say(attackLines(entry), { n: toned('amber', entry.damage) });
    case 'hurt':
      return say(hurtLines(entry), { n: toned('red', entry.damage) });
    case 'heal':
      return say(entry.who === 'hero' ? log.heroHeal : log.foeHeal, { n: toned('green', entry.amount) });
    case 'effect':
      return say(entry.stacks > 0 ? log.effect : log.resisted, {});
    case 'suffer':
      return say(log.suffer, { n: toned(entry.who === 'hero' ? 'red' : 'amber', entry.damage) });
    case 'stall':
      return say(entry.effect ? log.stall : log.daunted, {});
    case 'trait':
      return say(log[entry.figure], { n: toned('amber', entry.amount) });
    case 'phase':
      return say(log.phase, { n: entry.phase });
    case 'flee':
      if (entry.who === 'hero') return say(entry.escaped ? log.heroFled : log.heroCaught, {});
      return say(entry.escaped ? log.foeFled : log.foeCaught, {});
    case 'win':
      return say(log.win, { xp: toned('violet', content.amounts.xp({ n: formatNumber(entry.xp) })) });
    case 'loot':
      return say(entry.worn ? log.wear : log.loot, {});
    case 'level':
      return say(log.level, { n: toned('violet', entry.level) });
    case 'skill':
      return say(entry.rank === 1 ? log.learn : log.rank, {
        n: entry.rank,
        quip: content.skills[entry.skill].about,
      });
    case 'sold':
    case 'reclaim':
      return say(log[entry.type], { n: entry.items });
    case 'arrive': {
      const { name, about } = content.regions[entry.region];
      return say(log.arrive, { place: toned('green', name), quip: about });
    }
    case 'story':
      return say(log.story, { title: toned('amber', storyText().acts[entry.act].title) });
    case 'opened': {
      const { name } = content.systems[entry.system];
      return say(log.opened, { name: toned('amber', name), quip: describeSystem(entry.system) });
    }
    case 'quest':
      return named(entry.done ? log.resolved : log.assigned, questName(entry.quest));
    case 'drink':
      return named(log.drink, content.potions[entry.potion]);
    case 'enhance':
      return say(log[entry.result], {});
    case 'fuse':
      return say(log.fuse, { n: FUSED_ITEMS });
    case 'floor':
      return say(log.floor, { name: toned('green', content.dungeons[entry.dungeon]), n: entry.floor });
    case 'dungeon':
      return named(entry.cleared ? log.cleared : log.abandoned, content.dungeons[entry.dungeon]);
    case 'frame':
      return say(entry.record ? log.deepest : log.frame, { n: toned('violet', entry.depth) });
    case 'descend':
    case 'unwind':
      return say(log[entry.type], { n: entry.depth });
    case 'recompile':
      return say(log.recompile, { n: entry.item.level });
    case 'event':
      return [toned('green', outcomeOf(entry))];
    case 'achievement':
      return named(log.achievement, honoursText().achievements[entry.achievement]);
    case 'title':
      return named(log.title, honoursText().titles[entry.title]);
    case 'daemon':
      return named(daemonsText().log.beaten, daemonsText().daemons[entry.daemon].name);
    case 'unique': {
      const { name, about } = daemonsText().uniques[entry.unique];
      return say(daemonsText().log.found, { name: toned('legendary', name), quip: about });
    }
    case 'duel':
      if (!entry.won) return named(log.duelLost, entry.rival);
      return named(entry.gold > 0 ? log.duelWon : log.duelWonUnpaid, entry.rival);
    default:
      return say(log[entry.type], {});
  }
}

export function narrate(entry: Entry, hero: string, serial: number): Toned[] {
  return tell(entry, sayWith(namesIn(entry, hero), serial));
}

export function narratePlainly(entry: Entry, hero: string, serial: number): string {
  return narrate(entry, hero, serial)
    .map(({ text }) => text)
    .join('');
}

/** In a duel both fighters are heroes, so neither is "you". `actor` is the one whose turn it is. */
export function narrateDuel(entry: Entry, actor: string, other: string): Toned[] {
  const { duel } = logText();
  const who = 'who' in entry && entry.who === 'foe' ? other : actor;
  // A trait that acts in the other's turn is a defence.
  const hero = entry.type === 'trait' ? other : actor;
  const say = sayWith({ ...namesIn(entry, hero), who, foe: other }, 0);
  if (entry.type === 'attack')
    return say(entry.damage > 0 ? duel.strikes : duel.misses, { n: toned('amber', entry.damage) });
  if (entry.type === 'cast') return say(duel.casts, {});
  if (entry.type === 'heal') return say(duel.heals, { n: toned('green', entry.amount) });
  return tell(entry, say);
}

/** An entry of a trial's turn. `foe` is the name of the Daemon or the boss. */
export function narrateTrial(entry: Entry | Remark, hero: string, foe: string, serial: number): Toned[] {
  const { remarks, bigMove } = daemonsText();
  if (entry.type === 'remark')
    return fillToned(remarks[entry.remark], { foe, n: toned('amber', entry.amount) });
  const who = 'who' in entry && entry.who === 'hero' ? hero : foe;
  return tell(entry, sayWith({ ...namesIn(entry, hero), foe, who, move: toned('amber', bigMove) }, serial));
}
