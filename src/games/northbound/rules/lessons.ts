/** The tutorial. It pays for what each lesson asks, so a learner never waits for mana or gets stuck. */
import { itemAt } from '../../../sim/ids.ts';
import { distance } from '../../../sim/maths.ts';
import { BASIC_TOWER } from '../content/buildings.ts';
import type { Band } from '../content/enemies.ts';
import { LESSON_IDS, type LessonId } from '../content/lessons.ts';
import { SLOT_IDS, type SiteId } from '../content/map.ts';
import { keepClear } from '../protocol-map.ts';
import { end } from './chronicle.ts';
import { homeOf } from './heroes.ts';
import { enemyPortals } from './network.ts';
import { specialMana } from './pressure.ts';
import { newRaid } from './raid-plans.ts';
import { soundHorn } from './raids.ts';
import { rosterOf, spawn } from './spawning.ts';
import type { Hero, Match } from './state.ts';

interface Lesson {
  site: SiteId | null;
  /** A tally of the learner's that must rise during the lesson. */
  practice?: keyof Hero['tally'];
  taught?(match: Match): boolean;
  begin?(match: Match): void;
  mana?(match: Match): number;
  sparring?(match: Match): Band;
  done?(match: Match): boolean;
}

const learnerOf = ({ state }: Match): Hero => itemAt(state.heroes, 0);
const isQuiet = ({ state }: Match): boolean => state.enemies.every(({ garrison }) => garrison !== null);

function raidFirstPortal(match: Match): void {
  const { state, tables } = match;
  const raid = newRaid(0, rosterOf(tables.tutorial.raid), state.tick);
  state.raids.push(raid);
  soundHorn(match, raid, 'p1', tables.tutorial.raidWarningSeconds);
}

export const LESSONS: Record<LessonId, Lesson> = {
  walk: {
    site: null,
    done: (match) =>
      distance(learnerOf(match), homeOf(match, match.state.layout, 0)) >= match.tables.tutorial.walkMetres,
  },
  attack: {
    site: null,
    practice: 'attacksLanded',
    sparring: ({ tables }) => tables.tutorial.sparring.attack,
    done: isQuiet,
  },
  tower: {
    site: 's0b',
    mana: ({ tables }) => tables.buildings[BASIC_TOWER].mana,
    done: ({ state }) => SLOT_IDS.some((id) => state.sites[id].building),
  },
  special: {
    site: null,
    practice: 'specialsLanded',
    mana: specialMana,
    sparring: ({ tables }) => tables.tutorial.sparring.special,
    done: isQuiet,
  },
  clear: { site: 'c1', done: ({ state }) => !state.sites.c1.hostile },
  outpost: {
    site: 'c1',
    mana: ({ tables }) => tables.buildings.outpost.mana,
    done: ({ state }) => state.sites.c1.building !== null,
  },
  destroy: { site: 'p1', mana: specialMana, done: ({ state }) => !state.sites.p1.hostile },
  rebuild: {
    site: 'p1',
    mana: ({ tables }) => tables.buildings.portal.mana,
    done: ({ state }) => state.sites.p1.building !== null,
  },
  travel: { site: 'p1', practice: 'trips', mana: ({ tables }) => tables.buildings.portal.mana },
  raid: {
    site: 'p1',
    taught: ({ tables }) => tables.tutorial.teachesRaid,
    begin: raidFirstPortal,
    mana: ({ tables }) => tables.buildings.portal.mana,
    done: (match) =>
      match.state.raids.length === 0 && isQuiet(match) && match.state.sites.p1.building !== null,
  },
};

/** Sparring partners come in a file, which shows what a shockwave is for. */
const FILE_METRES = 1.2;

function spar(match: Match, band: Band): void {
  const { state, tables } = match;
  const { x, y } = learnerOf(match);
  for (const [place, kind] of rosterOf(band).entries()) {
    const at = { x, y: y - tables.tutorial.sparringMetres - place * FILE_METRES };
    keepClear(state.layout, at, tables.enemies[kind].radiusMetres);
    spawn(match, kind, at, enemyPortals(state).length);
  }
}

function tallyFor(match: Match, { practice }: Lesson): number {
  return practice ? learnerOf(match).tally[practice] : 0;
}

export function teach(match: Match): void {
  const { state } = match;
  if (!state.lesson || state.phase !== 'playing') return;
  const { id, before } = state.lesson;
  const lesson = LESSONS[id];
  const practised = !lesson.practice || tallyFor(match, lesson) > before;
  state.mana = Math.max(state.mana, lesson.mana?.(match) ?? 0);
  if (!practised && lesson.sparring && isQuiet(match)) spar(match, lesson.sparring(match));
  if (!practised || lesson.done?.(match) === false) return;
  match.emit({ type: 'lesson-done', lesson: id });
  const next = LESSON_IDS.slice(LESSON_IDS.indexOf(id) + 1).find(
    (later) => LESSONS[later].taught?.(match) ?? true,
  );
  if (!next) return end(match, 'won');
  state.lesson = { id: next, before: tallyFor(match, LESSONS[next]) };
  LESSONS[next].begin?.(match);
}
