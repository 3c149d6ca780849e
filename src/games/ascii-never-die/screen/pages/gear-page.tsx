import type { JSX } from 'preact';
import { contentText } from '../../../../locales/generated/ascii-never-die/content.ts';
import { pagesText } from '../../../../locales/generated/ascii-never-die/pages.ts';
import { idsOf, isIdOf } from '../../../../sim/ids.ts';
import { figures, WEIGHT_IDS } from '../../content/figures.ts';
import { SLOT_IDS } from '../../content/items.ts';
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
    <Window title={pagesText().gear.weights} close={close}>
      <small>{pagesText().gear.weightsHint}</small>
      <div class="rows">
        {WEIGHT_IDS.map((weight) => (
          <Stepper
            label={isIdOf(figures, weight) ? contentText().figures[weight].name : pagesText().gear[weight]}
            value={view.gear.weights[weight]}
            range={[0, tables.carrying.topWeight, 1]}
            set={(value) => send({ type: 'weigh', weight, value })}
          />
        ))}
      </div>
      <Button
        press={() => WEIGHT_IDS.forEach((weight) => send({ type: 'weigh', weight, value: usual[weight] }))}
      >
        {pagesText().gear.reset}
      </Button>
    </Window>
  );
}

function Sets(): JSX.Element {
  const { view, tables } = useGame();
  const everySet = (close: () => void): JSX.Element => (
    <Window title={contentText().systems.sets.name} close={close}>
      {idsOf(tables.sets).map((set) => (
        <SetFacts set={set} />
      ))}
    </Window>
  );
  return (
    <Panel title={contentText().systems.sets.name}>
      <Primer system="sets" />
      {view.sets.map(({ id }) => (
        <SetFacts set={id} />
      ))}
      <Opener window={everySet}>{pagesText().trade.allSets}</Opener>
    </Panel>
  );
}

function Worn(): JSX.Element {
  const { gear, open } = useGame().view;
  const { inspected } = useDesk();
  return (
    <>
      <ul class="rows" aria-label={pagesText().gear.worn}>
        {SLOT_IDS.map((slot) => {
          const item = gear.worn[slot];
          return (
            <li key={slot}>
              <Button look="row" off={!item} press={() => (inspected.value = item)}>
                {item ? (
                  <ItemLabel item={item} note={slot === gear.heirloom && pagesText().gear.heirloom} />
                ) : (
                  pagesText().gear.emptySlot({ slot: contentText().slots[slot] })
                )}
                {item && (
                  <span class="score">
                    {Math.round(item.score)} <small>{pagesText().gear.score}</small>
                  </span>
                )}
              </Button>
            </li>
          );
        })}
      </ul>
      <Habit habit="equip" label={pagesText().gear.auto} hint={pagesText().gear.autoHint} />
      <Opener window={(close) => <Weights close={close} />}>{pagesText().gear.weights}</Opener>
      {open.includes('sets') && <Sets />}
    </>
  );
}

export function GearPage(): JSX.Element {
  return (
    <Parts
      tab="gear"
      parts={{
        worn: [pagesText().gear.worn, Worn],
        bag: [pagesText().gear.bag, Bag],
        stash: [contentText().systems.inventory.name, Stash, 'inventory'],
        potions: [contentText().systems.potions.name, Potions, 'potions'],
        smithy: [pagesText().trade.smithy, Smithy, 'enhancing'],
      }}
    />
  );
}
