/** A game's saved runs on its start page. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { About } from '../../../kit/about.ts';
import { Icon } from '../../../kit/widgets/icon.tsx';
import { backupsText } from '../../../locales/generated/shell/backups.ts';
import { commonText } from '../../../locales/generated/shell/common.ts';
import { startText } from '../../../locales/generated/shell/start.ts';
import type { SaveInfo } from '../../../storage/library.ts';
import { SaveMenu } from '../../features/backups/save-menu.tsx';
import { Bin } from '../../features/backups/slot-extras.tsx';
import { captionOf, standingOf } from '../../features/saves/save-words.ts';
import { playAddress } from '../../state/route.ts';
import { MORE_ICON, PLAY_ICON } from '../../ui/icons.ts';
import { Section } from '../../ui/section.tsx';

interface SlotProps {
  game: About;
  slot: string;
  save: SaveInfo | undefined;
}

function SaveWords({ game, slot, save }: SlotProps): JSX.Element {
  return (
    <span class="start-save-words">
      <small>{captionOf(game, slot, save)}</small>{' '}
      <b>{save ? standingOf(game, save) : startText().emptySlot}</b>
    </span>
  );
}

function SlotRow({ game, slot, save }: SlotProps): JSX.Element {
  const [managing, setManaging] = useState(false);
  const words = <SaveWords game={game} slot={slot} save={save} />;
  if (!save) return <p class="start-save start-save-empty">{words}</p>;
  return (
    <div class="start-slot">
      <a class="plate start-save" href={playAddress(game, slot)}>
        {words}{' '}
        <span class="key on">
          <Icon path={PLAY_ICON} />
          {commonText().continue}
        </span>
      </a>
      <button
        class="key"
        aria-label={backupsText().manage({ standing: standingOf(game, save) })}
        onClick={() => setManaging(true)}
      >
        <Icon path={MORE_ICON} />
      </button>
      {managing && (
        <SaveMenu game={game} save={save} title={standingOf(game, save)} onClose={() => setManaging(false)} />
      )}
    </div>
  );
}

export function Saves({ game, saves }: { game: About; saves: readonly SaveInfo[] }): JSX.Element {
  const bin = <Bin game={game} describe={(save) => <SaveWords game={game} slot="" save={save} />} />;
  if (saves.length === 0) return bin;
  const slots = new Set([...(game.slots.length > 1 ? game.slots : []), ...saves.map(({ slot }) => slot)]);
  return (
    <>
      <Section title={slots.size > 1 ? startText().slots : startText().saved}>
        {[...slots].map((slot) => (
          <SlotRow key={slot} game={game} slot={slot} save={saves.find((save) => save.slot === slot)} />
        ))}
      </Section>
      {bin}
    </>
  );
}
