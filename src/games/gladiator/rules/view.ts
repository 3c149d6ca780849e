/** What a seat sees, and what the machine does. */
import { FULL_STICK } from '../protocol-floor.ts';
import {
  isFree,
  isMove,
  ROW_LENGTH,
  type DrillView,
  type FighterView,
  type Sight,
  type View,
} from '../protocol-view.ts';
import { bonusOf } from './damage.ts';
import { lessonOf } from './drill.ts';
import { kitFor } from './fighters.ts';
import { winsOf } from './rounds.ts';
import { scoreOf } from './score.ts';
import type { Drill, Fighter, Match } from './state.ts';

function fighterView(match: Match, fighter: Fighter): FighterView {
  const { action, timers, way } = fighter;
  const hands = match.state.hands[fighter.side];
  const stick = isFree(action.id) ? 1 / FULL_STICK : 0;
  const isDodging = action.id === 'dodge';
  return {
    fighter: fighter.fighter,
    opponent: fighter.opponent,
    perks: [...fighter.perks],
    x: fighter.x,
    z: fighter.z,
    heading: fighter.heading,
    hp: fighter.hp,
    mostHp: kitFor(match, fighter).mostHp,
    stamina: fighter.stamina,
    action: { ...action },
    forward: isDodging ? way.forward : hands.forward * stick + 0,
    right: isDodging ? way.right : hands.right * stick + 0,
    cooldownTicks: timers.cooldown,
    blindTicks: timers.blind,
    immuneTicks: timers.immune,
    bleeding: fighter.bleedHp > 0,
    bonusShare: isMove(action.id) ? fighter.bonusShare : bonusOf(match, fighter),
  };
}

export function sightOf(match: Match): Sight {
  const { fighters, clockTicks } = match.state;
  return {
    view: match.setup.view,
    fighters: [fighterView(match, fighters[0]), fighterView(match, fighters[1])],
    clockTicks,
  };
}

function drillView({ tables }: Match, drill: Drill): DrillView {
  const lesson = lessonOf(drill);
  const { times } = tables.lessons[lesson];
  return {
    lesson,
    place: drill.place,
    lessons: drill.lessons.length,
    done: Math.min(times, drill.done),
    times,
  };
}

export function view(match: Match, seat: number, lend: (length: number) => Float32Array): View {
  const { state } = match;
  const { phase, rounds, ladder, drill } = state;
  const entities = lend(state.fighters.length * ROW_LENGTH);
  for (const { side, x, z } of state.fighters) entities.set([side + 1, x, z], side * ROW_LENGTH);
  const hasEnded = phase === 'round-over' || phase === 'over';
  const sight = sightOf(match);
  return {
    view: sight.view,
    fighters: sight.fighters,
    clockTicks: sight.clockTicks,
    entities,
    side: seat === 1 ? 1 : 0,
    phase,
    phaseTick: state.phaseTick,
    round: Math.max(1, rounds.length + (hasEnded ? 0 : 1)),
    wins: winsOf(state),
    results: rounds.map(({ winner, by, flawless }) => ({ winner, by, flawless })),
    winner: state.winner,
    score: scoreOf(match),
    ladder: ladder && { rung: ladder.rung, order: [...ladder.order], offer: [...ladder.offer] },
    drill: drill && drillView(match, drill),
  };
}
