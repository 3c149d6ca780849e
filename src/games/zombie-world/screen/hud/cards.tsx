/** Fortify's choice at dawn. The clock stands still until a card is taken. */
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import type { Stage } from '../../../../kit/screen.ts';
import { keysFor } from '../../../../kit/settings.ts';
import { Icon } from '../../../../kit/widgets/icon.tsx';
import { usePressGuard } from '../../../../kit/widgets/press-guard.ts';
import { playText } from '../../../../locales/generated/zombie-world/play.ts';
import { upgradesText } from '../../../../locales/generated/zombie-world/upgrades.ts';
import { itemAt } from '../../../../sim/ids.ts';
import { about } from '../../about.ts';
import { WEAPON_IDS } from '../../content/tables.ts';
import type { UpgradeId } from '../../content/upgrades.ts';
import type { WeaponId } from '../../content/weapons.ts';
import type { View, ZombieWorld } from '../../protocol.ts';
import { upgradeWords } from '../../words.ts';
import { capOf } from '../controls/bindings.ts';
import { UPGRADE_ICONS } from './icons.ts';
import { PauseKey, Pips } from './status.tsx';
import { UpgradeSlots } from './upgrade-slots.tsx';

interface Props {
  stage: Stage<ZombieWorld>;
  view: View;
}

export function Cards({ stage, view }: Props): JSX.Element {
  const { offer, day, ranks } = view;
  const { mostRank } = stage.tables.fortify;
  const guard = usePressGuard(offer.join());
  const dialog = useRef<HTMLDivElement>(null);
  // The cards borrow the keys of the first weapons.
  const slotOf = (index: number): WeaponId => itemAt(WEAPON_IDS, index % WEAPON_IDS.length);

  const choose = (upgrade: UpgradeId): void => {
    if (guard.admit()) stage.send({ type: 'choose', upgrade });
  };

  useEffect(() => dialog.current?.focus({ preventScroll: true }), [guard]);

  useLayoutEffect(() => {
    const onKey = ({ code, repeat }: KeyboardEvent): void => {
      const upgrade = offer.find((_, index) => keysFor(about, slotOf(index)).includes(code));
      if (upgrade && !repeat) choose(upgrade);
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [guard]);

  return (
    <div ref={dialog} class="zw-cards" role="dialog" aria-label={playText().choose} tabIndex={-1}>
      <h2>{playText().choose}</h2>
      <p>{playText().chooseOne({ day })}</p>
      <div>
        {offer.map((upgrade, index) => (
          <button
            class="zw-card"
            style={{ '--order': index }}
            disabled={!guard.ready.value || stage.watching}
            onClick={() => choose(upgrade)}
          >
            <span class="zw-medal">
              <Icon path={UPGRADE_ICONS[upgrade]} />
              {mostRank > 1 && <Pips lit={ranks[upgrade] + 1} of={mostRank} />}
            </span>
            <b>
              {upgradesText()[upgrade].name}
              {mostRank > 1 && (
                <small>
                  {ranks[upgrade] > 0 ? playText().rank({ rank: ranks[upgrade] + 1 }) : playText().newUpgrade}
                </small>
              )}
            </b>
            <span>{upgradeWords(upgrade, ranks[upgrade] + 1, stage.tables).blurb}</span>
            {capOf(slotOf(index)) && <kbd>{capOf(slotOf(index))}</kbd>}
          </button>
        ))}
      </div>
      <UpgradeSlots view={view} tables={stage.tables} />
      <PauseKey pause={stage.pause} />
    </div>
  );
}
