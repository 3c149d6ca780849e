/** Plays a scene of the story, shot by shot, at the reader's pace. */
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { pagesText } from '../../../../locales/generated/ascii-never-die/pages.ts';
import { fill, type Fillable } from '../../../../locales/message.ts';
import { itemAt } from '../../../../sim/ids.ts';
import type { HeroView } from '../../protocol.ts';
import { outfitOf } from '../art/cast.ts';
import { LANDS } from '../art/lands.ts';
import { backdrop } from '../scene/pieces.ts';
import { extraActor, foeActor, heroActor, idlePose } from '../scene/players.ts';
import { Theatre } from '../scene/theatre.tsx';
import { useBeat } from '../scene/use-beat.ts';
import { Button } from '../widgets/controls.tsx';
import { SHOTS } from './shots.ts';
import './cutscene.css';

/** The machine in the basement fills the picture, so that its screen can be read. */
const CLOSE_UP = { columns: 54, rows: 33 };

interface CutsceneProps {
  id: keyof typeof SHOTS;
  title: string;
  captions: readonly Fillable<{ hero: string }>[];
  hero: Pick<HeroView, 'name' | 'race' | 'class'>;
  /** Takes the place of the Next button at the last shot. */
  children?: ComponentChildren;
  skip?(): void;
}

function Picture({ id, title, hero, index }: CutsceneProps & { index: number }): JSX.Element {
  const beat = useBeat();
  const { place, subject, pose = idlePose(beat) } = itemAt(SHOTS[id], index);
  return (
    <Theatre
      label={title}
      rows={typeof subject === 'string' ? 46 : place ? 36 : CLOSE_UP.rows}
      columns={place ? undefined : CLOSE_UP.columns}
      scene={[
        place && backdrop({ place, land: LANDS[place], beat }),
        typeof subject === 'string'
          ? foeActor({ foe: subject, beat })
          : extraActor({ name: `${id}${index}`, extra: subject, beat, column: pose ? 15 : 0 }),
        pose && heroActor({ outfit: outfitOf(hero), pose }),
      ]}
    />
  );
}

export function Cutscene(props: CutsceneProps): JSX.Element {
  const { captions, hero, children, skip } = props;
  const [index, setIndex] = useState(0);
  const caption = useRef<HTMLParagraphElement>(null);
  const last = index === captions.length - 1;
  // The Next button has just gone from under the focus.
  useLayoutEffect(() => {
    if (last) caption.current?.focus();
  }, [last]);
  return (
    <div class="cutscene">
      <Picture {...props} index={index} />
      <p ref={caption} aria-live="polite" tabIndex={-1}>
        <span key={index}>{fill(itemAt(captions, index), { hero: hero.name })}</span>
      </p>
      {last ? (
        children
      ) : (
        <div class="actions">
          {skip && <Button press={skip}>{pagesText().journey.skip}</Button>}
          <Button look="main" press={() => setIndex(index + 1)}>
            {pagesText().journey.next}
          </Button>
        </div>
      )}
    </div>
  );
}
