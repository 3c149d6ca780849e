import type { JSX } from 'preact';
import { commonText } from '../../../../locales/generated/ascii-never-die/common.ts';
import { contentText } from '../../../../locales/generated/ascii-never-die/content.ts';
import { pagesText } from '../../../../locales/generated/ascii-never-die/pages.ts';
import type { PotionView } from '../../protocol.ts';
import { duration } from '../../text/duration.ts';
import { eachBonus, money, percent } from '../../text/names.ts';
import { useGame } from '../desk.ts';
import { Primer } from '../pages/parts.tsx';
import { Button, Stepper } from '../widgets/controls.tsx';
import { FactLine } from '../widgets/fact-line.tsx';
import { Panel } from '../widgets/frames.tsx';

function Flask({ id, carried, stock, price, activeSeconds }: PotionView): JSX.Element {
  const { view, tables, send } = useGame();
  const { hp, mp, seconds, bonuses } = tables.potions[id];
  const { bars } = commonText();
  const [bar, threshold, tone] =
    hp > 0 ? ([bars.hp, 'hpPercent', 'red'] as const) : ([bars.mp, 'mpPercent', 'cyan'] as const);
  const { mostCarried } = tables.drinking;
  return (
    <Panel title={contentText().names.times({ name: contentText().potions[id], n: carried })}>
      <div class="spread flask">
        <b class={`glyph-art ${seconds > 0 ? 'violet' : tone}`} aria-hidden="true">
          {seconds > 0 ? ' [=]\n |*|\n (%)' : ' |=|\n/~~~\\\n\\###/'}
        </b>
        <p class={seconds > 0 ? 'grow elixir' : 'grow'}>
          {seconds > 0 ? (
            <FactLine facts={[...eachBonus(bonuses), duration(seconds)]} />
          ) : (
            pagesText().trade.restores({ bar, share: percent(hp + mp) })
          )}
          {activeSeconds > 0 && (
            <small class="amber">{pagesText().trade.working({ time: duration(activeSeconds) })}</small>
          )}
        </p>
        <div class="actions">
          <Button
            off={view.hero.gold < price || carried >= mostCarried}
            press={() => send({ type: 'buy-potion', potion: id })}
          >
            {pagesText().trade.buy({ gold: money(price) })}
          </Button>
          <Button off={carried === 0} press={() => send({ type: 'drink', potion: id })}>
            {pagesText().trade.drink}
          </Button>
        </div>
      </div>
      <Stepper
        label={pagesText().trade.stock}
        value={stock}
        range={[0, mostCarried, 1]}
        set={(count) => send({ type: 'stock', potion: id, count })}
      />
      {seconds === 0 && (
        <Stepper
          label={pagesText().trade.drinkBelow({ bar })}
          value={view.orders[threshold]}
          range={[0, 100, 5]}
          write={(n) => contentText().amounts.percent({ n })}
          set={(value) => send({ type: 'orders', orders: { [threshold]: value } })}
        />
      )}
    </Panel>
  );
}

export function Potions(): JSX.Element {
  const { potions, open } = useGame().view;
  return (
    <>
      <Primer system="potions" />
      {potions.map((potion) => potion.open && <Flask key={potion.id} {...potion} />)}
      {open.includes('elixirs') && <Primer system="elixirs" />}
    </>
  );
}
