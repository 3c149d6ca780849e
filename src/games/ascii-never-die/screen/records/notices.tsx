import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { idsOf } from '../../../../sim/ids.ts';
import { duration, say } from '../../text/lines.ts';
import { narrate } from '../../text/narration.ts';
import { QUESTS, RECORDS, SYSTEMS, TRADE } from '../../text/town.ts';
import { useGame } from '../desk.ts';
import { Window, Words } from '../widgets/frames.tsx';

export function Notices({ close }: { close(): void }): JSX.Element {
  const { view, tables, send } = useGame();
  const coming = idsOf(tables.systems).find((system) => !view.open.includes(system));
  // They are marked as the window closes, so that the new ones stand out while it is open.
  useEffect(() => () => send({ type: 'read-notices' }), []);
  return (
    <Window title={say(RECORDS.notices)} close={close}>
      {coming && (
        <p class="amber">{say(TRADE.opensAt, { n: tables.systems[coming], system: say(SYSTEMS[coming]) })}</p>
      )}
      {view.notices.length === 0 && <p class="dim">{say(RECORDS.noNotices)}</p>}
      {view.notices.toReversed().map(({ n, atSeconds, entry, read }) => (
        <p key={n}>
          <small>
            {say(QUESTS.ago, { time: duration(view.seconds - atSeconds) })}{' '}
            {!read && <span class="tag amber">{say(RECORDS.fresh)}</span>}
          </small>
          <Words words={narrate(entry, view.hero.name, n)} />
        </p>
      ))}
      <small>{say(RECORDS.notifyHint)}</small>
    </Window>
  );
}
