/** The start page's share of Reboot: the cycles to spend, and the kernel. */
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Detour } from '../../../../kit/screen.ts';
import { contentText } from '../../../../locales/generated/ascii-never-die/content.ts';
import { livesText } from '../../../../locales/generated/ascii-never-die/lives.ts';
import type { Progress } from '../../../../sim/game.ts';
import { idsOf } from '../../../../sim/ids.ts';
import { earningsOf } from '../../content/career.ts';
import { KERNEL_IDS, NODE_IDS, tables } from '../../content/tables.ts';
import { describeFigure } from '../../text/descriptions.ts';
import { collected, labelled } from '../../text/names.ts';
import { Button } from '../widgets/controls.tsx';
import { Opener, Panel } from '../widgets/frames.tsx';
import { NodeTags, Prizes } from './boot-facts.tsx';
import { isOpen, KernelLabel, KernelWindow } from './kernels.tsx';
import { toppedUp, type Choices } from './spending.ts';
import { CyclesLeft, TreeWindow } from './tree-window.tsx';

/** Set when the player comes from an ending: the tree then opens at once. */
let treeOwed = false;

/** After an ending, "Play again" would skip the spending: it leads to the start page instead. */
export const REBOOT: Detour = {
  label: ({ summary }) => (summary.marks.ending ? livesText().reboot : null),
  take: () => void (treeOwed = true),
};

interface Props {
  lifetime: Progress;
  choices: Choices;
  edit(change: Partial<Choices>): void;
}

function Cycles({ lifetime, choices: { reboot: bought }, edit }: Props): JSX.Element {
  const { cycles } = earningsOf(lifetime);
  const [open, setOpen] = useState(false);
  useEffect(() => {
    setOpen(treeOwed);
    treeOwed = false;
  }, []);
  const words = livesText().tree;
  const unspent = toppedUp(bought, cycles).length > bought.length;
  return (
    <Panel title={collected(words.title, bought.length, NODE_IDS.length)}>
      <small>{words.primer}</small>
      <CyclesLeft cycles={cycles} bought={bought} />
      {bought.length > 0 && <NodeTags nodes={bought} />}
      <Button {...(unspent && { look: 'main' })} press={() => setOpen(true)}>
        {unspent ? words.spend : words.respend}
      </Button>
      {open && (
        <TreeWindow
          cycles={cycles}
          bought={bought}
          spend={(reboot) => edit({ reboot })}
          close={() => setOpen(false)}
        />
      )}
    </Panel>
  );
}

function Kernel({ lifetime, choices: { kernel }, edit }: Props): JSX.Element {
  const { prizes } = earningsOf(lifetime);
  const words = livesText().kernels;
  const window = (close: () => void): JSX.Element => (
    <KernelWindow lifetime={lifetime} chosen={kernel} choose={(id) => edit({ kernel: id })} close={close} />
  );
  return (
    <Panel title={words.one}>
      {kernel ? (
        <>
          <KernelLabel id={kernel} won={prizes.includes(kernel)} />
          {idsOf(tables.kernels[kernel].prize).map((figure) => (
            <small key={figure}>
              {labelled(contentText().figures[figure].name, describeFigure(figure, tables))}
            </small>
          ))}
        </>
      ) : (
        <p>
          <b>{words.stock}</b> <small>{words.stockAbout}</small>
        </p>
      )}
      <Opener window={window}>
        {words.choose({ n: KERNEL_IDS.filter((id) => isOpen(id, lifetime)).length })}
      </Opener>
      {prizes.length > 0 && <small>{words.held}</small>}
      <Prizes prizes={prizes} />
    </Panel>
  );
}

/** Each of the two shows once there is something to pick in it. */
export function NextLife(props: Props): JSX.Element {
  const { lifetime } = props;
  return (
    <>
      {earningsOf(lifetime).cycles > 0 && <Cycles {...props} />}
      {KERNEL_IDS.some((id) => isOpen(id, lifetime)) && <Kernel {...props} />}
    </>
  );
}
