/** Where the match stands: what resonance gives the waves, and each portal's state. */
import type { JSX } from 'preact';
import { percent } from '../../../../kit/i18n.ts';
import { PORTAL_IDS, type PortalId } from '../../content/map.ts';
import type { Tables } from '../../content/tables.ts';
import type { View } from '../../protocol-view.ts';
import { siteNames } from '../../text/names.ts';
import { screenText as text } from '../../text/screen.ts';
import { Glyph } from '../hud/glyphs.tsx';
import { glyphOf } from '../hud/strip-map.tsx';
import { Facts } from './facts.tsx';

/** What a portal is now, and what the team can do with it. */
export function prospectOf({ portals }: View, id: PortalId): string {
  const { state } = portals[id];
  const { prospects } = text();
  if (state !== 'allied') return prospects[id === 'p3' ? 'last' : state];
  const place = PORTAL_IDS.indexOf(id);
  const ends = PORTAL_IDS.filter(
    (other, index) => Math.abs(index - place) === 1 && portals[other].state === 'allied',
  );
  return ends.length > 0 ? text().leadsTo(ends.map((end) => siteNames()[end])) : prospects.alone;
}

export function PausePanel({ view, tables }: { view: View; tables: Tables }): JSX.Element {
  const strength = (tier: number): string => {
    const { hp = 0, attack = 0 } = tables.resonance[tier] ?? {};
    return text().strength(percent(hp), percent(attack));
  };
  const waves = {
    ...(view.wave > 0 && { [text().presentWave]: strength(view.resonance) }),
    [text().nextWave]: strength(view.enemyPortals),
  };
  return (
    <>
      <ul class="north-list">
        {PORTAL_IDS.toReversed().map((id) => (
          <li key={id}>
            <Glyph name={glyphOf(view, id)} />
            <b>{siteNames()[id]}</b> {prospectOf(view, id)}
          </li>
        ))}
      </ul>
      <Facts facts={waves} />
    </>
  );
}
