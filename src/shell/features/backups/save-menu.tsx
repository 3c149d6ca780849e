/** One save's menu: rename, copy, export, delete, and its earlier copies. */
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { DatedKeyframe } from '../../../engine/store.ts';
import type { About } from '../../../kit/about.ts';
import { formatDate } from '../../../kit/i18n.ts';
import { Dialog } from '../../../kit/widgets/dialog.tsx';
import { backupsText } from '../../../locales/generated/shell/backups.ts';
import { commonText } from '../../../locales/generated/shell/common.ts';
import { deleteSave } from '../../../storage/bin.ts';
import type { SaveInfo } from '../../../storage/library.ts';
import { copySave, earlierCopies, readSave } from '../../../storage/slots.ts';
import '../../ui/fields.css';
import { Section } from '../../ui/section.tsx';
import { useTask } from '../../ui/use-task.tsx';
import './backups.css';
import { downloadSave } from './files.ts';
import { sendToSave } from './save-actions.ts';

const EARLIER_SHOWN = 7;

function Rename(props: { name: string; longest: number; onRename(name: string): void }): JSX.Element {
  const [name, setName] = useState(props.name);
  const submit = (event: Event): void => {
    event.preventDefault();
    props.onRename(name.trim());
  };
  return (
    <form class="backups-rename" onSubmit={submit}>
      <label class="text-field">
        {backupsText().name}
        <input
          value={name}
          maxLength={props.longest}
          onInput={({ currentTarget }) => setName(currentTarget.value)}
        />
      </label>
      <button class="key" disabled={['', props.name].includes(name.trim())}>
        {backupsText().rename}
      </button>
    </form>
  );
}

interface MenuProps {
  game: About;
  save: SaveInfo;
  title: string;
  onClose(): void;
}

export function SaveMenu({ game, save, title, onClose }: MenuProps): JSX.Element {
  const [earlier, setEarlier] = useState<DatedKeyframe[]>([]);
  const task = useTask();
  useEffect(() => {
    readSave(save).then(
      (run) => setEarlier(earlierCopies(run).slice(0, EARLIER_SHOWN)),
      () => setEarlier([]),
    );
  }, [save.runId]);
  const finishWith = (work: () => Promise<void>): void => task.run(() => work().then(onClose));
  const { naming } = game;

  return (
    <Dialog title={title} class="backups-menu" onCancel={onClose}>
      {naming && save.readable && (
        <Rename
          name={naming.nameIn(save.summary.marks)}
          longest={naming.longest}
          onRename={(name) => finishWith(() => sendToSave(save, naming.command(name)))}
        />
      )}
      {task.notice}
      <div class="keys">
        <button
          class="key"
          disabled={!save.readable}
          onClick={() => finishWith(() => copySave(save, game.slots))}
        >
          {backupsText().copy}
        </button>
        <button class="key" onClick={() => task.run(() => readSave(save).then(downloadSave))}>
          {backupsText().exportSave}
        </button>
        <button class="key risky" onClick={() => finishWith(() => deleteSave(save, Date.now()))}>
          {backupsText().delete}
        </button>
        <button class="key back" autofocus onClick={onClose}>
          {commonText().done}
        </button>
      </div>
      {earlier.length > 0 && (
        <Section title={backupsText().earlier}>
          {earlier.map((moment) => (
            <p key={moment.tick} class="backups-row">
              <span>
                <small>{formatDate(moment.savedAt, 'medium')}</small>{' '}
                <b>{game.standing(moment.summary.marks)}</b>
              </span>
              <button class="key" onClick={() => finishWith(() => copySave(save, game.slots, moment))}>
                {backupsText().restore}
              </button>
            </p>
          ))}
        </Section>
      )}
      <p>{backupsText().copiesRule}</p>
    </Dialog>
  );
}
