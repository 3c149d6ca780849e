/** The Stack: the stretch that is next, its keeper, the way in and out, and the patches. */
import type { JSX } from 'preact';
import { commonText } from '../../../../locales/generated/ascii-never-die/common.ts';
import { contentText } from '../../../../locales/generated/ascii-never-die/content.ts';
import { daemonsText } from '../../../../locales/generated/ascii-never-die/daemons.ts';
import { foesText } from '../../../../locales/generated/ascii-never-die/foes.ts';
import { livesText } from '../../../../locales/generated/ascii-never-die/lives.ts';
import { pagesText } from '../../../../locales/generated/ascii-never-die/pages.ts';
import { UNIQUE_IDS } from '../../content/tables.ts';
import type { View } from '../../protocol.ts';
import { money } from '../../text/names.ts';
import { THE_STACK } from '../art/lands.ts';
import { useGame } from '../desk.ts';
import { Primer } from '../pages/parts.tsx';
import { OddsLine } from '../pages/region-window.tsx';
import { backdrop } from '../scene/pieces.ts';
import { foeActor } from '../scene/players.ts';
import { Theatre } from '../scene/theatre.tsx';
import { Button } from '../widgets/controls.tsx';
import { Panel } from '../widgets/frames.tsx';
import { Patches } from './patches.tsx';
import { Trace } from './trace.tsx';

function hindranceOf({ stack, delve, task, hero }: View): string | false {
  const words = livesText().stack;
  if (task.id === 'dead') return words.dead;
  if (delve) return words.delving;
  return hero.gold < stack.toll && words.poor({ gold: money(stack.toll - hero.gold) });
}

function Gate(): JSX.Element {
  const { view, send } = useGame();
  const { descent, toll, canDescend, fromDepth, unwound } = view.stack;
  const words = livesText().stack;
  const bound = view.errand?.to === 'stack';
  const going = descent ? !descent.leaving : bound;
  const [deed, note] = descent
    ? descent.leaving
      ? [words.stay, words.leaving]
      : [words.leave, words.descending]
    : bound
      ? [words.turnBack, words.bound]
      : [words.descend({ depth: fromDepth, gold: money(toll) }), hindranceOf(view)];
  const last =
    unwound &&
    (unwound.foe
      ? words.unwound({ depth: unwound.depth, foe: foesText()[unwound.foe].name })
      : words.left({ depth: unwound.depth }));
  return (
    <>
      <Button
        {...(!going && { look: 'main' })}
        off={!descent && !bound && !canDescend}
        press={() => send({ type: 'descend', going: !going })}
      >
        {deed}
      </Button>
      <p class="dim" role="status">
        {note || last}
      </p>
    </>
  );
}

function Checkpoint(): JSX.Element {
  const { view, tables } = useGame();
  const { depth, keeper, level, forecast } = view.stack.checkpoint;
  const words = livesText().stack;
  const { name } = foesText()[keeper];
  const unique = UNIQUE_IDS.find((id) => tables.uniques[id].depth === depth);
  return (
    <Panel title={words.checkpoint({ depth })}>
      <div class="postcard low">
        <Theatre
          label={name}
          rows={35}
          scene={[
            backdrop({ place: 'descent', land: THE_STACK, beat: 0 }),
            foeActor({ foe: keeper, rank: 'keeper', beat: view.seconds * 2, column: 0 }),
          ]}
        />
      </div>
      <p>
        <span class="tag red">{pagesText().delving.keeper}</span> {commonText().levelled({ name, n: level })}
        <OddsLine forecast={forecast} />
      </p>
      <p class="amber">
        {unique ? words.chestAndUnique({ unique: daemonsText().uniques[unique].name }) : words.chest}
      </p>
    </Panel>
  );
}

export function StackPage(): JSX.Element {
  const { view, tables } = useGame();
  const words = livesText().stack;
  return (
    <>
      <Primer system="stack" />
      <Panel title={words.record({ stack: contentText().systems.stack.name, n: view.stack.record })}>
        <Trace />
        <Gate />
        <small>{words.terms(tables.stack)}</small>
      </Panel>
      <Checkpoint />
      <Patches />
    </>
  );
}
