/** One choice of the start page: a row of buttons, and a word on the chosen one. */
import type { ComponentChildren, JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { kitText } from '../../locales/generated/kit.ts';
import './option-row.css';
import { InkedGlyph } from './toy-hud.tsx';

export const PADLOCK = ['#ffd23e', 'M5 11H7V8a5 5 0 0 1 10 0V11H19V21H5ZM9.5 11H14.5V8a2.5 2.5 0 0 0 -5 0Z'];

export interface Option<Id> {
  id: Id;
  name: string;
  face?: ComponentChildren;
  /** Heads its blurb, in place of its name. */
  caption?: string;
  blurb?: ComponentChildren;
  /** What would unlock it, while it is locked. */
  lock?: ComponentChildren;
}

interface RowProps<Id> {
  name: string;
  /** A class that lays its buttons out. */
  layout?: string;
  options: Option<Id>[];
  value: Id;
  choose(id: Id): void;
}

/** A locked option can be pressed, and answers with how to unlock it. */
export function Row<Id>({ name, layout = '', options, value, choose }: RowProps<Id>): JSX.Element {
  const heading = useId();
  const [asked, setAsked] = useState<Id | undefined>(undefined);
  const told = options.find(({ id, lock }) => lock && id === asked) ?? options.find(({ id }) => id === value);
  const words = told?.lock || told?.blurb;
  return (
    <section class={`option-row ${layout}`}>
      <h2 id={heading} class="eyebrow">
        {name}
      </h2>
      <div role="group" aria-labelledby={heading}>
        {options.map((option) => (
          <button
            key={option.name}
            class={option.lock ? 'locked' : ''}
            aria-label={option.lock ? `${option.name}, ${kitText().locked}` : option.name}
            aria-pressed={option.id === value}
            onClick={() => {
              setAsked(option.id);
              if (!option.lock) choose(option.id);
            }}
          >
            {option.face ?? option.name}
            {option.lock && <InkedGlyph drawing={PADLOCK} />}
          </button>
        ))}
      </div>
      <p aria-live="polite">
        <b>{(!told?.lock && told?.caption) || told?.name}</b>
        {words && [' · ', words]}
      </p>
    </section>
  );
}
