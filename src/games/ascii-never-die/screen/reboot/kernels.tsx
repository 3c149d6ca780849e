/** The kernels: each one's rule and prize, and the window in which one is picked. */
import type { JSX } from 'preact';
import { formatNumber, joinSentences } from '../../../../kit/i18n.ts';
import { Icon } from '../../../../kit/widgets/icon.tsx';
import { livesText } from '../../../../locales/generated/ascii-never-die/lives.ts';
import { openTo, reachedOf } from '../../../../sim/career.ts';
import type { Progress } from '../../../../sim/game.ts';
import { faces, KERNEL_ICONS } from '../../career-faces.ts';
import { career, earningsOf, feats, kernelUnlock } from '../../content/career.ts';
import type { KernelId } from '../../content/kernels.ts';
import { KERNEL_IDS, tables } from '../../content/tables.ts';
import { collected, sentence } from '../../text/names.ts';
import { kernelWords } from '../../text/perks.ts';
import { Button } from '../widgets/controls.tsx';
import { Bar, Panel, Window } from '../widgets/frames.tsx';
import './reboot.css';

export function isOpen(id: KernelId, lifetime: Progress): boolean {
  return openTo(career, lifetime)(kernelUnlock(id));
}

export function KernelLabel({ id, won }: { id: KernelId; won?: boolean }): JSX.Element {
  const words = livesText().kernels;
  const { name, about, bonuses, prize, prizeBonuses } = kernelWords(id, tables);
  return (
    <span class="grow item kernel">
      <Icon path={KERNEL_ICONS[id]} />
      <span class="grow">
        <span class="spread">
          <b>{name}</b> <span class="amber">{words.pays({ n: tables.kernels[id].cycles })}</span>
        </span>{' '}
        {joinSentences([about, sentence(bonuses)])}{' '}
        <small>
          {won && <b class="tag green">{words.won}</b>} {words.prize({ prize, bonuses: prizeBonuses })}
        </small>
      </span>
    </span>
  );
}

function Locked({ id, lifetime }: { id: KernelId; lifetime: Progress }): JSX.Element {
  const feat = feats[kernelUnlock(id)];
  const reached = Math.floor(reachedOf(feat, lifetime));
  const deed = faces.unlocks()[kernelUnlock(id)]?.deed ?? '';
  return (
    <li class="locked-kernel">
      <KernelLabel id={id} />
      <b class="cyan" aria-hidden="true">
        {livesText().kernels.unlock({ deed })}
      </b>
      <Bar
        label={livesText().kernels.unlock({ deed })}
        unlabelled
        tone="cyan"
        share={reached / feat.goal}
        reading={`${formatNumber(reached)}/${formatNumber(feat.goal)}`}
      />
    </li>
  );
}

interface KernelProps {
  lifetime: Progress;
  chosen: KernelId | undefined;
  choose(kernel: KernelId | undefined): void;
  close(): void;
}

export function KernelWindow({ lifetime, chosen, choose, close }: KernelProps): JSX.Element {
  const words = livesText().kernels;
  const { prizes } = earningsOf(lifetime);
  const locked = KERNEL_IDS.filter((id) => !isOpen(id, lifetime));
  const pick = (id: KernelId | undefined) => (): void => {
    choose(id);
    close();
  };
  return (
    <Window title={words.title} close={close}>
      <small>{words.primer}</small>
      <ul class="rows" aria-label={words.title}>
        {[undefined, ...KERNEL_IDS.filter((id) => !locked.includes(id))].map((id) => (
          <li key={id} aria-current={id === chosen}>
            <Button look="row" press={pick(id)}>
              <b class="green" aria-hidden="true">
                {id === chosen ? '(*)' : '( )'}
              </b>
              {id ? (
                <KernelLabel id={id} won={prizes.includes(id)} />
              ) : (
                <span class="grow">
                  <b>{words.stock}</b> <small>{words.stockAbout}</small>
                </span>
              )}
            </Button>
          </li>
        ))}
      </ul>
      {locked.length > 0 && (
        <Panel title={collected(words.locked, locked.length, KERNEL_IDS.length)}>
          <ul class="stack" aria-label={words.locked}>
            {locked.map((id) => (
              <Locked key={id} id={id} lifetime={lifetime} />
            ))}
          </ul>
        </Panel>
      )}
    </Window>
  );
}
