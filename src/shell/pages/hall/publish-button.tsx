import podium from 'game-icon:podium';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Icon } from '../../../kit/widgets/icon.tsx';
import { boardsText } from '../../../locales/generated/shell/boards.ts';
import { PublishDialog } from '../../features/boards/dialogs.tsx';

export function PublishButton({ server }: { server: URL }): JSX.Element {
  const [asks, setAsks] = useState(false);
  return (
    <>
      <button class="key board-publish" onClick={() => setAsks(true)}>
        <Icon path={podium} />
        {boardsText().publishMine}
      </button>
      {asks && <PublishDialog server={server} onClose={() => setAsks(false)} />}
    </>
  );
}
