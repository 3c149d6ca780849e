/** The figures that are always on the screen: HP, level, the clock and gold. */
import type { JSX } from 'preact';
import { formatClock, formatNumber } from '../../../../kit/i18n.ts';
import { Bar, PauseButton } from '../../../../kit/widgets/toy-hud.tsx';
import { screenText as text } from '../../../../locales/generated/last-wave/screen.ts';
import { tourText } from '../../../../locales/generated/last-wave/tour.ts';
import { WAVE_IDS } from '../../content/tables.ts';
import { LOW_HEALTH } from '../field/hero.ts';
import { Glyph } from './glyphs.tsx';
import { Stakes } from './tour-hud.tsx';
import type { HudParts } from './parts.ts';

const LAST_SECONDS = 5;

function Vitals({ readings, stage }: HudParts): JSX.Element {
  const { hp, most } = readings.health.value;
  const { level, share, picksDue } = readings.growth.value;
  // No cards follow the king, unless the run goes on.
  const cardsFollow = stage.setup.mode === 'endless' || readings.wave.value.number < WAVE_IDS.length;
  return (
    <div class={`wave-vitals ${hp / most < LOW_HEALTH ? 'low' : ''}`}>
      <Bar class="health" share={hp / most}>
        {hp}/{most}
      </Bar>
      <Glyph name="heart" label={text().health} />
      <div class="wave-growth">
        <b key={level} class="toy-inked">
          {text().level({ level })}
        </b>
        <Bar class="experience" share={share} />
      </div>
      {picksDue > 0 && cardsFollow && !readings.choosing.value && (
        <p key={picksDue} class="wave-picks toy-plaque">
          <Glyph name="card" />
          {text().cardsDue({ cards: picksDue })}
        </p>
      )}
    </div>
  );
}

function Clock({ readings, stage }: HudParts): JSX.Element {
  const { number } = readings.wave.value;
  const seconds = readings.secondsLeft.value;
  const leader = stage.setup.mode === 'tour' && number < WAVE_IDS.length ? tourText().champion : text().boss;
  const ending = seconds !== null && seconds > 0 && seconds <= LAST_SECONDS;
  return (
    <div class="wave-clock toy-plaque">
      <small>
        {stage.setup.mode === 'endless'
          ? text().wave({ wave: number })
          : text().waveOf({ wave: number, waves: WAVE_IDS.length })}
      </small>
      <b key={ending && seconds} class={ending ? 'ending' : ''}>
        {seconds === null ? (
          <span class={leader === text().boss ? '' : 'champion'}>{leader}</span>
        ) : seconds > 0 ? (
          formatClock(seconds)
        ) : (
          <Glyph name="tick" label={text().cleared} />
        )}
      </b>
    </div>
  );
}

function Purse(parts: HudParts): JSX.Element {
  const gold = parts.readings.gold.value;
  return (
    <div class="wave-purse">
      <p class="toy-plaque">
        <Glyph name="coin" label={text().gold} />
        <b key={gold}>{formatNumber(gold)}</b>
      </p>
      {parts.stage.setup.mode === 'tour' && <Stakes {...parts} />}
    </div>
  );
}

export function TopBar(parts: HudParts): JSX.Element {
  return (
    <div class="wave-top">
      <Vitals {...parts} />
      <Clock {...parts} />
      <Purse {...parts} />
      <PauseButton label={text().pause} pause={parts.stage.pause} />
    </div>
  );
}
