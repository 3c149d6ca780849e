/** The enemy portals' traits, for the start of an Expedition and its menus. */
import type { JSX } from 'preact';
import { InkedGlyph } from '../../../../kit/widgets/toy-hud.tsx';
import { contentText } from '../../../../locales/generated/northbound/content.ts';
import { screenText } from '../../../../locales/generated/northbound/screen.ts';
import type { PortalId } from '../../content/map.ts';
import type { Tables } from '../../content/tables.ts';
import type { TraitId } from '../../content/traits.ts';
import { traitWords } from '../../text/content.ts';
import { TRAIT_LOOKS } from '../looks/traits.ts';
import type { HudParts } from './parts.ts';

export function TraitLine(props: {
  site: PortalId;
  trait: TraitId;
  tables: Tables;
  advises?: boolean;
}): JSX.Element {
  const { name, blurb, advice } = traitWords(props.trait, props.tables);
  const { glyph, colour } = TRAIT_LOOKS[props.trait];
  return (
    <li>
      <InkedGlyph drawing={glyph} />
      <span>
        <b style={{ color: colour }}>
          {screenText().portalWith({ site: contentText().sites[props.site], trait: name })}
        </b>{' '}
        {blurb} {props.advises && advice}
      </span>
    </li>
  );
}

export function Briefing({ readings, stage }: HudParts): JSX.Element | null {
  const portals = readings.briefing.value;
  if (portals.length === 0) return null;
  return (
    <ul class="north-briefing toy-plaque">
      {portals.map((portal) => (
        <TraitLine key={portal.site} {...portal} tables={stage.tables} />
      ))}
    </ul>
  );
}
