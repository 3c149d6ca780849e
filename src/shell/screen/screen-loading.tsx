import type { JSX } from 'preact';
import { commonText } from '../../locales/generated/shell/common.ts';
import { Loading } from '../ui/page.tsx';
import { ProgressBar } from '../ui/progress-bar.tsx';
import type { ScreenHost } from './screen-host.ts';

/** Covers the page while a screen is on its way, with a bar once the screen says how far it has come. */
export function ScreenLoading({ host }: { host: Pick<ScreenHost, 'loadedShare'> }): JSX.Element {
  const share = host.loadedShare.value;
  if (share === null) return <Loading />;
  return (
    <div class="page-loading measured">
      <ProgressBar label={commonText().loading} share={share} />
    </div>
  );
}
