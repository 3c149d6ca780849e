/** The Reboot tree, a branch at a time. A tap buys a node, and another refunds it. */
import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { playInterfaceSound } from '../../../../kit/audio/interface-sounds.ts';
import { livesText } from '../../../../locales/generated/ascii-never-die/lives.ts';
import { rebootText } from '../../../../locales/generated/ascii-never-die/reboot.ts';
import { BRANCH_IDS, reboot, type BranchId, type NodeId } from '../../content/reboot.ts';
import { NODE_IDS, tables } from '../../content/tables.ts';
import { costOf } from '../../protocol-reboot.ts';
import { sentence } from '../../text/names.ts';
import { nodeWords } from '../../text/perks.ts';
import { Button, Choice } from '../widgets/controls.tsx';
import { Bar, Window } from '../widgets/frames.tsx';
import { BRANCH_LOOKS, NodePicture } from './looks.tsx';
import { nodesUnder, priceOf, toggled, toppedUp } from './spending.ts';
import './reboot.css';

export interface Purse {
  cycles: number;
  bought: readonly NodeId[];
}

interface NodeProps extends Purse {
  id: NodeId;
  tap(id: NodeId): void;
}

export function CyclesLeft({ cycles, bought }: Purse): JSX.Element {
  const left = cycles - costOf(bought);
  return (
    <Bar
      label={livesText().cycles}
      tone="amber"
      share={left / cycles}
      reading={livesText().tree.left({ n: left, of: cycles })}
    />
  );
}

function Node(props: NodeProps): JSX.Element {
  const { id, cycles, bought, tap } = props;
  const detail = useId();
  const words = livesText().tree;
  const { name, about, bonuses } = nodeWords(id, tables);
  const { cost } = reboot[id];
  const owned = bought.includes(id);
  const price = priceOf(id, bought);
  const dear = price > cycles - costOf(bought);
  const under = nodesUnder(id);
  return (
    <li class={owned ? 'bought' : dear ? 'dear' : ''}>
      <button
        type="button"
        class="node"
        role="checkbox"
        aria-checked={owned}
        aria-disabled={dear}
        aria-label={words.node({ name, n: cost })}
        aria-describedby={detail}
        onClick={() => tap(id)}
      >
        <NodePicture id={id} />
        <b class="node-name">{name}</b>
        <b class="node-cost">
          {owned ? '[x]' : '[ ]'} {livesText().count({ n: cost })}
        </b>
        <small id={detail}>
          {bonuses && <b>{sentence(bonuses)} </b>}
          {about}
          {price > cost && <span class="spoken"> {words.withNeeds({ n: price })}</span>}
        </small>
      </button>
      {under.length > 0 && (
        <ul>
          {under.map((next) => (
            <Node key={next} {...props} id={next} />
          ))}
        </ul>
      )}
    </li>
  );
}

function BranchName({ branch, bought }: { branch: BranchId; bought: readonly NodeId[] }): JSX.Element {
  const nodes = NODE_IDS.filter((id) => reboot[id].branch === branch);
  const n = nodes.filter((id) => bought.includes(id)).length;
  return (
    <span class={BRANCH_LOOKS[branch].tone}>
      {BRANCH_LOOKS[branch].path}{' '}
      <span class="spoken">
        {livesText().tree.branch({ about: rebootText().branches[branch], n, of: nodes.length })}
      </span>
      <small aria-hidden="true">{'#'.repeat(n).padEnd(nodes.length, '.')}</small>
    </span>
  );
}

export function TreeWindow(props: Purse & { spend(nodes: NodeId[]): void; close(): void }): JSX.Element {
  const { cycles, bought, spend, close } = props;
  const words = livesText().tree;
  const [branch, setBranch] = useState<BranchId>('boot');
  const [said, setSaid] = useState(words.how);
  const { path, tone } = BRANCH_LOOKS[branch];
  const filled = toppedUp(bought, cycles);
  const settle = (nodes: NodeId[], name: string): void => {
    const more = nodes.length > bought.length;
    playInterfaceSound(more ? 'confirm' : 'back');
    setSaid(
      words[more ? 'installed' : 'removed']({
        name,
        others: Math.abs(nodes.length - bought.length) - 1,
        left: cycles - costOf(nodes),
      }),
    );
    spend(nodes);
  };
  const settleAll = (nodes: NodeId[]): void => {
    const changed = NODE_IDS.find((id) => nodes.includes(id) !== bought.includes(id));
    if (changed) settle(nodes, rebootText().nodes[changed].name);
  };
  const tap = (id: NodeId): void => {
    const nodes = toggled(id, bought);
    const { name } = rebootText().nodes[id];
    if (costOf(nodes) <= cycles) return settle(nodes, name);
    playInterfaceSound('tap');
    setSaid(words.short({ name, n: costOf(nodes) - cycles }));
  };
  return (
    <Window title={words.title} class="tall reboot" close={close}>
      <div class="branches quiet">
        <Choice
          label={words.branches}
          options={BRANCH_IDS}
          chosen={branch}
          name={(id) => <BranchName branch={id} bought={bought} />}
          choose={(id) => setBranch(id)}
        />
      </div>
      <h3 class={tone}>
        <span aria-hidden="true">$ tree {path} # </span>
        {rebootText().branches[branch]}
      </h3>
      <ul key={branch} class={`tree ${tone}`}>
        {NODE_IDS.filter((id) => reboot[id].branch === branch && !reboot[id].needs).map((id) => (
          <Node key={id} id={id} cycles={cycles} bought={bought} tap={tap} />
        ))}
      </ul>
      <div class="rows sticky">
        <p class="said" role="status">
          {said}
        </p>
        <CyclesLeft cycles={cycles} bought={bought} />
        <div class="actions">
          <Button off={bought.length === 0} press={() => settleAll([])}>
            {words.clear}
          </Button>
          <Button off={filled.length === bought.length} press={() => settleAll(filled)}>
            {words.fill}
          </Button>
          <Button look="main" press={close}>
            {words.done}
          </Button>
        </div>
      </div>
    </Window>
  );
}
