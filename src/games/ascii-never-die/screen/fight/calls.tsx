/** What waits for the player, over the top of the scene: the most pressing thing only. */
import type { JSX } from 'preact';
import { skipAllLabel } from '../../../../kit/hints.ts';
import { commonText } from '../../../../locales/generated/ascii-never-die/common.ts';
import { contentText } from '../../../../locales/generated/ascii-never-die/content.ts';
import { foesText } from '../../../../locales/generated/ascii-never-die/foes.ts';
import { storyText } from '../../../../locales/generated/ascii-never-die/story.ts';
import { fill } from '../../../../locales/message.ts';
import { isIdOf } from '../../../../sim/ids.ts';
import { FINAL_BOSS } from '../../content/story.ts';
import { LAST_SPLIT } from '../../content/systems.ts';
import { describeSystem } from '../../text/descriptions.ts';
import { questName } from '../../text/names.ts';
import { useDesk, useGame } from '../desk.ts';
import { PLACES, type HintId } from '../places.ts';
import { deadlineWords } from '../reboot/this-life.tsx';
import { Button } from '../widgets/controls.tsx';

function Tip({ hint }: { hint: HintId }): JSX.Element {
  const desk = useDesk();
  const { hints, opened } = commonText();
  const words = isIdOf(hints, hint)
    ? fill(hints[hint], { hero: desk.view.value.hero.name })
    : opened({ system: contentText().systems[hint].name, about: describeSystem(hint) });
  return (
    <div class="tip" role="status">
      <button class="grow" onClick={() => desk.goTo(...PLACES[hint])}>
        {words}
      </button>
      <Button look="bare" press={desk.skipHints}>
        {skipAllLabel()}
      </Button>
    </div>
  );
}

export function Calls(): JSX.Element | null {
  const { view, tables, send } = useGame();
  const desk = useDesk();
  const { waiting, finale } = view.story;
  if (view.task.id === 'dead' && tables.life.lastLife) return null;
  if (view.task.id === 'dead')
    return (
      <div class="actions">
        <Button look="main" press={() => send({ type: 'resurrect' })}>
          {commonText().resurrect}
        </Button>
        <Button press={() => (desk.report.value = 'death')}>{commonText().why}</Button>
      </div>
    );
  // A boss fills the picture to its top.
  if (view.foe?.rank === 'boss') return null;
  if (waiting)
    return (
      <Button press={() => (desk.report.value = 'story')}>
        <span>
          <small>{storyText().acts[waiting].title}</small> {commonText().storyWaits} »
        </span>
      </Button>
    );
  if (finale === 'ready')
    return (
      <Button look="main" press={() => send({ type: 'challenge', boss: FINAL_BOSS })}>
        {commonText().finale}
      </Button>
    );
  if (desk.hint.value) return <Tip hint={desk.hint.value} />;
  if (view.event) return <Button press={() => desk.goTo('quests')}>{commonText().eventWaits} »</Button>;
  if (view.deadlineInSeconds) return <p class="goal">[ ] {deadlineWords(view.deadlineInSeconds)}</p>;
  if (desk.racing)
    return <p class="goal">[ ] {contentText().quests.boss({ foe: foesText()[LAST_SPLIT].name })}</p>;
  const goal = view.quests.active.find(({ kind }) => kind === 'main');
  return goal ? <p class="goal">[ ] {questName(goal)}</p> : null;
}
