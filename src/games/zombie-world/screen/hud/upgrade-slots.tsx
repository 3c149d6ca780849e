import type { JSX } from 'preact';
import { Icon } from '../../../../kit/widgets/icon.tsx';
import { playText } from '../../../../locales/generated/zombie-world/play.ts';
import { upgradesText } from '../../../../locales/generated/zombie-world/upgrades.ts';
import { UPGRADE_IDS, type Tables } from '../../content/tables.ts';
import type { View } from '../../protocol.ts';
import { UPGRADE_ICONS } from './icons.ts';
import { Pips } from './status.tsx';

/** Fortify's slots, each with its rank. A run that has room for every upgrade shows none. */
export function UpgradeSlots({ view, tables }: { view: View; tables: Tables }): JSX.Element | null {
  const { slots, mostRank } = tables.fortify;
  if (slots >= UPGRADE_IDS.length) return null;
  return (
    <ul class="zw-upgrade-slots" aria-label={playText().slots({ used: view.upgrades.length, of: slots })}>
      {Array.from({ length: slots }, (_, slot) => view.upgrades[slot]).map((id) =>
        id ? (
          <li>
            <Icon path={UPGRADE_ICONS[id]} label={upgradesText()[id].name} />
            <Pips lit={view.ranks[id]} of={mostRank} />
          </li>
        ) : (
          <li aria-hidden="true" />
        ),
      )}
    </ul>
  );
}
