import type { JSX } from 'preact';
import { commonText } from '../../../locales/generated/shell/common.ts';
import { lobbyText } from '../../../locales/generated/shell/lobby.ts';
import { playText } from '../../../locales/generated/shell/play.ts';
import { isIdOf } from '../../../sim/ids.ts';
import { reloadNewest } from '../../state/offline-copy.ts';
import { Notice } from '../../ui/page.tsx';
import type { Fault } from './lobby-connection.ts';

export function FaultNotice({ fault }: { fault: Fault | null }): JSX.Element | null {
  if (!fault) return null;
  const { name, detail } = fault;
  const { faults } = lobbyText();
  const words = isIdOf(faults, name) ? faults[name] : lobbyText().trouble(playText().troubles[name]);
  const needsUpdate = name === 'version' || name === 'newer' || name === 'outdated-room';
  return (
    <>
      <Notice>
        {words} {name !== 'elsewhere' && name !== 'no-save' && detail}
      </Notice>
      {(needsUpdate || name === 'not-loaded' || name === 'no-client') && (
        <button class="key" onClick={reloadNewest}>
          {needsUpdate ? commonText().update : commonText().reload}
        </button>
      )}
    </>
  );
}
