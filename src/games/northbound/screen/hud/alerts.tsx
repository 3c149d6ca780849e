/** What asks for a decision now: a raid, and the fight for the last portal. */
import type { JSX } from 'preact';
import { formatClock } from '../../../../kit/i18n.ts';
import { Bar } from '../../../../kit/widgets/toy-hud.tsx';
import { contentText } from '../../../../locales/generated/northbound/content.ts';
import { raidsText as text } from '../../../../locales/generated/northbound/raids.ts';
import { PHASE_IDS } from '../../content/raids.ts';
import './alerts.css';
import type { Directions } from './directions.ts';
import { Glyph } from './glyphs.tsx';
import type { HudParts } from './parts.ts';

function directionsInWords({ through, way, seconds }: Directions): string {
  const { walk, portal } = text().ways;
  return through ? portal({ way, seconds, site: contentText().sites[through] }) : walk({ way, seconds });
}

function Way({ readings }: HudParts): JSX.Element | null {
  if (readings.own.value.hp <= 0) return null;
  const directions = readings.toRaid.value;
  return (
    <p>
      <span style={{ rotate: `${directions?.turns ?? 0}turn` }}>
        <Glyph name={directions ? 'arrow' : 'defend'} />
      </span>
      {directions ? directionsInWords(directions) : text().ways.here}
    </p>
  );
}

export function Raids(parts: HudParts): JSX.Element | null {
  const raids = parts.readings.raids.value;
  if (raids.length === 0) return null;
  const { sites } = contentText();
  return (
    <section class="north-raids toy-plaque" aria-label={text().title}>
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
          {place === 0 && <Way {...parts} />}
          {canBury && (
            <p>
              <Glyph name="push" />
              {text().orBury({ site: sites[from] })}
            </p>
          )}
        </div>
      ))}
    </section>
  );
}

export function Finale({ readings }: HudParts): JSX.Element | null {
  const finale = readings.finale.value;
  if (!finale) return null;
  const { phase, health, isGuarded, seal } = finale;
  const { name, advice } = contentText().phases[phase];
  return (
    <section class="north-finale toy-inked" style={{ '--phases': PHASE_IDS.length }}>
      <Bar class={isGuarded || seal > 0 ? 'shielded' : 'open'} share={health}>
        {contentText().sites.p3} · {text().phase({ number: PHASE_IDS.indexOf(phase) + 1, name })}
      </Bar>
      <p role="status">{seal > 0 ? text().sealed({ share: seal }) : advice}</p>
    </section>
  );
}
