/** The top of the screen: score, combo, effects, the day and wave, ammo, and the pause button. */
import type { JSX } from 'preact';
import { formatNumber } from '../../../../kit/i18n.ts';
import { Icon } from '../../../../kit/widgets/icon.tsx';
import { aboutText } from '../../../../locales/generated/zombie-world/about.ts';
import { contentText } from '../../../../locales/generated/zombie-world/content.ts';
import { playText } from '../../../../locales/generated/zombie-world/play.ts';
import { WAVE_IDS, WEAPON_IDS } from '../../content/tables.ts';
import { WEAPON_LOOKS } from '../looks/weapons.ts';
import { WAVE_ICONS } from './icons.ts';
import { ItemPicture } from './item-picture.tsx';
import type { Readout } from './readout.ts';

const PAUSE_ICON = 'M120 80h96v352h-96zM296 80h96v352h-96z';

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

export function Status({ readout, pause }: { readout: Readout; pause(): void }): JSX.Element {
  const { score, multiplier, effects, weapon, guns } = readout;
  const text = playText();
  return (
    <div class="zw-status">
      <div class="zw-score">
        <small>{text.score}</small>
        <b key={score}>{formatNumber(score)}</b>
      </div>
      <Calendar readout={readout} />
      <div class={`zw-ammo zw-plate ${guns[weapon].ammo === 0 ? 'spent' : ''}`}>
        <Icon path={WEAPON_LOOKS[weapon].icon} label={contentText().weapons[weapon].name} />
        <b>{guns[weapon].ammo}</b>
      </div>
      <PauseKey pause={pause} />
      {multiplier > 1 && (
        <b class="zw-combo" key={multiplier}>
          {text.combo} <em>×{formatNumber(multiplier)}</em>
        </b>
      )}
      {readout.comboLost && multiplier <= 1 && <b class="zw-combo lost">{text.comboLost}</b>}
      <div class="zw-effects">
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
