/** The tutorial's present lesson, or in a real match a tip. */
import type { JSX } from 'preact';
import { Tip } from '../../../../kit/widgets/tip.tsx';
import { coachingText } from '../../../../locales/generated/northbound/coaching.ts';
import { about } from '../../about.ts';
import { LESSON_IDS, type LessonId } from '../../content/lessons.ts';
import { wordsOf } from './coach.ts';
import type { HudParts } from './parts.ts';

export function Coaching({ readings, coach, stage }: HudParts): JSX.Element | null {
  const lesson = readings.lesson.value;
  const topic = lesson === 'raid' && readings.isRazed.value ? 'razed' : (lesson ?? coach.hint.value);
  if (!topic || readings.phase.value !== 'playing') return null;
  const step = lesson && `${LESSON_IDS.indexOf(lesson) + 1}/${LESSON_IDS.length}`;
  return (
    <Tip
      key={topic}
      class={`toy-tip toy-plaque about-${topic} ${lesson ? 'lesson' : ''}`}
      title={step}
      words={wordsOf(topic)}
      skip={lesson ? undefined : coach.skip}
    >
      {lesson && <i style={{ '--full': LESSON_IDS.indexOf(lesson) / LESSON_IDS.length }} />}
      {lesson && (
        <a href={`#/${about.id}${stage.watching ? '' : `/play?mode=${about.featured ?? about.modes[0].id}`}`}>
          {coachingText().skip}
        </a>
      )}
    </Tip>
  );
}

/** The parts of the HUD that the tutorial has not come to yet, as classes that hide them. */
export function untaught(lesson: LessonId | undefined): string {
  const later = LESSON_IDS.slice(lesson ? LESSON_IDS.indexOf(lesson) + 1 : LESSON_IDS.length);
  return later.map((id) => `before-${id}`).join(' ');
}
