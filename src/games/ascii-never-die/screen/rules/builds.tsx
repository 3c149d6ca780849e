/** Saved builds: rules and uniques under a name. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import * as v from 'valibot';
import { formatList } from '../../../../kit/i18n.ts';
import { contentText } from '../../../../locales/generated/ascii-never-die/content.ts';
import { daemonsText } from '../../../../locales/generated/ascii-never-die/daemons.ts';
import { trialsText } from '../../../../locales/generated/ascii-never-die/trials.ts';
import { nameSchema } from '../../protocol-things.ts';
import type { Build, Loadout } from '../../protocol.ts';
import { useGame } from '../desk.ts';
import { Button, NameField } from '../widgets/controls.tsx';
import { Opener, Panel, Window } from '../widgets/frames.tsx';

interface BuildsProps {
  /** What a save would keep. */
  loadout: Loadout;
  load(build: Build): void;
  /** The name that a save is offered under. */
  suggestion?: string;
  /** One more that can be loaded, and is not a saved one. */
  standing?: Build;
}

function LoadButton({ build, load }: { build: Build; load(build: Build): void }): JSX.Element {
  const parts = [
    ...build.rules.map(({ skill }) => contentText().skills[skill].name),
    ...build.uniques.map((id) => `*${daemonsText().uniques[id].name}`),
  ];
  return (
    <Button look="row" press={() => load(build)}>
      <span class="grow">
        <b>
          <bdi>{build.name}</bdi>
        </b>{' '}
        <small>{formatList(parts)}</small>
      </span>
      <span class="green">{trialsText().builds.load}</span>
    </Button>
  );
}

function Saving({ loadout: { rules, uniques }, suggestion = '' }: BuildsProps): JSX.Element {
  const { view, tables, send } = useGame();
  const words = trialsText().builds;
  const [typed, setTyped] = useState(suggestion);
  const [saved, setSaved] = useState('');
  const parsed = v.safeParse(nameSchema, typed);
  const name = parsed.success ? parsed.output : '';
  const taken = view.builds.some((build) => build.name === name);
  const full = !taken && view.builds.length >= tables.tactics.mostBuilds;
  const save = (): void => {
    if (!name || full) return;
    send({ type: 'save-build', name, rules, uniques });
    setSaved(name);
  };
  return (
    <Panel title={words.current}>
      <NameField label={words.name} value={typed} set={setTyped} enter={save} />
      <Button look="main" off={!name || full} press={save}>
        {taken ? words.replace : words.save}
      </Button>
      <p class="latest amber" role="status">
        {full ? words.full : taken && saved === name && words.saved({ name })}
      </p>
    </Panel>
  );
}

function BuildsWindow(props: BuildsProps & { close(): void }): JSX.Element {
  const { view, tables, send } = useGame();
  const words = trialsText().builds;
  const [deleted, setDeleted] = useState<Build | null>(null);
  const load = (build: Build): void => {
    props.load(build);
    props.close();
  };
  const remove = (build: Build): void => {
    send({ type: 'delete-build', name: build.name });
    setDeleted(build);
  };
  const isGone = deleted && view.builds.every(({ name }) => name !== deleted.name);
  return (
    <Window title={words.title} close={props.close}>
      <small>{words.hint({ n: tables.tactics.mostBuilds })}</small>
      <ul class="rows" aria-label={words.title}>
        {props.standing && (
          <li>
            <LoadButton build={props.standing} load={load} />
          </li>
        )}
        {view.builds.map((build) => (
          <li key={build.name}>
            <LoadButton build={build} load={load} />
            <Button look="danger" press={() => remove(build)} label={words.remove({ name: build.name })}>
              x
            </Button>
          </li>
        ))}
      </ul>
      {isGone && view.builds.length < tables.tactics.mostBuilds && (
        <Button press={() => send({ type: 'save-build', ...deleted })}>
          {words.undo({ name: deleted.name })}
        </Button>
      )}
      <Saving {...props} />
    </Window>
  );
}

export function BuildsButton(props: BuildsProps): JSX.Element {
  return (
    <Opener window={(close) => <BuildsWindow {...props} close={close} />}>{trialsText().builds.title}</Opener>
  );
}
