/** The Daemons, in the order that they open. */
import type { JSX } from 'preact';
import { commonText } from '../../../../locales/generated/ascii-never-die/common.ts';
import { daemonsText } from '../../../../locales/generated/ascii-never-die/daemons.ts';
import { trialsText } from '../../../../locales/generated/ascii-never-die/trials.ts';
import type { DaemonView } from '../../protocol.ts';
import { collected } from '../../text/names.ts';
import { useDesk, useGame } from '../desk.ts';
import { Primer } from '../pages/parts.tsx';
import { Mugshot } from '../trial/mugshot.tsx';
import { daemonOpponent } from '../trial/opponents.ts';
import { Button } from '../widgets/controls.tsx';
import { Panel } from '../widgets/frames.tsx';

function Row({ daemon: { id, open, beaten } }: { daemon: DaemonView }): JSX.Element {
  const { facing } = useDesk();
  const { level, prize } = useGame().tables.daemons[id];
  const { name, about } = daemonsText().daemons[id];
  const words = trialsText().daemons;
  const leaves = words.leaves({ unique: daemonsText().uniques[prize].name });
  if (!open)
    return (
      <p class="grow spread locked-daemon dim">
        <span>
          <b>{name}</b> <small>{leaves}</small>
        </span>{' '}
        {commonText().level({ n: level })}
      </p>
    );
  return (
    <Button look="row" press={() => (facing.value = id)}>
      <Mugshot opponent={daemonOpponent(id)} />
      <span class="grow">
        <span class="spread">
          <b>{name}</b>{' '}
          <b class={beaten ? 'tag green' : 'tag red'}>{beaten ? words.beaten : words.running}</b>
        </span>{' '}
        {about} {!beaten && <small>{leaves}</small>}
      </span>
    </Button>
  );
}

export function Daemons(): JSX.Element {
  const { daemons } = useGame().view;
  const { title } = trialsText().daemons;
  const waiting = ({ open, beaten }: DaemonView): number => Number(open && !beaten);
  return (
    <Panel title={collected(title, daemons.filter(({ beaten }) => beaten).length, daemons.length)}>
      <Primer system="daemons" />
      <ul class="rows" aria-label={title}>
        {daemons
          .toSorted((a, b) => waiting(b) - waiting(a))
          .map((daemon) => (
            <li key={daemon.id}>
              <Row daemon={daemon} />
            </li>
          ))}
      </ul>
    </Panel>
  );
}
