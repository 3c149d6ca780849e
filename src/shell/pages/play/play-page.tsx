import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { About } from '../../../kit/about.ts';
import { RunOverlay } from '../../run/run-overlay.tsx';
import { ScreenLoading } from '../../screen/screen-loading.tsx';
import { usePageTitle } from '../../ui/page.tsx';
import { Picture } from '../../ui/picture.tsx';
import { PlayController } from './play-controller.ts';
import { TroubleDialog } from './trouble-dialog.tsx';

function Overlay({ controller }: { controller: PlayController }): JSX.Element {
  const state = controller.state.value;
  if (state.name === 'opening') return <ScreenLoading host={controller.host} />;
  if (state.name === 'run') {
    const { run } = state;
    return (
      <RunOverlay
        game={controller.game}
        run={run}
        onPlayAgain={(record) => controller.playAgain(run, record)}
        onRematch={() => controller.rematch(run)}
      />
    );
  }
  return (
    <>
      <div class="play-poster">
        <Picture game={controller.game} kind="cover" />
      </div>
      <TroubleDialog controller={controller} trouble={state.trouble} detail={state.detail} />
    </>
  );
}

export function PlayPage({ game, query }: { game: About; query: URLSearchParams }): JSX.Element {
  const container = useRef<HTMLDivElement>(null);
  const [controller, setController] = useState<PlayController | null>(null);
  usePageTitle(game.title());
  useLayoutEffect(() => {
    if (!container.current) return undefined;
    const started = new PlayController(game, container.current);
    started.arrive(query);
    setController(started);
    return () => started.leave();
  }, [game, query]);
  return (
    <main style={{ '--accent': game.accent }} aria-label={game.title()}>
      <div ref={container} />
      {controller && <Overlay controller={controller} />}
    </main>
  );
}
