import type { JSX } from 'preact';
import { commonText } from '../../../../locales/generated/ascii-never-die/common.ts';
import { foesText } from '../../../../locales/generated/ascii-never-die/foes.ts';
import { pagesText } from '../../../../locales/generated/ascii-never-die/pages.ts';
import { isIdOf } from '../../../../sim/ids.ts';
import { bosses } from '../../content/bosses.ts';
import { SPLIT_IDS } from '../../content/systems.ts';
import { raceClock } from '../../text/race-clock.ts';
import { Facts, Panel, type Fact } from '../widgets/frames.tsx';

export function Splits({ splits }: { splits: readonly { id: string; seconds: number }[] }): JSX.Element {
  // In the order that they were reached, and then those still to come.
  const order = new Set([...splits.map(({ id }) => id), ...SPLIT_IDS]);
  const rows = [...order].map((id): Fact => {
    const reached = splits.find((split) => split.id === id);
    const name = isIdOf(bosses, id)
      ? foesText()[id].name
      : commonText().level({ n: id.replace('level-', '') });
    return [name, reached ? <b class="amber">{raceClock(reached.seconds)}</b> : '-:--'];
  });
  return (
    <Panel title={pagesText().records.splits} class="splits">
      <Facts rows={rows} />
    </Panel>
  );
}
