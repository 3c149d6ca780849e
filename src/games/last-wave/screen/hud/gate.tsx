/** One gate of the crossroads: an arch with its enemies in it, and its prize on the step. */
import type { JSX } from 'preact';
import { formatList } from '../../../../kit/i18n.ts';
import { contentText } from '../../../../locales/generated/last-wave/content.ts';
import { screenText } from '../../../../locales/generated/last-wave/screen.ts';
import { tourText as text } from '../../../../locales/generated/last-wave/tour.ts';
import { isIdOf } from '../../../../sim/ids.ts';
import type { Tables } from '../../content/tables.ts';
import type { GateView } from '../../protocol-tour.ts';
import { Glyph } from './glyphs.tsx';
import { EnemyLikeness } from './likeness.tsx';
import { PrizeTag } from './prize.tsx';
import { RelicTerms } from './relic.tsx';
import './gate.css';

const MOST_SHOWN = 4;

interface GateProps {
  gate: GateView;
  tables: Tables;
  /** The key that chooses it, if keys are in use. */
  cap: string;
  onPress(): void;
}

export function Gate({
  gate: { wave, enemies, fierce, prize },
  tables,
  cap,
  onPress,
}: GateProps): JSX.Element {
  const leader = enemies.find((id) => tables.enemies[id].rank === 'boss');
  const temper = fierce ? 'fierce' : 'mild';
  const isLast = isIdOf(tables.bosses, leader);
  const shown = leader ? [leader] : enemies.slice(0, MOST_SHOWN);
  const names = formatList((leader ? shown : enemies).map((id) => contentText().enemies[id].name));
  return (
    <button class={`wave-gate ${isLast ? 'last' : temper} ${leader ? 'led' : ''}`} onClick={onPress}>
      <span class="wave-arch">
        <span class="wave-doorway">
          {shown.map((id) => (
            <EnemyLikeness key={id} id={id} />
          ))}
        </span>
        <span class="wave-keystone">
          {(fierce || isLast) && <Glyph name="skull" />}
          {isLast ? screenText().boss : text().gates[temper]}
        </span>
      </span>
      <b class="wave-gate-name">{contentText().waves[wave]}</b>
      <span class="wave-step">
        <small class={leader ? '' : 'spoken'}>
          {leader && !isLast ? text().championNamed({ name: names }) : names}
        </small>
        {prize && <PrizeTag prize={prize} tables={tables} />}
        {prize?.kind === 'relic' && <RelicTerms id={prize.relic} tables={tables} />}
        {prize?.kind === 'chest' && <span class="wave-term boon">{text().chestGives}</span>}
      </span>
      {cap && <kbd aria-hidden="true">{cap}</kbd>}
    </button>
  );
}
