import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isIdOf } from '../../../../sim/ids.ts';
import { WEIGHT_IDS } from '../../content/figures.ts';
import { SLOT_IDS } from '../../content/items.ts';
import type { ItemView } from '../../protocol.ts';
import { FIGURES } from '../../text/heroes.ts';
import { SLOTS } from '../../text/items.ts';
import { say } from '../../text/lines.ts';
import { GEAR } from '../../text/pages.ts';
import { useGame } from '../desk.ts';
import { Button, Choice, Stepper } from '../widgets/controls.tsx';
import { Bar, Opener, Panel, Window } from '../widgets/frames.tsx';
import { Habit } from './habit.tsx';
import { Change, ItemLabel, ItemWindow } from './item-window.tsx';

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

function Worn({ open }: { open(item: ItemView): void }): JSX.Element {
  const { worn, heirloom } = useGame().view.gear;
  return (
    <>
      <ul class="rows" aria-label={say(GEAR.worn)}>
        {SLOT_IDS.map((slot) => {
          const item = worn[slot];
          return (
            <li key={slot}>
              <Button look="row" off={!item} press={() => item && open(item)}>
                {item ? (
                  <ItemLabel item={item} note={slot === heirloom && say(GEAR.heirloom)} />
                ) : (
                  `${say(SLOTS[slot])}: ${say(GEAR.empty)}`
                )}
                {item && <span class="dim">{Math.round(item.score)}</span>}
              </Button>
            </li>
          );
        })}
      </ul>
      <Panel title={say(GEAR.auto)}>
        <Habit habit="equip" label={GEAR.auto} hint={GEAR.autoHint} />
        <Opener window={(close) => <Weights close={close} />}>{say(GEAR.weights)}</Opener>
      </Panel>
    </>
  );
}

function Bag({ open }: { open(item: ItemView): void }): JSX.Element {
  const { gear, figures } = useGame().view;
  return (
    <>
      <Bar
        label={say(GEAR.weight)}
        tone="amber"
        share={gear.weight / figures.load.value}
        reading={`${gear.weight}/${figures.load.value}`}
      />
      {gear.bag.length === 0 && <p class="dim">{say(GEAR.emptyBag)}</p>}
      <ul class="rows" aria-label={say(GEAR.bag)}>
        {gear.bag.map((item) => (
          <li key={item.id}>
            <Button look="row" press={() => open(item)}>
              <ItemLabel item={item} />
              <Change amount={Math.round(item.scoreChange)} />
            </Button>
          </li>
        ))}
      </ul>
    </>
  );
}

const PARTS = { worn: Worn, bag: Bag };

export function GearPage(): JSX.Element {
  const [part, setPart] = useState<keyof typeof PARTS>('worn');
  const [opened, setOpened] = useState<ItemView | null>(null);
  const Part = PARTS[part];
  return (
    <>
      <Choice
        label={say(GEAR.parts)}
        options={['worn', 'bag'] as const}
        chosen={part}
        name={(id) => say(GEAR[id])}
        choose={(id) => setPart(id)}
      />
      <Part open={setOpened} />
      {opened && <ItemWindow item={opened} close={() => setOpened(null)} />}
    </>
  );
}
