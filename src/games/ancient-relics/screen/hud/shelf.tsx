/** The lists of things with their pictures, which the guide and the results are made of. */
import type { JSX } from 'preact';
import { Entry } from '../../../../kit/widgets/entry.tsx';
import { hudText as text } from '../../../../locales/generated/ancient-relics/hud.ts';
import type { CharmId } from '../../content/charms.ts';
import { charmWords } from '../../text/content.ts';
import './guide.css';
import { CharmEmblem } from './pictures.tsx';

/** Nothing, for no entries. */
export function Shelf({ title, children }: { title: string; children: JSX.Element[] }): JSX.Element | null {
  if (children.length === 0) return null;
  return (
    <section class="relic-shelf">
      <h3 class="eyebrow">{title}</h3>
      <ul>{children}</ul>
    </section>
  );
}

export function CharmShelf({ charms }: { charms: readonly CharmId[] }): JSX.Element {
  return (
    <Shelf title={text().charms}>
      {charms.map((id) => (
        <Entry key={id} picture={<CharmEmblem id={id} />} name={charmWords(id).name}>
          {charmWords(id).blurb}
        </Entry>
      ))}
    </Shelf>
  );
}
