/** All that is written over the arena. Each part reads its own signals, so a frame redraws little of it. */
import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { formatClock, formatNumber } from '../../../../kit/i18n.ts';
import { controlCap } from '../../../../kit/input/bindings.ts';
import { ActionButton, StickView } from '../../../../kit/input/stick-view.tsx';
import type { Stage } from '../../../../kit/screen.ts';
import { settings } from '../../../../kit/settings.ts';
import { Tip } from '../../../../kit/widgets/tip.tsx';
import { Bar, PauseButton, Wound } from '../../../../kit/widgets/toy-hud.tsx';
import { cardsText } from '../../../../locales/generated/last-wave/cards.ts';
import { contentText } from '../../../../locales/generated/last-wave/content.ts';
import { screenText as text } from '../../../../locales/generated/last-wave/screen.ts';
import { tourText } from '../../../../locales/generated/last-wave/tour.ts';
import { isIdOf } from '../../../../sim/ids.ts';
import { about } from '../../about.ts';
import { WAVE_IDS } from '../../content/tables.ts';
import type { LastWave } from '../../protocol.ts';
import { relicWords } from '../../text/perks.ts';
import type { Controls } from '../controls.ts';
import { LOW_HEALTH } from '../field/hero.ts';
import { ENEMY_LOOKS } from '../looks/enemies.ts';
import { CardScreen } from './card-screen.tsx';
import { wordsOf, type Coach } from './coach.ts';
import { Crossroads } from './crossroads.tsx';
import { Emblem } from './emblem.tsx';
import { Glyph } from './glyphs.tsx';
import { KingBar } from './king-bar.tsx';
import { EnemyLikeness } from './likeness.tsx';
import type { Readings } from './readings.ts';
import { RelicEmblem } from './relic.tsx';
import { Title } from './title.tsx';
import { Stakes, TourNotices } from './tour-hud.tsx';
import './hud.css';

export interface HudParts {
  readonly stage: Stage<LastWave>;
  readonly readings: Readings;
  readonly controls: Controls;
  readonly coach: Coach;
  /** From 0 to 1: the red edge of a wound. */
  readonly wound: ReadonlySignal<number>;
}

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

function Coaching({ coach, readings, stage }: HudParts): JSX.Element | null {
  const id = coach.hint.value;
  if (!id || readings.over.value) return null;
  const picture = isIdOf(ENEMY_LOOKS, id) && <EnemyLikeness id={id} />;
  return (
    <Tip
      key={id}
      class={`toy-tip toy-plaque wave-tip about-${id}`}
      picture={picture}
      skip={coach.skip}
      {...wordsOf(id, stage.tables)}
    />
  );
}

function Slots({ readings, stage }: HudParts): JSX.Element {
  const weapons = readings.weapons.value;
  const slots = readings.slots.value;
  const free = Math.max(0, slots - weapons.length);
  return (
    <div class={`wave-slots ${slots > stage.tables.offers.weaponSlots ? 'crowded' : ''}`}>
      {weapons.map(({ arm, level, ripe }) => (
        <span key={`${arm}${level}`} class={ripe ? 'ripe' : ''}>
          <Emblem id={arm} level={level} label={cardsText().arms[arm].name} />
        </span>
      ))}
      {Array.from({ length: free }, () => (
        <span class="wave-emblem empty" />
      ))}
      <div class="wave-worn">
        {readings.relics.value.map(({ id, spent }) => (
          <RelicEmblem key={id} id={id} spent={spent} label={relicWords(id, stage.tables).name} />
        ))}
      </div>
    </div>
  );
}

function Dodge({ readings, controls }: HudParts): JSX.Element | null {
  const move = readings.dodge.value;
  if (!move) return null;
  const name = move === 'bash' ? 'bash' : 'dodge';
  return (
    <ActionButton
      class={`wave-dodge ${settings.value.leftHanded ? 'left' : 'right'}`}
      label={text()[name]}
      element={controls.dodgeButton}
      charge={readings.dodgeCharge.value}
      cap={controlCap(about, 'dodge')}
    >
      <Glyph name={name} />
    </ActionButton>
  );
}

/** For a hero whose trait builds up. */
function Meter({ readings, stage }: HudParts): JSX.Element | null {
  const share = readings.meter.value;
  if (share === null) return null;
  return (
    <div class={`wave-meter ${settings.value.leftHanded ? 'left' : 'right'} ${share === 1 ? 'full' : ''}`}>
      <Bar class="trait" share={share}>
        {contentText().heroes[stage.setup.hero].trait}
      </Bar>
    </div>
  );
}

function Peril({ wound, readings }: HudParts): JSX.Element {
  const { hp, most } = readings.health.value;
  return <Wound opacity={Math.max(wound.value, hp / most < LOW_HEALTH ? 0.45 : 0)} />;
}

export function Hud(parts: HudParts): JSX.Element {
  const { stage, controls, readings } = parts;
  const offer = readings.offer.value;
  const crossroads = readings.crossroads.value;
  const choosing = offer ?? crossroads;
  const inHand = !stage.watching && !choosing && !readings.over.value;
  const touring = stage.setup.mode === 'tour';
  return (
    <>
      <Peril {...parts} />
      <Title {...parts} />
      {inHand && <StickView stick={controls.stick} />}
      {inHand && <Dodge {...parts} />}
      {inHand && <Meter {...parts} />}
      {offer && <CardScreen {...parts} offer={offer} />}
      {crossroads && <Crossroads {...parts} crossroads={crossroads} />}
      <div class="wave-top">
        <Vitals {...parts} />
        <Clock {...parts} />
        <Purse {...parts} />
        <PauseButton label={text().pause} pause={stage.pause} />
      </div>
      {!choosing && (
        <div class={`wave-notices ${touring ? 'touring' : ''}`}>
          <KingBar {...parts} />
          {touring && <TourNotices {...parts} />}
          <Coaching {...parts} />
        </div>
      )}
      <Slots {...parts} />
    </>
  );
}
