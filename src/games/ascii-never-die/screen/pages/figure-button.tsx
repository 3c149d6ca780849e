/** A figure on the hero's sheet, which opens to show where it comes from. */
import type { JSX } from 'preact';
import { contentText } from '../../../../locales/generated/ascii-never-die/content.ts';
import { honoursText } from '../../../../locales/generated/ascii-never-die/honours.ts';
import { pagesText } from '../../../../locales/generated/ascii-never-die/pages.ts';
import { rebootText } from '../../../../locales/generated/ascii-never-die/reboot.ts';
import { storyText } from '../../../../locales/generated/ascii-never-die/story.ts';
import type { FigureId } from '../../content/figures.ts';
import type { Source, View } from '../../protocol.ts';
import { describeFigure } from '../../text/descriptions.ts';
import { figureValue, itemName, namedFigure, signed } from '../../text/names.ts';
import { useGame } from '../desk.ts';
import { Facts, Opener, Window, type Fact } from '../widgets/frames.tsx';

function sourceName(source: Source, { gear, figures }: View): string {
  switch (source.kind) {
    case 'figure':
      return namedFigure(source.figure, figureValue(source.figure, figures[source.figure].value));
    case 'item': {
      const item = gear.worn[source.slot];
      return item ? itemName(item) : '';
    }
    case 'boon':
      return storyText().acts[source.act].title;
    case 'set':
      return contentText().sets[source.set];
    case 'title':
      return honoursText().titles[source.title];
    case 'elixir':
      return contentText().potions[source.potion];
    case 'node':
      return rebootText().nodes[source.node].name;
    case 'minor':
      return contentText().classes[source.class].name;
    case 'kernel':
      return rebootText().kernels[source.kernel].name;
    case 'prize':
      return rebootText().kernels[source.kernel].prize;
    case 'patch':
      return rebootText().patches[source.patch];
    default:
      return pagesText().sources[source.kind];
  }
}

export function FigureButton({ figure }: { figure: FigureId }): JSX.Element {
  const { view, tables } = useGame();
  const { value, parts } = view.figures[figure];
  const write = (amount: number): string => figureValue(figure, amount);
  const sources = (close: () => void): JSX.Element => (
    <Window title={contentText().figures[figure].name} close={close}>
      <p>{describeFigure(figure, tables)}</p>
      <Facts
        rows={[
          ...parts.map(({ source, amount }): Fact => [sourceName(source, view), signed(amount, write)]),
          [<b class="green">{pagesText().hero.total}</b>, <b class="green">{write(value)}</b>],
        ]}
      />
    </Window>
  );
  return (
    <Opener look="row" window={sources}>
      <span class="grow dim">{contentText().figures[figure].name}</span> <b>{write(value)}</b>
    </Opener>
  );
}
