/** In Settings: the choice to publish, and each server that this device has a key for. */
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { chosenServer, labelOf } from '../../../kit/server.ts';
import { Toggle } from '../../../kit/widgets/controls.tsx';
import { boardsText } from '../../../locales/generated/shell/boards.ts';
import { identityAt, listIdentities } from '../../../net/identity.ts';
import { library } from '../../state/library-cache.ts';
import { useTask } from '../../ui/use-task.tsx';
import './boards.css';
import { EraseDialog, PublishDialog, RenameDialog } from './dialogs.tsx';
import { OutboxNews } from './outbox-news.tsx';
import { isPublishingTo, outbox, sendNow, stopPublishing } from './publishing.ts';

const DIALOGS = { publish: PublishDialog, rename: RenameDialog, erase: EraseDialog };

type Asked = { question: keyof typeof DIALOGS; server: URL } | null;

function KnownServer({ server, onAsk }: { server: URL; onAsk(asked: Asked): void }): JSX.Element {
  const identity = identityAt(server);
  return (
    <div class="boards-row" role="group" aria-label={labelOf(server)}>
      <p>
        <bdi>{identity ? identity.name || boardsText().noName : boardsText().erased}</bdi>{' '}
        <small>{labelOf(server)}</small>
      </p>
      {identity && (
        <button class="key" onClick={() => onAsk({ question: 'rename', server })}>
          {boardsText().rename}
        </button>
      )}
      <button class="key" onClick={() => onAsk({ question: 'erase', server })}>
        {identity ? boardsText().erase.yes : boardsText().erase.again}
      </button>
    </div>
  );
}

function hintOn(server: URL | null): string {
  const { hints } = boardsText();
  if (server && isPublishingTo(server)) return hints.on({ server: labelOf(server) });
  const agreed = outbox.value?.publishing?.server;
  return agreed && agreed !== server?.href ? hints.paused({ server: labelOf(new URL(agreed)) }) : hints.off;
}

export function PublishingSettings(): JSX.Element {
  const [asked, setAsked] = useState<Asked>(null);
  const task = useTask();
  const server = chosenServer();
  const isOn = isPublishingTo(server);
  useEffect(() => void (isOn && sendNow()), [isOn]);
  // An import may have brought keys.
  void library.value;
  const known = [...new Set(listIdentities().map((identity) => identity.server))];
  const Asking = asked && DIALOGS[asked.question];
  const choose = (on: boolean): void =>
    on ? setAsked(server && { question: 'publish', server }) : task.run(stopPublishing);
  return (
    <div class="boards-settings">
      {server && (
        <Toggle name={boardsText().publishMine} hint={hintOn(server)} value={isOn} onChange={choose} />
      )}
      {task.notice}
      {isOn && <OutboxNews />}
      {known.map((address) => (
        <KnownServer key={address} server={new URL(address)} onAsk={setAsked} />
      ))}
      {Asking && <Asking server={asked.server} onClose={() => setAsked(null)} />}
    </div>
  );
}
