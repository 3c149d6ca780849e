import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { contentText } from '../../../../locales/generated/ascii-never-die/content.ts';
import { pagesText } from '../../../../locales/generated/ascii-never-die/pages.ts';
import { idsOf } from '../../../../sim/ids.ts';
import { duration } from '../../text/duration.ts';
import { narrate } from '../../text/narration.ts';
import { useDesk, useGame } from '../desk.ts';
import { ToDoPanel } from '../reports/to-do-panel.tsx';
import { Window, Words } from '../widgets/frames.tsx';

export function Notices({ close }: { close(): void }): JSX.Element {
  const { view, tables, send } = useGame();
  const { living } = useDesk();
  const coming = idsOf(tables.systems).find((system) => !view.open.includes(system));
  // They are marked as the window closes, so that the new ones stand out while it is open.
  useEffect(() => () => send({ type: 'read-notices' }), []);
  return (
    <Window title={pagesText().records.notices} close={close}>
      {living && <ToDoPanel close={close} />}
      {coming && (
        <p class="amber">
          {pagesText().trade.opensAt({
            n: tables.systems[coming],
            system: contentText().systems[coming].name,
          })}
        </p>
      )}
      {view.notices.length === 0 && <p class="dim">{pagesText().records.noNotices}</p>}
      {view.notices.toReversed().map(({ n, atSeconds, entry, read }) => (
        <p key={n}>
          <small>
            {pagesText().quests.ago({ time: duration(view.seconds - atSeconds) })}{' '}
            {!read && <span class="tag amber">{pagesText().records.fresh}</span>}
          </small>
          <Words words={narrate(entry, view.hero.name, n)} />
        </p>
      ))}
      <small>{pagesText().records.notifyHint}</small>
    </Window>
  );
}
