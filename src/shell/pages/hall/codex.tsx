import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { CodexEntry, CodexShelf } from '../../../kit/honours.ts';
import { Dialog } from '../../../kit/widgets/dialog.tsx';
import { commonText } from '../../../locales/generated/shell/common.ts';
import { hallText } from '../../../locales/generated/shell/hall.ts';
import { Section } from '../../ui/section.tsx';

const SHARPEST = 2;

/** Painted when it comes into sight, since a figure can take a few frames' time. */
function Likeness({ entry }: { entry: CodexEntry }): JSX.Element {
  const element = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const canvas = element.current;
    if (!canvas) return undefined;
    const paint = (): void => {
      const [side, context] = [canvas.clientWidth, canvas.getContext('2d')];
      if (!context || side === 0) return;
      canvas.width = canvas.height = Math.round(side * Math.min(SHARPEST, devicePixelRatio));
      context.scale(canvas.width / side, canvas.width / side);
      entry.picture(context, side, side);
    };
    const observer = new IntersectionObserver((sightings) => {
      if (!sightings.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      setTimeout(paint);
    });
    observer.observe(canvas);
    return () => observer.disconnect();
  }, [entry.id]);
  return (
    <span class={entry.known ? 'hall-likeness' : 'hall-likeness unknown'}>
      <canvas ref={element} aria-hidden="true" />
    </span>
  );
}

function Specimen({ entry }: { entry: CodexEntry }): JSX.Element {
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  const name = entry.known ? entry.name : hallText().unknown;
  return (
    <li>
      <button onClick={() => setOpen(true)}>
        <Likeness entry={entry} />
        <span class={entry.known ? '' : 'page-quiet'}>{name}</span>
      </button>
      {open && (
        <Dialog title={name} onCancel={close}>
          <Likeness entry={entry} />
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
      {shelves.map(({ name, entries }) => (
        <Section
          key={name}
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
