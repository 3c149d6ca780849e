/** Every game's cover. Those with a run to go on with stand first, each with a key that leads straight back to it. */
import type { JSX } from 'preact';
import { games } from '../../../games/about.ts';
import type { About } from '../../../kit/about.ts';
import { Icon } from '../../../kit/widgets/icon.tsx';
import { commonText } from '../../../locales/generated/shell/common.ts';
import type { SaveInfo } from '../../../storage/library.ts';
import { library } from '../../state/library-cache.ts';
import { ranking } from '../../state/ranking.ts';
import { playAddress, startAddress } from '../../state/route.ts';
import { PLAY_ICON } from '../../ui/icons.ts';
import { coloursOf, Picture } from '../../ui/picture.tsx';
import './shelf.css';

/** The best run, or for want of one, how far a ranked save has come. */
function boastOf(game: About): string | null {
  const [best] = ranking(library.value?.records ?? [], game);
  if (best) return commonText().best({ reach: game.reach(best.summary.marks) });
  const save = library.value?.saves.find((one) => one.ranked && one.game === game.id);
  return save ? game.reach(save.summary.marks) : null;
}

function Cover({ game, save }: { game: About; save: SaveInfo | undefined }): JSX.Element {
  const boast = boastOf(game);
  const backTo =
    save && commonText().backTo({ game: game.title(), standing: game.standing(save.summary.marks) });
  return (
    <div class="home-game" style={coloursOf(game)}>
      <a class="art-card home-cover" href={startAddress(game)}>
        <Picture game={game} kind="cover" />
        <div>
          <h2>{game.title()}</h2>
          <p>{boast ? <em>{boast}</em> : game.genre()}</p>
        </div>
      </a>
      {save && (
        <a class="key home-resume" href={playAddress(game, save.slot)} aria-label={backTo} title={backTo}>
          <Icon path={PLAY_ICON} />
        </a>
      )}
    </div>
  );
}

export function Shelf(): JSX.Element {
  const saves = library.value?.saves.filter(({ readable }) => readable) ?? [];
  const newestOf = ({ id }: About): SaveInfo | undefined => saves.find(({ game }) => game === id);
  const playedAt = (game: About): number => newestOf(game)?.savedAt ?? 0;
  return (
    <nav class="home-games" aria-label={commonText().games}>
      {[...games]
        .sort((a, b) => playedAt(b) - playedAt(a))
        .map((game) => (
          <Cover key={game.id} game={game} save={newestOf(game)} />
        ))}
    </nav>
  );
}
