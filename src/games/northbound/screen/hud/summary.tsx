/** The figures that are always on the screen: wave, resonance, mana and the core. */
import type { JSX } from 'preact';
import { formatClock, formatNumber, percent } from '../../../../kit/i18n.ts';
import { Bar } from '../../../../kit/widgets/toy-hud.tsx';
import { aboutText } from '../../../../locales/generated/northbound/about.ts';
import { contentText } from '../../../../locales/generated/northbound/content.ts';
import { raidsText } from '../../../../locales/generated/northbound/raids.ts';
import { screenText as text } from '../../../../locales/generated/northbound/screen.ts';
import { PORTAL_IDS } from '../../content/map.ts';
import { Glyph } from './glyphs.tsx';
import type { HudParts } from './parts.ts';

const LAST_SECONDS = 10;

function Clock({ readings }: HudParts): JSX.Element {
  const { wave, nextWaveIn, isLate } = readings.clock.value;
  if (nextWaveIn === null)
    return (
      <p>
        <small>{aboutText().modes.tutorial.name}</small>
      </p>
    );
  return (
    <p>
      <small>{wave > 0 ? text().wave({ wave }) : text().prepare}</small>
      <b
        role="timer"
        aria-label={text().nextIn({ clock: formatClock(nextWaveIn) })}
        class={nextWaveIn <= LAST_SECONDS ? 'soon' : ''}
      >
        {formatClock(nextWaveIn)}
      </b>
      {isLate ? <em class="late">{raidsText().late}</em> : <em>{text().untilNext({ wave: wave + 1 })}</em>}
    </p>
  );
}

/** A new wave or a fallen portal makes it anew, which plays its pulse. */
function Resonance({ readings, stage }: HudParts): JSX.Element {
  const { wave, resonance, enemyPortals } = readings.resonance.value;
  const bonus = (tier: number): string => `+${percent(stage.tables.resonance[tier]?.hp ?? 0)}`;
  const falling = resonance > enemyPortals;
  return (
    <p class="north-resonance">
      <small>{text().resonance}</small>
      <b key={`${wave} ${enemyPortals}`} class={wave > 0 || falling ? 'pulse' : ''}>
        {PORTAL_IDS.slice(1).map((id, index) => (
          <span key={id} class={index === enemyPortals && falling ? 'broken' : ''}>
            <Glyph name={index < enemyPortals ? 'enemy' : 'spent'} />
          </span>
        ))}
        {falling && <s>{bonus(resonance)}</s>}
        <span>{bonus(enemyPortals)}</span>
      </b>
      <em>{text().enemyPortals({ count: enemyPortals })}</em>
      <span class="spoken" role="status">
        {wave > 0 && text().waveStarted({ wave, resonance })}
      </span>
    </p>
  );
}

function Purse({ readings }: HudParts): JSX.Element {
  const { mana, manaPerSecond } = readings.purse.value;
  return (
    <p class="north-mana">
      <small>{text().mana}</small>
      <b>
        <Glyph name="mana" />
        {formatNumber(mana)}
      </b>
      <em>{text().perSecond({ mana: formatNumber(manaPerSecond) })}</em>
    </p>
  );
}

export function Summary(parts: HudParts): JSX.Element {
  return (
    <div class="north-summary toy-plaque">
      <Clock {...parts} />
      <Resonance {...parts} />
      <Purse {...parts} />
    </div>
  );
}

export function Vitals({ readings }: HudParts): JSX.Element {
  const { health, alarm } = readings.core.value;
  const { hp, maxHp } = readings.own.value;
  return (
    <div class="north-vitals">
      <Glyph name={alarm ? 'alarm' : 'core'} />
      <Bar class={alarm ? 'core struck' : 'core'} share={health}>
        {contentText().sites.core} {percent(health)}
      </Bar>
      <Glyph name="heart" label={text().you} />
      <Bar class="hero" share={hp / maxHp}>
        {Math.max(0, hp)}
      </Bar>
    </div>
  );
}
