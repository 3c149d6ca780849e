/** A figure on the hero's sheet, which opens to show where it comes from. */
import type { JSX } from 'preact';
import type { FigureId } from '../../content/figures.ts';
import type { Source, View } from '../../protocol.ts';
import { FIGURES } from '../../text/heroes.ts';
import { explain, say } from '../../text/lines.ts';
import { figureValue, itemName, signed } from '../../text/names.ts';
import { HERO, SOURCES } from '../../text/pages.ts';
import { ACTS } from '../../text/story.ts';
import { TITLES } from '../../text/honours.ts';
import { POTIONS, SETS } from '../../text/town.ts';
import { useGame } from '../desk.ts';
import { Facts, Opener, Window, type Fact } from '../widgets/frames.tsx';

function sourceName(source: Source, { gear, figures }: View): string {
  switch (source.kind) {
    case 'figure':
      return `${say(FIGURES[source.figure])} ${figureValue(source.figure, figures[source.figure].value)}`;
    case 'item': {
      const item = gear.worn[source.slot];
      return item ? itemName(item) : '';
    }
    case 'boon':
      return say(ACTS[source.act].title);
    case 'set':
      return say(SETS[source.set]);
    case 'title':
      return say(TITLES[source.title]);
    case 'elixir':
      return say(POTIONS[source.potion]);
    default:
      return say(SOURCES[source.kind]);
  }
}

export function FigureButton({ figure }: { figure: FigureId }): JSX.Element {
  const { view } = useGame();
  const { value, parts } = view.figures[figure];
  const write = (amount: number): string => figureValue(figure, amount);
  const sources = (close: () => void): JSX.Element => (
    <Window title={say(FIGURES[figure])} close={close}>
      <p>{explain(FIGURES[figure])}</p>
      <Facts
        rows={[
          ...parts.map(({ source, amount }): Fact => [sourceName(source, view), signed(amount, write)]),
          [<b class="green">{say(HERO.total)}</b>, <b class="green">{write(value)}</b>],
        ]}
      />
    </Window>
  );
  return (
    <Opener look="row" window={sources}>
      <span class="grow dim">{say(FIGURES[figure])}</span> <b>{write(value)}</b>
    </Opener>
  );
}
