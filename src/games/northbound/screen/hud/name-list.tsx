import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { screenText as text } from '../../../../locales/generated/northbound/screen.ts';
import { itemAt } from '../../../../sim/ids.ts';
import { colourOf } from '../field/heroes.ts';
import { stacked } from './name-tags.ts';
import type { HudParts } from './parts.ts';

/** The tags move in every frame, so they are placed without being rendered again. */
export function NameTags({ readings, stage, names }: HudParts): JSX.Element {
  const list = useRef<HTMLDivElement>(null);
  const players = readings.players.value;
  const tagOf = (seat: number): string => {
    const name = names.given.value[seat];
    const { player, isRaising } = itemAt(players, seat);
    if (isRaising !== null && seat !== stage.seat)
      return text()[isRaising ? 'raising' : 'raise']({ name: names.of(seat) });
    if (player === 'bot') return name ? `${name} · ${text().bot}` : text().bot;
    return name || seat !== stage.seat ? names.of(seat) : text().you;
  };
  const tags = players.length > 1 ? players.map((_, seat) => tagOf(seat)) : [];
  useLayoutEffect(() =>
    readings.namePins.subscribe((pins) => {
      stacked(pins, tags).forEach((pin, seat) => {
        const tag = list.current?.children[seat];
        if (!(tag instanceof HTMLElement)) return;
        tag.style.display = pin ? 'block' : '';
        if (pin) tag.style.transform = `translate(${pin.x}px, ${pin.y}px)`;
      });
    }),
  );
  return (
    <div ref={list} aria-hidden="true">
      {tags.map((tag, seat) => (
        <b key={seat} class="north-name toy-inked" style={{ color: colourOf(stage.setup, seat) }}>
          {tag}
        </b>
      ))}
    </div>
  );
}
