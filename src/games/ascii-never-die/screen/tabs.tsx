/** The row of tabs. One is marked while something in it waits for the player. */
import breastplate from 'game-icon:breastplate';
import swords from 'game-icon:crossed-swords';
import scroll from 'game-icon:scroll-unfurled';
import book from 'game-icon:spell-book';
import map from 'game-icon:treasure-map';
import helm from 'game-icon:visored-helm';
import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { Icon } from '../../../kit/widgets/icon.tsx';
import { aboutText } from '../../../locales/generated/ascii-never-die/about.ts';
import { commonText } from '../../../locales/generated/ascii-never-die/common.ts';

import { useDesk } from './desk.ts';
import { PLACES, type TabId } from './places.ts';
import { untried } from './to-do.ts';

const ICONS: Record<TabId, string> = {
  fight: swords,
  hero: helm,
  gear: breastplate,
  skills: book,
  quests: scroll,
  world: map,
};

export function Tabs({ tabs, current }: { tabs: TabId[]; current: TabId }): JSX.Element {
  const { view, tab, hint } = useDesk();
  const waits = useComputed(() => (view.value.story.waiting ?? view.value.event) !== null).value;
  const dared = useComputed(() => untried(view.value.daemons) > 0).value;
  const calls = (id: TabId): boolean =>
    (hint.value !== null && hint.value !== 'watch' && id !== current && PLACES[hint.value][0] === id) ||
    (id === 'skills' && dared) ||
    (id === 'quests' && waits);
  return (
    <nav class="tabs" aria-label={commonText().tabs}>
      {tabs.map((id) => (
        <button key={id} aria-current={id === current && 'page'} onClick={() => (tab.value = id)}>
          <Icon path={ICONS[id]} />
          {aboutText().tabs[id]}
          {calls(id) && (
            <b class="count" role="img" aria-label={commonText().news}>
              !
            </b>
          )}
        </button>
      ))}
    </nav>
  );
}
