import type { JSX } from 'preact';
import { idsOf, isIdOf } from '../../../../sim/ids.ts';
import { WEIGHT_IDS } from '../../content/figures.ts';
import { SLOT_IDS } from '../../content/items.ts';
import { FIGURES } from '../../text/heroes.ts';
import { SLOTS } from '../../text/items.ts';
import { say } from '../../text/lines.ts';
import { GEAR } from '../../text/pages.ts';
import { SYSTEMS, TRADE } from '../../text/town.ts';
import { useDesk, useGame } from '../desk.ts';
import { Bag, Stash } from '../town/inventory.tsx';
import { Potions } from '../town/potions.tsx';
import { Smithy } from '../town/smithy.tsx';
import { Button, Stepper } from '../widgets/controls.tsx';
import { Opener, Panel, Window } from '../widgets/frames.tsx';
import { Habit } from './habit.tsx';
import { ItemLabel, SetFacts } from './item-facts.tsx';
import { Parts, Primer } from './parts.tsx';

function Weights({ close }: { close(): void }): JSX.Element {
  const { view, tables, send } = useGame();
  const usual = tables.classes[view.hero.class].weights;
  return (
    <Window title={say(GEAR.weights)} close={close}>
      <small>{say(GEAR.weightsHint)}</small>
      <div class="rows">
        {WEIGHT_IDS.map((weight) => (
          <Stepper
            label={say(isIdOf(FIGURES, weight) ? FIGURES[weight] : GEAR[weight])}
            value={view.gear.weights[weight]}
            range={[0, tables.carrying.topWeight, 1]}
            set={(value) => send({ type: 'weigh', weight, value })}
          />
        ))}
      </div>
      <Button
        press={() => WEIGHT_IDS.forEach((weight) => send({ type: 'weigh', weight, value: usual[weight] }))}
      >
        {say(GEAR.reset)}
      </Button>
    </Window>
  );
}

function Sets(): JSX.Element {
  const { view, tables } = useGame();
  const everySet = (close: () => void): JSX.Element => (
    <Window title={say(SYSTEMS.sets)} close={close}>
      {idsOf(tables.sets).map((set) => (
        <SetFacts set={set} />
      ))}
    </Window>
  );
  return (
    <Panel title={say(SYSTEMS.sets)}>
      <Primer system="sets" />
      {view.sets.map(({ id }) => (
        <SetFacts set={id} />
      ))}
      <Opener window={everySet}>{say(TRADE.allSets)}</Opener>
    </Panel>
  );
}

function Worn(): JSX.Element {
  const { gear, open } = useGame().view;
  const { inspected } = useDesk();
  return (
    <>
      <ul class="rows" aria-label={say(GEAR.worn)}>
        {SLOT_IDS.map((slot) => {
          const item = gear.worn[slot];
          return (
            <li key={slot}>
              <Button look="row" off={!item} press={() => (inspected.value = item)}>
                {item ? (
                  <ItemLabel item={item} note={slot === gear.heirloom && say(GEAR.heirloom)} />
                ) : (
                  `${say(SLOTS[slot])}: ${say(GEAR.empty)}`
                )}
                {item && (
                  <span class="score">
                    {Math.round(item.score)} <small>{say(GEAR.score)}</small>
                  </span>
                )}
              </Button>
            </li>
          );
        })}
      </ul>
      <Habit habit="equip" label={GEAR.auto} hint={GEAR.autoHint} />
      <Opener window={(close) => <Weights close={close} />}>{say(GEAR.weights)}</Opener>
      {open.includes('sets') && <Sets />}
    </>
  );
}

export function GearPage(): JSX.Element {
  return (
    <Parts
      tab="gear"
      parts={{
        worn: [GEAR.worn, Worn],
        bag: [GEAR.bag, Bag],
        stash: [SYSTEMS.inventory, Stash, 'inventory'],
        potions: [SYSTEMS.potions, Potions, 'potions'],
        smithy: [TRADE.smithy, Smithy, 'enhancing'],
      }}
    />
  );
}
