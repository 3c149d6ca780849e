/** A game's saved runs on its start page, and the question that comes before one is replaced. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { About } from '../../kit/about.ts';
import { Choice } from '../../kit/widgets/controls.tsx';
import { Dialog } from '../../kit/widgets/dialog.tsx';
import { Icon } from '../../kit/widgets/icon.tsx';
import { backupsText } from '../../locales/generated/shell/backups.ts';
import { challengeText } from '../../locales/generated/shell/challenge.ts';
import { commonText } from '../../locales/generated/shell/common.ts';
import { dailyText } from '../../locales/generated/shell/daily.ts';
import { startText } from '../../locales/generated/shell/start.ts';
import type { SaveInfo } from '../../storage/library.ts';
import { CHALLENGE_SLOT, DAILY_SLOT, SHARED_SLOT } from '../../storage/slot-names.ts';
import { MORE_ICON, PLAY_ICON } from '../icons.ts';
import { SaveMenu } from '../keeping/save-menu.tsx';
import { Bin } from '../keeping/slot-extras.tsx';
import { playAddress } from '../route.ts';
import { Section } from '../section.tsx';

function standingOf(game: About, save: SaveInfo): string {
  if (save.readable) return game.standing(save.summary.marks);
  return save.isNewer ? startText().newer : startText().unreadable;
}

function captionOf(game: About, slot: string, save?: SaveInfo): string {
  const number = game.slots.length > 1 ? game.slots.indexOf(slot) + 1 : 0;
  const mode = game.modes.length > 1 && game.modes.find(({ id }) => id === save?.mode)?.name();
  const named: Record<string, string> = {
    [SHARED_SLOT]: startText().together,
    [DAILY_SLOT]: dailyText().daily,
    [CHALLENGE_SLOT]: challengeText().challenge,
  };
  const copy = save?.isCopy && commonText().unrankedCopy;
  return [number > 0 && startText().slot({ number }), named[slot] ?? mode, copy].filter(Boolean).join(' · ');
}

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

interface ReplaceProps {
  game: About;
  /** The saves that could make room, newest first. */
  saves: readonly SaveInfo[];
  onReplace(slot: string): void;
  onCancel(): void;
}

export function ReplaceDialog({ game, saves, onReplace, onCancel }: ReplaceProps): JSX.Element {
  const [slot, setSlot] = useState(saves.at(-1)?.slot ?? game.slots[0]);
  const alternatives = saves.map((save) => ({
    id: save.slot,
    label: standingOf(game, save),
    blurb: captionOf(game, save.slot, save),
  }));
  const [only] = alternatives.length === 1 ? alternatives : [];
  return (
    <Dialog title={startText().replaceTitle} onCancel={onCancel}>
      <p>{only ? startText().replaceCause({ standing: only.label }) : startText().replaceWhich}</p>
      {!only && (
        <Choice name={startText().slots} alternatives={alternatives} value={slot} onChange={setSlot} />
      )}
      <div class="keys">
        <button class="key back" autofocus onClick={onCancel}>
          {startText().keep}
        </button>
        <button class="key risky" onClick={() => onReplace(slot)}>
          {startText().replace}
        </button>
      </div>
    </Dialog>
  );
}
