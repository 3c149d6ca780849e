import type { JSX } from 'preact';
import { contentText } from '../../../../locales/generated/ascii-never-die/content.ts';
import { livesText } from '../../../../locales/generated/ascii-never-die/lives.ts';
import { pagesText } from '../../../../locales/generated/ascii-never-die/pages.ts';
import { rebootText } from '../../../../locales/generated/ascii-never-die/reboot.ts';
import { idsOf } from '../../../../sim/ids.ts';
import type { Bonuses } from '../../content/figures.ts';
import type { PatchId } from '../../content/stack.ts';
import type { StackView } from '../../protocol.ts';
import { bonusList, labelled, money } from '../../text/names.ts';
import { useDesk, useGame } from '../desk.ts';
import { EFFECTS } from '../sound/effects.ts';
import { Button } from '../widgets/controls.tsx';
import { Panel } from '../widgets/frames.tsx';

const PICTURES: Record<PatchId, string> = {
  'bigger-buffer': '[## ]\n[###]\n<--->',
  inlining: 'f(x)\n \\|/\n{ x }',
  'garbage-sweep': '   /\n  /\n/#\\.:',
};

function timesOver(bonuses: Bonuses, times: number): Bonuses {
  return Object.fromEntries(idsOf(bonuses).map((figure) => [figure, (bonuses[figure] ?? 0) * times]));
}

function Patch({ id, bought, price }: StackView['patches'][number]): JSX.Element {
  const { view, tables, send } = useGame();
  const { soundtrack } = useDesk();
  const words = livesText().stack;
  const name = rebootText().patches[id];
  const label = pagesText().trade.buy({ gold: money(price) });
  const buy = (): void => {
    soundtrack.play([EFFECTS.patch]);
    send({ type: 'patch', patch: id });
  };
  return (
    <li class="item patch">
      <b class="glyph-art violet" aria-hidden="true">
        {PICTURES[id]}
      </b>
      <p class="grow">
        <b aria-live="polite">{bought > 0 ? contentText().names.times({ name, n: bought }) : name}</b>
        <br />
        {bonusList(tables.patches[id])}
        {bought > 1 && (
          <small>{words.inAll({ bonuses: bonusList(timesOver(tables.patches[id], bought)) })}</small>
        )}
      </p>
      <Button off={view.hero.gold < price} press={buy} label={labelled(label, name)}>
        {label}
      </Button>
    </li>
  );
}

export function Patches(): JSX.Element {
  const { patches } = useGame().view.stack;
  const words = livesText().stack;
  return (
    <Panel title={words.patches}>
      <small>{words.patchesAbout}</small>
      <ul class="stack" aria-label={words.patches}>
        {patches.map((patch) => (
          <Patch key={patch.id} {...patch} />
        ))}
      </ul>
    </Panel>
  );
}
