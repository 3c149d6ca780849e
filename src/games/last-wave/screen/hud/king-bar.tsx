/** A boss's or a champion's HP, and what to do about it now. */
import type { JSX } from 'preact';
import { Bar } from '../../../../kit/widgets/toy-hud.tsx';
import { contentText } from '../../../../locales/generated/last-wave/content.ts';
import { screenText as text } from '../../../../locales/generated/last-wave/screen.ts';
import { isIdOf } from '../../../../sim/ids.ts';
import { Glyph } from './glyphs.tsx';
import type { HudParts } from './parts.ts';

export function KingBar({ readings, stage }: HudParts): JSX.Element | null {
  const king = readings.king.value;
  // While his name is up he stands in the gate, where the bar would hide him.
  if (!king || readings.title.value) return null;
  const { kind, phase, phases, armoured, wallAhead } = king;
  const { leaders } = text();
  const state = !armoured ? 'stunned' : wallAhead ? 'wallAhead' : 'armoured';
  const opening = stage.tables.enemies[kind].attack.kind === 'pounce' ? text().wallAhead : text().mirrorAhead;
  return (
    <div class={`wave-king ${state}`} style={{ '--phases': phases }}>
      <Bar class="hostile" share={king.share}>
        {contentText().enemies[kind].name} · {text().phase({ phase })}
      </Bar>
      <p role="status" class="toy-plaque">
        {armoured && <Glyph name="shield" />}
        {state === 'wallAhead' ? opening : isIdOf(leaders, kind) && leaders[kind][state]}
      </p>
    </div>
  );
}
