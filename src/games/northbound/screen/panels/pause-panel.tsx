/** Where the match stands: what to do now, what resonance gives the waves, each portal's state and trait, and the hero's boons. */
import type { JSX } from 'preact';
import { formatClock, percent } from '../../../../kit/i18n.ts';
import { Advice, Facts } from '../../../../kit/widgets/facts.tsx';
import { contentText } from '../../../../locales/generated/northbound/content.ts';
import { raidsText } from '../../../../locales/generated/northbound/raids.ts';
import { screenText as text } from '../../../../locales/generated/northbound/screen.ts';
import type { BoonId } from '../../content/boons.ts';
import { PORTAL_IDS, type PortalId } from '../../content/map.ts';
import type { Tables } from '../../content/tables.ts';
import type { View } from '../../protocol-view.ts';
import { boonWords } from '../../text/content.ts';
import { nextStep } from '../../text/next-step.ts';
import { BoonEmblem, BoonTerms } from '../hud/boons.tsx';
import { wordsOf } from '../hud/coach.ts';
import { Glyph } from '../hud/glyphs.tsx';
import { glyphOf } from '../hud/strip-map.tsx';
import { TraitLine } from '../hud/traits.tsx';
import './panels.css';

/** What a portal is now, and what the team can do with it. */
export function prospectOf({ portals }: View, id: PortalId): string {
  const { state } = portals[id];
  const { prospects } = text();
  if (state !== 'allied') return prospects[id === 'p3' ? 'last' : state];
  const place = PORTAL_IDS.indexOf(id);
  const [south, north] = PORTAL_IDS.filter(
    (other, index) => Math.abs(index - place) === 1 && portals[other].state === 'allied',
  ).map((end) => contentText().sites[end]);
  if (!south) return prospects.alone;
  return north ? text().leadsToEither({ south, north }) : text().leadsTo({ site: south });
}

function Boons(props: {
  title: string;
  boons: readonly BoonId[] | undefined;
  tables: Tables;
}): JSX.Element | null {
  const { title, boons, tables } = props;
  if (!boons?.length) return null;
  return (
    <>
      <h3 class="eyebrow">{title}</h3>
      <ul class="north-list north-boons">
        {boons.map((id) => (
          <li key={id}>
            <BoonEmblem id={id} />
            <span>
              <b>{boonWords(id, tables).name}</b> <BoonTerms id={id} tables={tables} />
            </span>
          </li>
        ))}
      </ul>
    </>
  );
}

export function PausePanel({ view, tables }: { view: View; tables: Tables }): JSX.Element {
  const strength = (tier: number): string => {
    const { hp = 0, attack = 0 } = tables.resonance[tier] ?? {};
    return text().strength({ hp: percent(hp), attack: percent(attack) });
  };
  const waves = {
    ...(view.wave > 0 && { [text().presentWave]: strength(view.resonance) }),
    [text().nextWave]: strength(view.enemyPortals),
    ...(view.lateIn && { [raidsText().lateIn]: formatClock(view.lateIn) }),
  };
  return (
    <>
      <Advice title={text().now}>{view.lesson ? wordsOf(view.lesson.id) : nextStep(view)}</Advice>
      <ul class="north-list">
        {PORTAL_IDS.toReversed().map((id) => {
          const { state, trait } = view.portals[id];
          return state === 'enemy' && trait ? (
            <TraitLine key={id} site={id} trait={trait} tables={tables} advises />
          ) : (
            <li key={id}>
              <Glyph name={glyphOf(view, id)} />
              <b class={`site ${state}`}>{contentText().sites[id]}</b> <span>{prospectOf(view, id)}</span>
            </li>
          );
        })}
      </ul>
      {!view.lesson && <Facts facts={waves} />}
      <Boons title={text().offered} boons={view.boonOffer?.choices} tables={tables} />
      <Boons title={text().boons} boons={view.heroes[view.seat]?.boons} tables={tables} />
    </>
  );
}
