/** The uniques that are found, to be fitted, and where the rest are. */
import type { JSX } from 'preact';
import { daemonsText } from '../../../../locales/generated/ascii-never-die/daemons.ts';
import { trialsText } from '../../../../locales/generated/ascii-never-die/trials.ts';
import { DAEMON_IDS, UNIQUE_IDS, type Tables } from '../../content/tables.ts';
import type { UniqueId } from '../../content/uniques.ts';
import { collected } from '../../text/names.ts';
import { useGame } from '../desk.ts';
import { Toggle } from '../widgets/controls.tsx';
import { Opener, Panel, Window } from '../widgets/frames.tsx';
import { UniqueLabel } from './unique-label.tsx';

interface SocketsProps {
  fitted: UniqueId[];
  fit(uniques: UniqueId[]): void;
}

/** With every socket taken, the one fitted longest makes way. */
export function refitted(fitted: UniqueId[], id: UniqueId, on: boolean, { tactics }: Tables): UniqueId[] {
  const others = fitted.filter((other) => other !== id);
  return on ? [...others, id].slice(-tactics.sockets) : others;
}

function Sockets({ fitted, fit }: SocketsProps): JSX.Element {
  const { view, tables } = useGame();
  return (
    <>
      <small>{trialsText().uniques.hint({ n: tables.tactics.sockets })}</small>
      {view.uniques.found.length === 0 && <p>{trialsText().uniques.none}</p>}
      {view.uniques.found.map((id) => (
        <Toggle
          key={id}
          on={fitted.includes(id)}
          set={(on) => fit(refitted(fitted, id, on, tables))}
          label={<UniqueLabel id={id} />}
        />
      ))}
    </>
  );
}

export function UniquesButton(props: SocketsProps): JSX.Element {
  const title = collected(trialsText().uniques.title, props.fitted.length, useGame().tables.tactics.sockets);
  return (
    <Opener
      window={(close) => (
        <Window title={title} close={close}>
          <Sockets {...props} />
        </Window>
      )}
    >
      {title}
    </Opener>
  );
}

function sourceOf(id: UniqueId, tables: Tables): string {
  const daemon = DAEMON_IDS.find((other) => tables.daemons[other].prize === id);
  const words = trialsText().uniques;
  return daemon
    ? words.fromDaemon({ daemon: daemonsText().daemons[daemon].name, level: tables.daemons[daemon].level })
    : words.fromStack({ depth: tables.uniques[id].depth ?? 0 });
}

export function Uniques(): JSX.Element {
  const { view, tables, send } = useGame();
  const { found, fitted } = view.uniques;
  const words = trialsText().uniques;
  const missing = UNIQUE_IDS.filter((id) => !found.includes(id));
  return (
    <>
      <Panel title={collected(words.fitted, fitted.length, tables.tactics.sockets)}>
        <Sockets fitted={fitted} fit={(uniques) => send({ type: 'fit', uniques })} />
      </Panel>
      {missing.length > 0 && (
        <Panel title={collected(words.missing, missing.length, UNIQUE_IDS.length)}>
          <ul class="stack unfound" aria-label={words.missing}>
            {missing.map((id) => (
              <li key={id}>
                <UniqueLabel id={id} note={sourceOf(id, tables)} />
              </li>
            ))}
          </ul>
        </Panel>
      )}
    </>
  );
}
