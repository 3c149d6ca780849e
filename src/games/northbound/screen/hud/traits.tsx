/** The enemy portals' traits, for the start of an Expedition and its menus. */
import type { JSX } from 'preact';
import { joinSentences } from '../../../../kit/i18n.ts';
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
          {screenText().portalHeading({ site: contentText().sites[props.site], trait: name })}
        </b>{' '}
        {joinSentences([blurb, props.advises && advice])}
      </span>
    </li>
  );
}

export function Briefing({ readings, stage, coach }: HudParts): JSX.Element | null {
  const portals = readings.briefing.value;
  if (portals.length === 0 || coach.hint.value) return null;
  return (
    <section class="north-briefing toy-plaque">
      <h2>{screenText().briefing}</h2>
      <ul>
        {portals.map((portal) => (
          <TraitLine key={portal.site} {...portal} tables={stage.tables} />
        ))}
      </ul>
    </section>
  );
}
