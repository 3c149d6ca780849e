/** The Drill's lessons, and the trainer who sets each one up. */
import { itemAt } from '../../../sim/ids.ts';
import { LESSON_IDS, type LessonId } from '../content/lessons.ts';
import type { Tables } from '../content/tables.ts';
import { gapBetween } from '../protocol-floor.ts';
import { ticksOf, type Kit } from '../protocol-kit.ts';
import { isFree } from '../protocol-view.ts';
import { steer, type Setup } from '../protocol.ts';
import { kitFor, lastingTicks, note } from './fighters.ts';
import { takeInput } from './hands.ts';
import { endMatch } from './phases.ts';
import type { Drill, Match } from './state.ts';

export function newDrill(tables: Tables, { view }: Setup, kit: Kit): Drill {
  const has = { duel: view === 'duel', parry: kit.parryTicks > 0 };
  const lessons = LESSON_IDS.filter((id) => {
    const { needs } = tables.lessons[id];
    return needs === null || has[needs];
  });
  return { lessons, place: 0, before: 0, done: 0, pauseTicks: 0, restTicks: 0 };
}

export const lessonOf = ({ lessons, place }: Drill): LessonId => itemAt(lessons, place);

/** The trainer comes close before each blow, so that every fighter's answer reaches. */
export function train(match: Match, drill: Drill): void {
  const { state, tables } = match;
  const [pupil, trainer] = state.fighters;
  const hands = state.hands[1];
  const habit = drill.pauseTicks > 0 ? 'stands' : tables.lessons[lessonOf(drill)].trainer;
  const strikes = habit === 'light' || habit === 'slow';
  const isFar = gapBetween(pupil, trainer) > tables.drill.strikeMetres;
  takeInput(match, hands, steer(strikes && isFar ? 1 : 0));
  takeInput(match, hands, { type: 'guard', held: habit === 'guards' });
  trainer.timers.cooldown = trainer.timers.parry = 0;
  if (!strikes || !isFree(trainer.action.id)) drill.restTicks = ticksOf(tables.drill.trainerRestSeconds);
  else if (drill.restTicks > 0) drill.restTicks--;
  else if (!isFar) takeInput(match, hands, { type: 'press', button: habit === 'light' ? 'light' : 'own' });
}

export function nextLesson(match: Match, drill: Drill): void {
  const { state, tables } = match;
  if (drill.place + 1 === drill.lessons.length) return endMatch(match, 0);
  drill.place++;
  drill.done = drill.pauseTicks = 0;
  drill.before = state.tallies[0].deeds[tables.lessons[lessonOf(drill)].deed];
  for (const fighter of state.fighters) {
    fighter.hp = kitFor(match, fighter).mostHp;
    fighter.stamina = tables.stamina.most;
    fighter.timers.cooldown = 0;
  }
  match.emit({ type: 'lesson-began', lesson: lessonOf(drill) });
}

export function teach(match: Match, drill: Drill): void {
  const { state, tables } = match;
  const [pupil, trainer] = state.fighters;
  const { deeds } = state.tallies[0];
  const lesson = lessonOf(drill);
  if (state.phaseTick === 0 && drill.place === 0) match.emit({ type: 'lesson-began', lesson });
  if (drill.pauseTicks > 0) return --drill.pauseTicks === 0 ? nextLesson(match, drill) : undefined;
  if (deeds.approaches === 0 && gapBetween(pupil, trainer) <= tables.drill.nearMetres)
    note(match, pupil, 'approaches');
  const { deed, times } = tables.lessons[lesson];
  const done = Math.max(0, deeds[deed] - drill.before);
  if (done === drill.done) return;
  drill.done = done;
  if (done >= times) drill.pauseTicks = lastingTicks(tables.drill.pauseSeconds);
  match.emit({ type: done >= times ? 'lesson-done' : 'lesson-advanced', lesson });
}
