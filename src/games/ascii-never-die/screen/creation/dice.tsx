/** The new hero's rolled stats, with reroll and undo. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { contentText } from '../../../../locales/generated/ascii-never-die/content.ts';
import { pagesText } from '../../../../locales/generated/ascii-never-die/pages.ts';
import { STAT_IDS } from '../../content/figures.ts';
import { classes, races, ROLL, rollStats } from '../../content/heroes.ts';
import type { Rolls } from '../../protocol.ts';
import { signed } from '../../text/names.ts';
import { Button } from '../widgets/controls.tsx';
import { Bar, Panel } from '../widgets/frames.tsx';
import { freshDice, type Editing } from './draft.ts';

export function Dice({ draft, edit }: Editing): JSX.Element {
  const [earlier, setEarlier] = useState<Rolls[]>([]);
  const reroll = (): void => {
    setEarlier([...earlier, draft.rolls]);
    edit({ rolls: rollStats(freshDice()) });
  };
  const undo = (): void => {
    edit({ rolls: earlier.at(-1) ?? draft.rolls });
    setEarlier(earlier.slice(0, -1));
  };
  return (
    <Panel title={pagesText().creation.rolls(ROLL)} class="dice">
      <div class="bars">
        {STAT_IDS.map((stat) => {
          const born = (races[draft.race].stats[stat] ?? 0) + (classes[draft.class].stats[stat] ?? 0);
          const reading = `${draft.rolls[stat]} ${born ? signed(born) : '  '}`;
          return (
            <Bar
              label={contentText().figures[stat].name}
              tone="green"
              share={draft.rolls[stat] / (ROLL.dice * ROLL.sides)}
              reading={reading}
            />
          );
        })}
      </div>
      <div class="spread">
        <output class="grow amber">
          {pagesText().creation.total({ n: STAT_IDS.reduce((sum, stat) => sum + draft.rolls[stat], 0) })}
        </output>
        <Button off={earlier.length === 0} press={undo}>
          {pagesText().creation.undo}
        </Button>
        <Button press={reroll}>{pagesText().creation.reroll}</Button>
      </div>
    </Panel>
  );
}
