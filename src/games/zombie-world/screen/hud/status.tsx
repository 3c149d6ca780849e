/** The top of the screen: score, combo, effects, the day and wave, ammo, and the call and pause buttons. */
import type { JSX } from 'preact';
import { formatNumber } from '../../../../kit/i18n.ts';
import { Icon } from '../../../../kit/widgets/icon.tsx';
import { aboutText } from '../../../../locales/generated/zombie-world/about.ts';
import { contentText } from '../../../../locales/generated/zombie-world/content.ts';
import { playText } from '../../../../locales/generated/zombie-world/play.ts';
import { WAVE_IDS, WEAPON_IDS } from '../../content/tables.ts';
import { capOf } from '../controls/bindings.ts';
import { SIEGE_ICONS } from '../looks/siege-icons.ts';
import { WEAPON_LOOKS } from '../looks/weapons.ts';
import { WAVE_ICONS } from './icons.ts';
import { ItemPicture } from './item-picture.tsx';
import { BossBar, NightClock, Pinned } from './night-status.tsx';
import type { Readout } from './readout.ts';

const PAUSE_ICON = 'M120 80h96v352h-96zM296 80h96v352h-96z';
const LONG_SCORE = 100_000;

export function Pips({ lit, of }: { lit: number; of: number }): JSX.Element {
  return (
    <span class="zw-pips" role="img" aria-label={`${lit}/${of}`}>
      {Array.from({ length: of }, (_, pip) => (
        <i class={pip < lit ? 'lit' : ''} />
      ))}
    </span>
  );
}

export function PauseKey({ pause }: { pause(): void }): JSX.Element {
  return (
    <button class="key zw-pause" data-control="pause" onClick={pause}>
      <Icon path={PAUSE_ICON} label={playText().pause} />
    </button>
  );
}

function Calendar({ readout: { day, wave, lesson, count } }: { readout: Readout }): JSX.Element {
  const lit = 1 + (lesson ? WEAPON_IDS.indexOf(lesson.weapon) : WAVE_IDS.indexOf(wave));
  return (
    <div class="zw-calendar zw-plate">
      <Icon path={lesson ? WEAPON_LOOKS[lesson.weapon].icon : WAVE_ICONS[wave]} />
      <div>
        <b>
          {!lesson && `${aboutText().day({ day })} `}
          <em>
            {lesson ? playText().lesson({ lesson: lit, of: WEAPON_IDS.length }) : contentText().waves[wave]}
          </em>
        </b>
        <div>
          <Pips lit={lit} of={(lesson ? WEAPON_IDS : WAVE_IDS).length} />
          {!lesson && <small>{count}</small>}
        </div>
      </div>
    </div>
  );
}

function CallKey({ bonus, call }: { bonus: number | null; call(): void }): JSX.Element {
  const text = playText();
  return (
    <button
      class="key zw-call"
      data-control="call"
      aria-label={text.callFor({ points: bonus ?? 0 })}
      disabled={bonus === null}
      tabIndex={-1}
      // A click that a pointer made has already been answered.
      onClick={({ detail }) => detail === 0 && call()}
    >
      <Icon path={SIEGE_ICONS.call} />
      <small>{bonus ? `+${formatNumber(bonus)}` : text.call}</small>
      {capOf('call') && <kbd>{capOf('call')}</kbd>}
    </button>
  );
}

export function Status({
  readout,
  pause,
  call,
}: {
  readout: Readout;
  pause(): void;
  call(): void;
}): JSX.Element {
  const { score, multiplier, effects, weapon, guns, night } = readout;
  const { ammo, most } = guns[weapon];
  const text = playText();
  return (
    <div class="zw-status">
      {night?.boss ? (
        <BossBar boss={night.boss} />
      ) : (
        <div class={`zw-score ${score >= LONG_SCORE ? 'long' : ''}`}>
          <small>{text.score}</small>
          <b key={score}>{formatNumber(score)}</b>
        </div>
      )}
      {night ? <NightClock night={night} number={readout.day} /> : <Calendar readout={readout} />}
      {readout.offersCall && <CallKey bonus={readout.callBonus} call={call} />}
      <div class={`zw-ammo zw-plate ${ammo === 0 ? 'spent' : ''}`}>
        <Icon path={WEAPON_LOOKS[weapon].icon} label={contentText().weapons[weapon].name} />
        <b>
          {ammo}
          {most !== null && <small>/{most}</small>}
        </b>
      </div>
      <PauseKey pause={pause} />
      {multiplier > 1 && (
        <b class="zw-combo" key={multiplier}>
          {text.combo} <em>×{formatNumber(multiplier)}</em>
        </b>
      )}
      {readout.comboLost && multiplier <= 1 && <b class="zw-combo lost">{text.comboLost}</b>}
      <div class="zw-effects">
        {night?.pinned.map((one) => (
          <Pinned key={one.id} {...one} />
        ))}
        {effects.map(({ item, left }) => (
          <b class="zw-plate" key={item}>
            <ItemPicture item={item} />
            <span class="spoken">{contentText().items[item].name}</span>
            {left}
          </b>
        ))}
      </div>
    </div>
  );
}
