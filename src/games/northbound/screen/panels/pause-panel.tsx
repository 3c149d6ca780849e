/** Where the match stands: what resonance gives the waves, and each portal's state. */
import type { JSX } from 'preact';
import { percent } from '../../../../kit/i18n.ts';
import { PORTAL_IDS } from '../../content/map.ts';
import type { Tables } from '../../content/tables.ts';
import type { View } from '../../protocol-view.ts';
import { siteNames } from '../../text/names.ts';
import { screenText as text } from '../../text/screen.ts';
import { Glyph } from '../hud/glyphs.tsx';
import { glyphOf, stateOf } from '../hud/strip-map.tsx';
import { Facts } from './facts.tsx';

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
            <b>{siteNames()[id]}</b> {stateOf(view, id)}
          </li>
        ))}
      </ul>
      <Facts facts={waves} />
    </>
  );
}
