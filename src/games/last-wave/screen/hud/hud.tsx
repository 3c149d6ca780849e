/** All that is written over the arena. Each part reads its own signals, so a frame redraws little of it. */
import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { formatClock, formatNumber } from '../../../../kit/i18n.ts';
import { inputDevice } from '../../../../kit/input/device.ts';
import { keyCap } from '../../../../kit/input/keyboard.ts';
import { ActionButton, StickView } from '../../../../kit/input/stick-view.tsx';
import type { Stage } from '../../../../kit/screen.ts';
import { settings } from '../../../../kit/settings.ts';
import { Tip } from '../../../../kit/widgets/tip.tsx';
import { Bar, PauseButton, Wound } from '../../../../kit/widgets/toy-hud.tsx';
import { cardsText } from '../../../../locales/generated/last-wave/cards.ts';
import { contentText } from '../../../../locales/generated/last-wave/content.ts';
import { screenText as text } from '../../../../locales/generated/last-wave/screen.ts';
import { isIdOf } from '../../../../sim/ids.ts';
import { about } from '../../about.ts';
import { WAVE_IDS } from '../../content/tables.ts';
import type { LastWave } from '../../protocol.ts';
import type { Controls } from '../controls.ts';
import { LOW_HEALTH } from '../field/hero.ts';
import { ENEMY_LOOKS } from '../looks/enemies.ts';
import { CardScreen } from './card-screen.tsx';
import { wordsOf, type Coach } from './coach.ts';
import { Emblem } from './emblem.tsx';
import { Glyph } from './glyphs.tsx';
import { EnemyLikeness } from './likeness.tsx';
import type { Readings } from './readings.ts';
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
      {picksDue > 0 && cardsFollow && !readings.offer.value && (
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
          text().boss
        ) : seconds > 0 ? (
          formatClock(seconds)
        ) : (
          <Glyph name="tick" label={text().cleared} />
        )}
      </b>
    </div>
  );
}

function Purse({ readings }: HudParts): JSX.Element {
  const gold = readings.gold.value;
  return (
    <div class="wave-purse">
      <p class="toy-plaque">
        <Glyph name="coin" label={text().gold} />
        <b key={gold}>{formatNumber(gold)}</b>
      </p>
    </div>
  );
}

function KingBar({ readings }: HudParts): JSX.Element | null {
  const king = readings.king.value;
  // While his name is up he stands in the gate, where the bar would hide him.
  if (!king || readings.offer.value || readings.title.value) return null;
  const state = !king.armoured ? 'stunned' : king.wallAhead ? 'wallAhead' : 'armoured';
  return (
    <div class={`wave-king ${state}`}>
      <Bar class="hostile" share={king.share}>
        {contentText().enemies[king.kind].name} · {text().phase({ phase: king.phase })}
      </Bar>
      <p role="status" class="toy-plaque">
        {king.armoured && <Glyph name="shield" />}
        {text()[state]}
      </p>
    </div>
  );
}

function Title({ readings, stage }: HudParts): JSX.Element {
  const title = readings.title.value;
  const { number, id } = readings.wave.value;
  const { waves, enemies } = stage.tables;
  const boss = waves[id].entries.find(({ enemy }) => enemies[enemy].rank === 'boss')?.enemy;
  const words = {
    wave: contentText().waves[id],
    sweep: text().cleared,
    won: text().victory,
    lost: text().fallen,
  };
  return (
    <div role="status">
      {title && (
        <p key={title} class={`wave-title toy-inked ${title} ${title === 'wave' ? id : ''}`}>
          {title === 'wave' && boss && <EnemyLikeness id={boss} />}
          {title === 'wave' && <small>{text().wave({ wave: number })}</small>}
          <b>{words[title]}</b>
        </p>
      )}
    </div>
  );
}

function Coaching({ coach, readings }: HudParts): JSX.Element | null {
  const id = coach.hint.value;
  if (!id || readings.over.value) return null;
  const picture = isIdOf(ENEMY_LOOKS, id) && <EnemyLikeness id={id} />;
  return (
    <Tip
      key={id}
      class={`toy-tip toy-plaque wave-tip about-${id}`}
      picture={picture}
      skip={coach.skip}
      {...wordsOf(id)}
    />
  );
}

function Slots({ readings, stage }: HudParts): JSX.Element {
  const weapons = readings.weapons.value;
  const free = Math.max(0, stage.tables.offers.weaponSlots - weapons.length);
  return (
    <div class="wave-slots">
      {weapons.map(({ arm, level, ripe }) => (
        <span key={`${arm}${level}`} class={ripe ? 'ripe' : ''}>
          <Emblem id={arm} level={level} label={cardsText().arms[arm].name} />
        </span>
      ))}
      {Array.from({ length: free }, () => (
        <span class="wave-emblem empty" />
      ))}
    </div>
  );
}

function Dodge({ readings, controls }: HudParts): JSX.Element {
  const caps = { touch: '', keys: keyCap(about, 'dodge'), pad: 'A' };
  return (
    <ActionButton
      class={`wave-dodge ${settings.value.leftHanded ? 'left' : 'right'}`}
      label={text().dodge}
      element={controls.dodgeButton}
      charge={readings.dodgeCharge.value}
      cap={caps[inputDevice.value]}
    >
      <Glyph name="dodge" />
    </ActionButton>
  );
}

function Peril({ wound, readings }: HudParts): JSX.Element {
  const { hp, most } = readings.health.value;
  return <Wound opacity={Math.max(wound.value, hp / most < LOW_HEALTH ? 0.45 : 0)} />;
}

export function Hud(parts: HudParts): JSX.Element {
  const { stage, controls, readings } = parts;
  const offer = readings.offer.value;
  const inHand = !stage.watching && !offer && !readings.over.value;
  return (
    <>
      <Peril {...parts} />
      <Title {...parts} />
      <Coaching {...parts} />
      {inHand && <StickView stick={controls.stick} />}
      {inHand && <Dodge {...parts} />}
      {offer && <CardScreen {...parts} offer={offer} />}
      <div class="wave-top">
        <Vitals {...parts} />
        <Clock {...parts} />
        <Purse {...parts} />
        <PauseButton label={text().pause} pause={stage.pause} />
      </div>
      <KingBar {...parts} />
      <Slots {...parts} />
    </>
  );
}
