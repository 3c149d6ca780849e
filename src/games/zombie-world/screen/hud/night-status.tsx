/** A Siege's pieces of the top of the screen: the time until dawn, the boss, and whoever is pinned. */
import type { JSX } from 'preact';
import { Icon } from '../../../../kit/widgets/icon.tsx';
import { contentText } from '../../../../locales/generated/zombie-world/content.ts';
import { playText } from '../../../../locales/generated/zombie-world/play.ts';
import { siegeText } from '../../../../locales/generated/zombie-world/siege.ts';
import { CONDITION_ICONS, SIEGE_ICONS } from '../looks/siege-icons.ts';
import { WEAPON_LOOKS } from '../looks/weapons.ts';
import type { NightReadout } from './night-readout.ts';
import { Face } from './painting.tsx';

const LAST_SECONDS = 10;

export function NightClock({ night, number }: { night: NightReadout; number: number }): JSX.Element {
  const { condition, secondsLeft, seconds, isRescueNear } = night;
  const time = `${Math.floor(secondsLeft / 60)}:${String(secondsLeft % 60).padStart(2, '0')}`;
  return (
    <div
      class={`zw-clock zw-plate ${secondsLeft <= LAST_SECONDS ? 'dawning' : ''}`}
      style={{ '--full': `${(1 - secondsLeft / seconds) * 100}%` }}
    >
      <Icon
        path={isRescueNear ? SIEGE_ICONS.rescue : CONDITION_ICONS[condition]}
        label={siegeText().conditions[condition].name}
      />
      <small>{playText().nightOf({ night: number, of: night.nights })}</small>
      <b>
        <span class="spoken">{playText().untilDawn} </span>
        {time}
      </b>
    </div>
  );
}

export function BossBar({ boss }: { boss: NonNullable<NightReadout['boss']> }): JSX.Element {
  const { id, percent, suits, isExposed } = boss;
  return (
    <div class={`zw-boss zw-plate ${isExposed ? 'exposed' : ''}`}>
      <b>{isExposed ? playText().weakNow : contentText().zombies[id].name}</b>
      <Icon path={WEAPON_LOOKS[suits].icon} label={contentText().weapons[suits].name} />
      <div class="meter" role="img" aria-label={`${percent}%`} style={{ '--full': `${percent}%` }} />
    </div>
  );
}

export function Pinned({ id, percent }: NightReadout['pinned'][number]): JSX.Element {
  return (
    <b class="zw-plate zw-pinned">
      <Face id={id} />
      <span class="spoken">{playText().pinned(contentText().survivors[id])}</span>
      <span class="meter" style={{ '--full': `${percent}%` }} />
    </b>
  );
}
