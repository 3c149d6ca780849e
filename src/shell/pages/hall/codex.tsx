import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { CodexEntry, CodexShelf } from '../../../kit/honours.ts';
import { Dialog } from '../../../kit/widgets/dialog.tsx';
import { commonText } from '../../../locales/generated/shell/common.ts';
import { hallText } from '../../../locales/generated/shell/hall.ts';
import { Likeness } from '../../../kit/widgets/likeness.tsx';
import { Section } from '../../ui/section.tsx';

function Specimen({ entry }: { entry: CodexEntry }): JSX.Element {
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  const name = entry.known ? entry.name : hallText().unknown;
  return (
    <li>
      <button onClick={() => setOpen(true)}>
        <Likeness {...entry} />
        <span class={entry.known ? '' : 'page-quiet'}>{name}</span>
      </button>
      {open && (
        <Dialog title={name} onCancel={close}>
          <Likeness {...entry} />
          <p>{entry.known ? entry.blurb : hallText().notMet}</p>
          {entry.known && entry.note && <p class="eyebrow">{entry.note}</p>}
          <button class="key back" onClick={close}>
            {commonText().done}
          </button>
        </Dialog>
      )}
    </li>
  );
}

export function Codex({ shelves }: { shelves: readonly CodexShelf[] }): JSX.Element {
  return (
    <>
      {shelves.map(({ name, entries }, place) => (
        <Section
          key={place}
          title={`${name} · ${entries.filter(({ known }) => known).length} / ${entries.length}`}
        >
          <ul class="hall-codex">
            {entries.map((entry) => (
              <Specimen key={entry.id} entry={entry} />
            ))}
          </ul>
        </Section>
      ))}
    </>
  );
}
