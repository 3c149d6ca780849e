/** The story's scenes as the running game shows them, with each act's choice. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LEANING_IDS, type ActId, type LeaningId } from '../../content/story.ts';
import { explain, say } from '../../text/lines.ts';
import { bonusList } from '../../text/names.ts';
import { JOURNEY } from '../../text/pages.ts';
import { ACTS, PROLOGUE } from '../../text/story.ts';
import { useGame } from '../desk.ts';
import { Button, Choice } from '../widgets/controls.tsx';
import { Window } from '../widgets/frames.tsx';
import { Cutscene } from './cutscene.tsx';

export function Prologue({ done }: { done(): void }): JSX.Element {
  const { hero } = useGame().view;
  return (
    <Cutscene id="prologue" title={say(PROLOGUE.title)} captions={PROLOGUE.shots} hero={hero} skip={done}>
      <Button look="main" press={done}>
        {say(JOURNEY.begin)}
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
        label={say(ACTS[act].title)}
        options={LEANING_IDS}
        chosen={leaning}
        name={(id) =>
          id && (
            <span class="option">
              <b>{say(ACTS[act].options[id])}</b> <small>{bonusList(tables.acts[act].boons[id])}</small>
            </span>
          )
        }
        choose={(id) => setLeaning(id)}
      />
      <small>{say(JOURNEY.noHurry)}</small>
      <Button look="main" off={!leaning} press={() => leaning && send({ type: 'choose', act, leaning })}>
        {say(JOURNEY.decide)}
      </Button>
    </>
  );
}

export function ActWindow({ act, close }: { act: ActId; close(): void }): JSX.Element {
  const { hero, story } = useGame().view;
  const { title, shots, options } = ACTS[act];
  const chosen = story.choices[act];
  return (
    <Window title={say(title)} close={close}>
      <Cutscene id={act} title={say(title)} captions={shots} hero={hero}>
        {!chosen && <Options act={act} />}
        <div role="status">
          {chosen && (
            <p>
              <b class="green">&gt; {say(options[chosen])}</b>
              <br />
              {explain(options[chosen])}
            </p>
          )}
        </div>
        {chosen && (
          <Button look="main" press={close}>
            {say(JOURNEY.done)}
          </Button>
        )}
      </Cutscene>
    </Window>
  );
}

/** Stays on the act that was waiting when it opened, so that the player reads what came of the choice. */
export function WaitingAct({ close }: { close(): void }): JSX.Element | null {
  const [act] = useState(useGame().view.story.waiting);
  return act && <ActWindow act={act} close={close} />;
}
