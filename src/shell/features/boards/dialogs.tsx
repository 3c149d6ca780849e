/** The three questions: to publish, to rename, and to erase. Each names its server. */
import type { ComponentChildren, JSX, TargetedSubmitEvent } from 'preact';
import { useState } from 'preact/hooks';
import { LONGEST_NAME } from '../../../engine/party/limits.ts';
import { checkName, labelOf, nameAt } from '../../../kit/server.ts';
import { Dialog } from '../../../kit/widgets/dialog.tsx';
import { boardsText } from '../../../locales/generated/shell/boards.ts';
import { commonText } from '../../../locales/generated/shell/common.ts';
import { renameAt } from '../../../net/player.ts';
import '../../ui/fields.css';
import { useTask } from '../../ui/use-task.tsx';
import './boards.css';
import { worded } from './news.ts';
import { eraseAll, sender, startPublishing } from './publishing.ts';

interface Props {
  server: URL;
  onClose(): void;
}

function Question(
  props: Props & {
    title: string;
    yes: string;
    risky?: boolean;
    act(): Promise<void>;
    children: ComponentChildren;
  },
): JSX.Element {
  const { server, title, onClose } = props;
  const task = useTask();
  const submit = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    task.run(() => worded(props.act).then(onClose));
  };
  return (
    <Dialog title={title} class="boards-question" onCancel={onClose}>
      <form id="boards-question" onSubmit={submit}>
        <b class="boards-server">{labelOf(server)}</b>
        {props.children}
        {task.notice}
      </form>
      <div class="keys">
        <button class="key back" autofocus onClick={onClose}>
          {commonText().cancel}
        </button>
        <button form="boards-question" class={props.risky ? 'key risky' : 'key on'} disabled={task.busy}>
          {props.yes}
        </button>
      </div>
    </Dialog>
  );
}

function NameField({ name, onInput }: { name: string; onInput(name: string): void }): JSX.Element {
  return (
    <label class="text-field">
      {boardsText().name}
      <input
        maxLength={LONGEST_NAME}
        autocomplete="off"
        value={name}
        onInput={({ currentTarget }) => onInput(currentTarget.value)}
      />
    </label>
  );
}

export function PublishDialog(props: Props): JSX.Element {
  const [name, setName] = useState(nameAt(props.server));
  const { title, yes, points } = boardsText().ask;
  return (
    <Question {...props} title={title} yes={yes} act={() => startPublishing(props.server, checkName(name))}>
      <ul>
        {points.map((point) => (
          <li key={point}>{point}</li>
        ))}
      </ul>
      <NameField name={name} onInput={setName} />
    </Question>
  );
}

export function RenameDialog(props: Props): JSX.Element {
  const [name, setName] = useState(nameAt(props.server));
  const { rename } = boardsText();
  // A run on its way carries the old name, and must not arrive after the new one.
  const act = (): Promise<void> => sender.inTurn(() => renameAt(props.server, checkName(name)));
  return (
    <Question {...props} title={rename} yes={rename} act={act}>
      <NameField name={name} onInput={setName} />
    </Question>
  );
}

export function EraseDialog(props: Props): JSX.Element {
  const { title, yes, cause } = boardsText().erase;
  return (
    <Question {...props} title={title} yes={yes} risky act={() => eraseAll(props.server)}>
      <p>{cause}</p>
    </Question>
  );
}
