/** The head of the screen: both fighters' bars, and between them the clock, which is also the pause button. */
import type { JSX } from 'preact';
import { PauseButton } from '../../../../kit/widgets/toy-hud.tsx';
import { hudText as text } from '../../../../locales/generated/gladiator/hud.ts';
import { otherSide } from '../../protocol-view.ts';
import { LOOKS } from '../figures/looks.ts';
import './bars.css';
import type { HudParts, SideParts } from './parts.ts';
import { PerkEmblems } from './perks.tsx';
import { lookOf } from './pictures.ts';
import { Pips } from './pips.tsx';
import { PlateFace } from './plate-face.tsx';

const LATE_SECONDS = 10;

function Health({ readings, stage, side, name }: SideParts & { name: string }): JSX.Element {
  const { hp, hpBefore, mostHp } = readings.sides[side].health.value;
  const share = hp / mostHp;
  return (
    <div class="glad-health" role="img" aria-label={text().vitals({ name, hp, mostHp })}>
      <i style={{ transform: `scaleX(${hpBefore / mostHp})` }} />
      <i class={share < stage.tables.blows.lowShare ? 'low' : ''} style={{ transform: `scaleX(${share})` }} />
      <b class="toy-inked">{hp}</b>
    </div>
  );
}

function Stamina({ readings, side }: SideParts): JSX.Element {
  return <i class="glad-stamina" style={{ '--full': `${readings.sides[side].stamina.value * 100}%` }} />;
}

function Wins({ readings, stage, side }: SideParts): JSX.Element {
  const wins = readings.sides[side].wins.value;
  return <Pips lit={wins} count={stage.tables.rounds.toWin} label={text().roundsWon({ count: wins })} />;
}

function Rung({ readings }: HudParts): JSX.Element | null {
  const ladder = readings.ladder.value;
  if (!ladder) return null;
  const fights = ladder.order.length;
  return (
    <bdi class="glad-rung toy-inked">
      {Math.min(ladder.rung + 1, fights)}/{fights}
    </bdi>
  );
}

function Remark({ herald, side }: SideParts): JSX.Element {
  const remark = herald.remarks[side].value;
  return <b class={`glad-remark toy-inked ${remark ?? ''}`}>{remark ? text().remarks[remark] : ''}</b>;
}

function Plate(parts: SideParts): JSX.Element {
  const { readings, stage, herald, side } = parts;
  const { mode, view } = stage.setup;
  const loadout = readings.sides[side].loadout.value;
  const look = lookOf(stage.setup, side, loadout);
  const name = herald.nameOf(side, loadout);
  return (
    <div class="glad-plate" style={{ '--accent': LOOKS[look].cloth }}>
      <PlateFace key={`${loadout.fighter}/${look}`} fighter={loadout.fighter} look={look} />
      <Health {...parts} name={name} />
      {view === 'duel' && <Stamina {...parts} />}
      <p class="glad-name">
        <bdi class="toy-inked">{name}</bdi>
        {mode === view && <Wins {...parts} />}
        {loadout.opponent && <Rung {...parts} />}
      </p>
      <div class="glad-under">
        <PerkEmblems perks={loadout.perks} />
        <Remark {...parts} />
      </div>
    </div>
  );
}

function Seconds({ readings }: HudParts): JSX.Element {
  const seconds = readings.seconds.value;
  return (
    <b class={seconds <= LATE_SECONDS ? 'late' : ''} role="timer" aria-label={text().clock({ seconds })}>
      {seconds}
    </b>
  );
}

export function Bars(parts: SideParts): JSX.Element {
  const { stage, side } = parts;
  return (
    <div class="glad-bars">
      <Plate {...parts} />
      <div class="glad-clock">
        <PauseButton label={text().pause} pause={stage.pause} />
        {stage.setup.mode !== 'drill' && <Seconds {...parts} />}
      </div>
      <Plate {...parts} side={otherSide(side)} />
    </div>
  );
}
