/**
 * The head of the screen: both fighters' bars, and between them the clock, which is also the pause button.
 * What changes in a fight is handed to its element as a signal, so that no component runs again for it.
 */
import { useComputed } from '@preact/signals';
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

function Health({ readings, stage, herald, side }: SideParts): JSX.Element {
  const { health, loadout } = readings.sides[side];
  const label = useComputed(() => {
    const { hp, mostHp } = health.value;
    return text().vitals({ name: herald.nameOf(side, loadout.value), hp, mostHp });
  });
  const share = useComputed(() => health.value.hp / health.value.mostHp);
  const lost = useComputed(() => `transform: scaleX(${health.value.hpBefore / health.value.mostHp})`);
  const left = useComputed(() => `transform: scaleX(${share.value})`);
  const level = useComputed(() => (share.value < stage.tables.blows.lowShare ? 'low' : ''));
  const figure = useComputed(() => health.value.hp);
  return (
    <div class="glad-health" role="img" aria-label={label}>
      <i style={lost} />
      <i class={level} style={left} />
      <b class="toy-inked">{figure}</b>
    </div>
  );
}

function Stamina({ readings, side }: SideParts): JSX.Element {
  const full = useComputed(() => `background-size: 12.5%, ${readings.sides[side].stamina.value * 100}%`);
  return <i class="glad-stamina" style={full} />;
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
  const remark = herald.remarks[side];
  const kind = useComputed(() => `glad-remark toy-inked ${remark.value ?? ''}`);
  const word = useComputed(() => (remark.value ? text().remarks[remark.value] : ''));
  return <b class={kind}>{word}</b>;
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
      <Health {...parts} />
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

function Seconds({ readings: { seconds } }: HudParts): JSX.Element {
  const haste = useComputed(() => (seconds.value <= LATE_SECONDS ? 'late' : ''));
  const label = useComputed(() => text().clock({ seconds: seconds.value }));
  return (
    <b class={haste} role="timer" aria-label={label}>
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
