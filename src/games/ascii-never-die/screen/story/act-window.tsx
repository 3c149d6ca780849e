/** The story's scenes as the running game shows them, with each act's choice. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { pagesText } from '../../../../locales/generated/ascii-never-die/pages.ts';
import { storyText } from '../../../../locales/generated/ascii-never-die/story.ts';
import { LEANING_IDS, type ActId, type LeaningId } from '../../content/story.ts';
import { bonusList } from '../../text/names.ts';
import { useGame } from '../desk.ts';
import { Button, Choice } from '../widgets/controls.tsx';
import { Window } from '../widgets/frames.tsx';
import { Cutscene } from './cutscene.tsx';

export function Prologue({ done }: { done(): void }): JSX.Element {
  const { hero } = useGame().view;
  return (
    <Cutscene
      id="prologue"
      title={storyText().prologue.title}
      captions={storyText().prologue.shots}
      hero={hero}
      skip={done}
    >
      <Button look="main" press={done}>
        {pagesText().journey.begin}
      </Button>
    </Cutscene>
  );
}

/** Takes two taps: the options appear where Next was, and a choice cannot be taken back. */
function Options({ act }: { act: ActId }): JSX.Element {
  const { tables, send } = useGame();
  const [leaning, setLeaning] = useState<LeaningId | null>(null);
  return (
    <>
      <Choice
        label={storyText().acts[act].title}
        options={LEANING_IDS}
        chosen={leaning}
        name={(id) =>
          id && (
            <span class="option">
              <b>{storyText().acts[act].options[id].name}</b>{' '}
              <small>{bonusList(tables.acts[act].boons[id])}</small>
            </span>
          )
        }
        choose={(id) => setLeaning(id)}
      />
      <small>{pagesText().journey.noHurry}</small>
      <Button look="main" off={!leaning} press={() => leaning && send({ type: 'choose', act, leaning })}>
        {pagesText().journey.decide}
      </Button>
    </>
  );
}

interface ActProps {
  act: ActId;
  close(): void;
  /** Leads on to another act, in place of closing. */
  next?: (() => void) | null;
}

export function ActWindow({ act, close, next }: ActProps): JSX.Element {
  const { hero, story } = useGame().view;
  const { title, shots, options } = storyText().acts[act];
  const chosen = story.choices[act];
  return (
    <Window title={title} close={close}>
      <Cutscene id={act} title={title} captions={shots} hero={hero}>
        {!chosen && <Options act={act} />}
        <div role="status">
          {chosen && (
            <p>
              <b class="green">&gt; {options[chosen].name}</b>
              <br />
              {options[chosen].about}
            </p>
          )}
        </div>
        {chosen && (
          <Button look="main" press={next ?? close}>
            {next && story.waiting ? storyText().acts[story.waiting].title : pagesText().journey.done}
            {next && ' »'}
          </Button>
        )}
      </Cutscene>
    </Window>
  );
}

/** Stays on an act until the player has read what came of the choice, and then offers the next that waits. */
export function WaitingAct({ close }: { close(): void }): JSX.Element | null {
  const { waiting } = useGame().view.story;
  const [act, setAct] = useState(waiting);
  return act && <ActWindow key={act} act={act} close={close} next={waiting && (() => setAct(waiting))} />;
}
