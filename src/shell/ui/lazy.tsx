import type { ComponentType, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { withWords } from '../../kit/load-words.ts';
import { commonText } from '../../locales/generated/shell/common.ts';
import { reloadNewest } from '../state/offline-copy.ts';
import { Loading, Page } from './page.tsx';

function NotLoaded(): JSX.Element {
  return (
    <Page title={commonText().notLoaded}>
      <p class="plate">{commonText().notLoadedCause}</p>
      <div class="keys">
        <button class="key on" onClick={reloadNewest}>
          {commonText().reload}
        </button>
      </div>
    </Page>
  );
}

/** A page whose code is fetched when it is first shown, so that the home page stays small. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  meanwhile: JSX.Element | null = <Loading />,
): ComponentType<Props> {
  let Loaded: ComponentType<Props> | null = null;
  return function Lazy(props) {
    const [outcome, setOutcome] = useState<'waiting' | 'loaded' | 'failed'>('waiting');
    useEffect(() => {
      if (Loaded) return;
      withWords(load()).then(
        (page) => {
          Loaded = page;
          setOutcome('loaded');
        },
        (error: unknown) => {
          console.error(error);
          setOutcome('failed');
        },
      );
    }, []);
    if (Loaded) return <Loaded {...props} />;
    return outcome === 'failed' ? <NotLoaded /> : meanwhile;
  };
}
