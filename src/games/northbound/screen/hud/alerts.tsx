/** What asks for a decision now: a raid, a fallen ally, and the fight for the last portal. */
import type { ComponentChildren, JSX } from 'preact';
import { formatClock } from '../../../../kit/i18n.ts';
import { Bar } from '../../../../kit/widgets/toy-hud.tsx';
import { contentText } from '../../../../locales/generated/northbound/content.ts';
import { raidsText as text } from '../../../../locales/generated/northbound/raids.ts';
import { screenText } from '../../../../locales/generated/northbound/screen.ts';
import { PHASE_IDS } from '../../content/raids.ts';
import './alerts.css';
import type { Directions } from './calls.ts';
import { Glyph } from './glyphs.tsx';
import { nameOf } from './herald.ts';
import type { HudParts } from './parts.ts';

function directionsInWords({ through, way, seconds }: Directions): string {
  const { walk, portal } = text().ways;
  return through ? portal({ way, seconds, site: contentText().sites[through] }) : walk({ way, seconds });
}

/** `children` is what to do, once there. */
function Way(props: { directions: Directions | null; children: ComponentChildren }): JSX.Element {
  const { directions } = props;
  return (
    <p class="way">
      <span style={{ rotate: `${directions?.turns ?? 0}turn` }}>
        <Glyph name={directions ? 'arrow' : 'defend'} />
      </span>
      {directions ? directionsInWords(directions) : props.children}
    </p>
  );
}

function RaidWay({ readings }: HudParts): JSX.Element | null {
  if (readings.own.value.hp <= 0) return null;
  return <Way directions={readings.toRaid.value}>{text().ways.here}</Way>;
}

export function Raids(parts: HudParts): JSX.Element | null {
  const raids = parts.readings.raids.value;
  if (raids.length === 0) return null;
  const { sites } = contentText();
  return (
    <section class="north-alert raid toy-plaque" aria-label={text().title}>
      {raids.map(({ id, target, from, comesIn, warningSeconds, raiders, health, canBury }, place) => (
        <div key={id}>
          <h2>
            <Glyph name="horn" />
            <b role="alert">{text().on({ site: sites[target] })}</b>
            <Bar
              class={comesIn > 0 ? 'coming' : 'struck'}
              share={comesIn > 0 ? comesIn / warningSeconds : health}
            >
              {comesIn > 0 ? (
                <span aria-label={text().comesIn({ clock: formatClock(comesIn) })} role="timer">
                  {formatClock(comesIn)}
                </span>
              ) : (
                text().left({ count: raiders })
              )}
            </Bar>
          </h2>
          {place === 0 && <RaidWay {...parts} />}
          {canBury && (
            <p class="way">
              <Glyph name="push" />
              {text().orBury({ site: sites[from] })}
            </p>
          )}
        </div>
      ))}
    </section>
  );
}

export function FallenAlly({ readings, stage }: HudParts): JSX.Element | null {
  const ally = readings.fallenAlly.value;
  return (
    ally && (
      <section key={ally.seat} class="north-alert ally toy-plaque">
        <h2>
          <Glyph name="heart" />
          <b role="status">{screenText().raise({ name: nameOf(stage.setup, ally.seat) })}</b>
          <Bar class="raising" share={ally.raised} />
        </h2>
        <Way directions={ally.directions}>{screenText().raiseHow}</Way>
      </section>
    )
  );
}

export function Finale({ readings }: HudParts): JSX.Element | null {
  const finale = readings.finale.value;
  if (!finale) return null;
  const { phase, health, guards, seal, exposed } = finale;
  const { name, advice } = contentText().phases[phase];
  const state =
    seal > 0
      ? text().sealed({ share: seal })
      : guards > 0
        ? text().shielded({ count: guards })
        : exposed
          ? text().exposed
          : advice;
  return (
    <section class="north-finale toy-inked" style={{ '--phases': PHASE_IDS.length }}>
      <Bar class={guards > 0 || seal > 0 ? 'shielded' : 'open'} share={health}>
        {contentText().sites.p3} · {text().phase({ number: PHASE_IDS.indexOf(phase) + 1, name })}
      </Bar>
      <p>{state}</p>
    </section>
  );
}
