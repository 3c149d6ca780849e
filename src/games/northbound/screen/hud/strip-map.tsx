/** The whole map as one line: the network, the heroes, what has been sighted, raids, alarms and pings. */
import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { formatList } from '../../../../kit/i18n.ts';
import { contentText } from '../../../../locales/generated/northbound/content.ts';
import { raidsText } from '../../../../locales/generated/northbound/raids.ts';
import { screenText as text } from '../../../../locales/generated/northbound/screen.ts';
import { isIdOf, itemAt } from '../../../../sim/ids.ts';
import { clamp } from '../../../../sim/maths.ts';
import { PORTAL_IDS, SLOT_CRYSTALS, type SiteId } from '../../content/map.ts';
import type { Layout, Site } from '../../protocol-map.ts';
import { colourOf } from '../field/heroes.ts';
import { spansOf, type Network } from '../network.ts';
import { Glyph, type GlyphId } from './glyphs.tsx';
import type { HudParts } from './parts.ts';
import './strip-map.css';

/** The sites that the map shows, from south to north. */
function stopsOf({ sites }: Layout): Site[] {
  const stops = Object.values(sites).filter(({ id, kind }) => kind !== 'slot' && id !== 'c0');
  return stops.sort((one, other) => other.y - one.y);
}

/** A slot shows at its crystal, and all of the base's at the core. */
function stopOf(id: SiteId): SiteId {
  const stop = isIdOf(SLOT_CRYSTALS, id) ? SLOT_CRYSTALS[id] : id;
  return stop === 'c0' ? 'core' : stop;
}

/** The stops are evenly spaced, whatever the ground between them, so that none covers another. */
function percentUp(stops: readonly Site[], y: number): number {
  const ahead = stops.findIndex((stop) => stop.y < y);
  const next = ahead < 0 ? stops.length - 1 : Math.max(1, ahead);
  const [from, to] = [itemAt(stops, next - 1), itemAt(stops, next)];
  const place = next - 1 + clamp((y - from.y) / (to.y - from.y || 1), 0, 1);
  return (place / (stops.length - 1)) * 100;
}

export function glyphOf({ sites, portals }: Network, id: SiteId): GlyphId {
  const { building } = sites[id];
  if (building) return building;
  if (isIdOf(portals, id)) return portals[id].state === 'enemy' ? (portals[id].trait ?? 'enemy') : 'ruined';
  return id === 'core' ? 'ruined' : 'crystal';
}

/** For a screen reader, such as "allied, north cut, south open". */
function stateOf({ portals }: Network, id: SiteId): string {
  if (!isIdOf(portals, id)) return '';
  const { state, trait } = portals[id];
  const ways = (['north', 'south'] as const).flatMap((way) => {
    const link = portals[id][way];
    return link === 'none' || state !== 'allied' ? [] : `${text().toward[way]} ${text().links[link]}`;
  });
  const traits = state === 'enemy' && trait ? [contentText().traits[trait].name] : [];
  return formatList([text().states[state], ...traits, ...ways]);
}

/** In a fight it changes with every tick, so it is rendered apart from the stops. */
function Sighted({ readings, zone }: Pick<HudParts, 'readings'> & Pick<Site, 'zone'>): JSX.Element {
  const count = useComputed(() => readings.sighted.value[zone] || '');
  return <>{count}</>;
}

function Stops({ readings, layout, stage }: HudParts): JSX.Element {
  const network = readings.network.value;
  const stops = stopsOf(layout);
  const at = (id: SiteId): string => `${percentUp(stops, layout.sites[id].y)}%`;
  return (
    <>
      {spansOf(network, layout).map(({ from, to, broken }) => (
        <i
          key={to}
          class={broken ? 'broken' : ''}
          style={{ bottom: at(from), top: `calc(100% - ${at(to)})` }}
        />
      ))}
      {stops.map(({ id, zone, richness }) => {
        const name = contentText().sites[id];
        const glyph = glyphOf(network, id);
        const alarm = Object.values(layout.sites)
          .flatMap((site) => (stopOf(site.id) === id && network.sites[site.id].alarm) || [])
          .sort()[0];
        const pings = network.pings.filter(({ site }) => stopOf(site) === id);
        const raids = readings.raidPaths.value.filter(({ target }) => stopOf(target) === id);
        return (
          <span key={id} class={`stop ${layout.sites[id].kind}`} style={{ bottom: at(id) }}>
            <Glyph
              name={glyph === 'crystal' && richness > 1 ? 'rich' : glyph}
              label={`${name} ${stateOf(network, id)}`.trim()}
            />
            {isIdOf(network.portals, id) && (
              <b class="number toy-inked" aria-hidden="true">
                {PORTAL_IDS.indexOf(id)}
              </b>
            )}
            <span class="news toy-inked">
              {pings.map(({ kind, seat }) => (
                <span key={seat} class="ping" style={{ background: colourOf(stage.setup, seat) }}>
                  <Glyph name={kind} label={contentText().pings[kind]} />
                </span>
              ))}
              {raids.map(({ id: raid, target, comesIn }) => (
                <b key={raid} class="horn">
                  {comesIn || ''}
                  <Glyph name="horn" label={raidsText().on({ site: contentText().sites[target] })} />
                </b>
              ))}
              {alarm && raids.length === 0 && (
                <Glyph
                  name={alarm === 'attacked' ? 'alarm' : 'scout'}
                  label={text()[alarm]({ site: name })}
                />
              )}
              {id !== 'core' && <Sighted readings={readings} zone={zone} />}
            </span>
          </span>
        );
      })}
    </>
  );
}

/** Each raid's way down the side pass. */
function RaidPaths({ readings, layout }: HudParts): JSX.Element {
  const stops = stopsOf(layout);
  const at = (id: SiteId): number => percentUp(stops, layout.sites[stopOf(id)].y);
  return (
    <>
      {readings.raidPaths.value.map(({ id, from, target }) => (
        <span
          key={id}
          class="raid"
          style={{
            bottom: `${Math.min(at(from), at(target))}%`,
            height: `${Math.abs(at(from) - at(target))}%`,
          }}
        />
      ))}
    </>
  );
}

function Party({ readings, layout, stage }: HudParts): JSX.Element {
  const stops = stopsOf(layout);
  const paintOf = (seat: number): string => (seat === stage.seat ? '#ffffff' : colourOf(stage.setup, seat));
  return (
    <>
      {readings.party.value.map(({ y, fallen }, seat) => (
        <span
          key={seat}
          class={`hero ${seat === stage.seat ? 'own' : ''}`}
          data-north={-y}
          style={{
            translate: `-50% calc(50% - ${percentUp(stops, y)}cqh)`,
            color: fallen ? '#8c86a4' : paintOf(seat),
          }}
        >
          <Glyph name="hero" />
        </span>
      ))}
    </>
  );
}

export function StripMap(parts: HudParts): JSX.Element {
  return (
    <div class="north-strip toy-plaque" role="group" aria-label={text().map}>
      <small>{text().north}</small>
      <div>
        <RaidPaths {...parts} />
        <Stops {...parts} />
        <Party {...parts} />
      </div>
    </div>
  );
}
