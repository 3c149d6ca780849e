/** The question that comes before a save is replaced. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { About } from '../../../kit/about.ts';
import { Choice } from '../../../kit/widgets/controls.tsx';
import { Dialog } from '../../../kit/widgets/dialog.tsx';
import { startText } from '../../../locales/generated/shell/start.ts';
import type { SaveInfo } from '../../../storage/library.ts';
import { captionOf, standingOf } from './save-words.ts';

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
