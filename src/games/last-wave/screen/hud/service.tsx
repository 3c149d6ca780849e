/** A button that spends gold. */
import type { ComponentChildren, JSX } from 'preact';
import { screenText as text } from '../../../../locales/generated/last-wave/screen.ts';
import { Glyph } from './glyphs.tsx';

interface Priced {
  price: number | null;
  usable: boolean;
  onPress(): void;
}

export function Service(props: Priced & { chosen?: boolean; children: ComponentChildren }): JSX.Element {
  const { price, usable, chosen, onPress, children } = props;
  return (
    <button class={`key ${chosen ? 'on' : ''}`} disabled={!usable} aria-pressed={chosen} onClick={onPress}>
      <span>{children}</span>
      {price !== null && (
        <small>
          <Glyph name="coin" label={text().gold} />
          {price}
        </small>
      )}
    </button>
  );
}

export function Healing({
  hp,
  health,
  ...priced
}: Priced & { hp: number; health: { hp: number; most: number } }): JSX.Element {
  const unneeded = health.hp >= health.most ? text().fullHealth : text().heal;
  return (
    <Service {...priced}>
      <Glyph name="heart" label={priced.price === null ? undefined : text().heal} />
      {priced.price === null ? unneeded : text().healBy({ hp: Math.round(hp) })}
    </Service>
  );
}
