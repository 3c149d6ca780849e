/** What a life starts with, and what its ending pays. */
import type { JSX } from 'preact';
import { contentText } from '../../../../locales/generated/ascii-never-die/content.ts';
import { livesText } from '../../../../locales/generated/ascii-never-die/lives.ts';
import { rebootText } from '../../../../locales/generated/ascii-never-die/reboot.ts';
import { fill } from '../../../../locales/message.ts';
import { cycles, PAY_IDS, totalOf, type Pay } from '../../content/cycles.ts';
import type { KernelId } from '../../content/kernels.ts';
import { reboot, type NodeId } from '../../content/reboot.ts';
import { tables } from '../../content/tables.ts';
import { costOf, type Boot } from '../../protocol-reboot.ts';
import { duration } from '../../text/duration.ts';
import { kernelWords, nodeWords } from '../../text/perks.ts';
import { Facts, Opener, Panel, Window, type Fact } from '../widgets/frames.tsx';
import { KernelLabel } from './kernels.tsx';
import { BRANCH_LOOKS, NodePicture } from './looks.tsx';
import './reboot.css';

const SECONDS_PER_HOUR = 3600;

export function NodeTags({ nodes }: { nodes: readonly NodeId[] }): JSX.Element {
  return (
    <ul class="node-tags" aria-label={livesText().boot.nodes}>
      {nodes.map((id) => (
        <li key={id} class={`tag ${BRANCH_LOOKS[reboot[id].branch].tone}`}>
          {rebootText().nodes[id].name}
        </li>
      ))}
    </ul>
  );
}

export function Prizes({ prizes }: { prizes: readonly KernelId[] }): JSX.Element {
  return (
    <>
      {prizes.map((id) => {
        const { prize, prizeBonuses } = kernelWords(id, tables);
        return (
          <p key={id} class="amber">
            {livesText().kernels.prize({ prize, bonuses: prizeBonuses })}
          </p>
        );
      })}
    </>
  );
}

function NodesWindow({ nodes, close }: { nodes: readonly NodeId[]; close(): void }): JSX.Element {
  return (
    <Window title={livesText().boot.nodes} close={close}>
      <ul class="stack">
        {nodes.map((id) => {
          const { name, about, bonuses } = nodeWords(id, tables);
          return (
            <li key={id} class={`item ${BRANCH_LOOKS[reboot[id].branch].tone}`}>
              <NodePicture id={id} />
              <p class="grow">
                <b>{name}</b> <span class="plain">{bonuses}</span> <small>{about}</small>
              </p>
            </li>
          );
        })}
      </ul>
    </Window>
  );
}

export function BootFacts({ boot }: { boot: Boot }): JSX.Element {
  const { nodes, minor, kernel, prizes } = boot;
  const words = livesText().boot;
  return (
    <Panel title={words.title}>
      {kernel && <KernelLabel id={kernel} />}
      {minor && <Facts rows={[[words.minor, contentText().classes[minor].name]]} />}
      <Prizes prizes={prizes} />
      {nodes.length > 0 && (
        <>
          <NodeTags nodes={nodes} />
          <Opener window={(close) => <NodesWindow nodes={nodes} close={close} />}>
            {words.readNodes({ n: nodes.length, cost: costOf(nodes) })}
          </Opener>
        </>
      )}
    </Panel>
  );
}

/** Every row shows with its rate, so that one which paid nothing says how it would. */
export function PayFacts({ pay }: { pay: Pay }): JSX.Element {
  const blanks = {
    ...cycles,
    par: duration(cycles.parHours * SECONDS_PER_HOUR),
    step: duration(cycles.hoursPerCycle * SECONDS_PER_HOUR),
  };
  const rows = PAY_IDS.map((id): Fact => [
    <span class="plain">
      {rebootText().pay[id]} <small>{fill(livesText().rates[id], blanks)}</small>
    </span>,
    <b class={pay[id] > 0 ? 'amber' : 'dim'}>+{pay[id]}</b>,
  ]);
  return (
    <div class="pay">
      <p class="headline-figure amber">{livesText().kernels.pays({ n: totalOf(pay) })}</p>
      <Facts rows={rows} />
    </div>
  );
}
