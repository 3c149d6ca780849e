/** What the home page says of the offline copy, installing and updates. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Icon } from '../../../kit/widgets/icon.tsx';
import { commonText } from '../../../locales/generated/shell/common.ts';
import { offlineCopy, reloadNewest, updateReady } from '../../state/offline-copy.ts';
import { DOWNLOAD_ICON, TICK_ICON } from '../../ui/icons.ts';
import { lazy } from '../../ui/lazy.tsx';
import { installed, promptInstall } from './install-offer.ts';
import './offline.css';

const InstallSteps = lazy(async () => (await import('./install-steps.tsx')).InstallSteps, null);

const WORDS = {
  preparing: 'preparingOffline',
  ready: 'readyOffline',
  missing: 'notOffline',
  insecure: 'needsHttps',
} as const;

export function UpdateOffer(): JSX.Element | null {
  const [accepted, setAccepted] = useState(false);
  const accept = (): void => {
    // A busy browser can take many seconds to swap its workers.
    setAccepted(true);
    reloadNewest();
  };
  if (!updateReady.value) return null;
  return (
    <div class="plate offline-update">
      <p role="status">{accepted ? commonText().updating : commonText().updateReady}</p>
      <button class="key on" onClick={accept}>
        {commonText().update}
      </button>
    </div>
  );
}

export function OfflineLine(): JSX.Element {
  const [explaining, setExplaining] = useState(false);
  const copy = offlineCopy.value;
  return (
    <div class="offline-line">
      <p role="status">
        {copy === 'ready' && <Icon path={TICK_ICON} />}
        {commonText()[WORDS[copy]]}
      </p>
      {!installed.value && copy !== 'insecure' && (
        <button onClick={() => setExplaining(!promptInstall())}>
          <Icon path={DOWNLOAD_ICON} />
          {commonText().install}
        </button>
      )}
      {explaining && <InstallSteps onClose={() => setExplaining(false)} />}
    </div>
  );
}
