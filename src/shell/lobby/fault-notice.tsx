import type { JSX } from 'preact';
import { isIdOf } from '../../sim/ids.ts';
import { reloadNewest } from '../offline/offline-copy.ts';
import { Notice } from '../page.tsx';
import { text as play } from '../play/text.ts';
import { text as shared } from '../text.ts';
import type { Fault } from './gathering.ts';
import { text } from './text.ts';

export function FaultNotice({ fault }: { fault: Fault | null }): JSX.Element | null {
  if (!fault) return null;
  const { name, detail } = fault;
  const { faults } = text();
  const words = isIdOf(faults, name) ? faults[name] : play().troubles[name].join('. ');
  const needsUpdate = name === 'version' || name === 'newer';
  return (
    <>
      <Notice>
        {words} {name !== 'elsewhere' && name !== 'no-save' && detail}
      </Notice>
      {(needsUpdate || name === 'not-loaded' || name === 'no-client') && (
        <button class="key" onClick={reloadNewest}>
          {needsUpdate ? shared().update : shared().reload}
        </button>
      )}
    </>
  );
}
