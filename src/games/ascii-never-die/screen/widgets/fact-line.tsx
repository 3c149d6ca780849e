import type { JSX } from 'preact';
import { contentText } from '../../../../locales/generated/ascii-never-die/content.ts';
import { Words } from './frames.tsx';

/** Short facts, without those that are absent: "Head · Rare · Lv 12". A line breaks between two, and not within one. */
export function FactLine({ facts }: { facts: readonly (string | false | null | undefined)[] }): JSX.Element {
  const present = facts.flatMap((fact) => fact || []);
  // The mark between two facts stays with the first.
  const words = present.flatMap((earlier, place) =>
    place === present.length - 1
      ? { text: earlier, tone: 'whole' }
      : [{ text: contentText().names.facts({ earlier, next: '' }).trimEnd(), tone: 'whole' }, { text: ' ' }],
  );
  return <Words words={words} />;
}
