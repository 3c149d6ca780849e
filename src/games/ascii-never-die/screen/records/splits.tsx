import type { JSX } from 'preact';
import { isIdOf } from '../../../../sim/ids.ts';
import { SPLIT_IDS } from '../../content/systems.ts';
import { COMMON } from '../../text/common.ts';
import { say } from '../../text/lines.ts';
import { raceClock } from '../../text/race-clock.ts';
import { RECORDS } from '../../text/town.ts';
import { BOSSES } from '../../text/world.ts';
import { Facts, Panel, type Fact } from '../widgets/frames.tsx';

export function Splits({ splits }: { splits: readonly { id: string; seconds: number }[] }): JSX.Element {
  // In the order that they were reached, and then those still to come.
  const order = new Set([...splits.map(({ id }) => id), ...SPLIT_IDS]);
  const rows = [...order].map((id): Fact => {
    const reached = splits.find((split) => split.id === id);
    const name = isIdOf(BOSSES, id) ? say(BOSSES[id]) : say(COMMON.level, { n: id.replace('level-', '') });
    return [name, reached ? <b class="amber">{raceClock(reached.seconds)}</b> : '-:--'];
  });
  return (
    <Panel title={say(RECORDS.splits)} class="splits">
      <Facts rows={rows} />
    </Panel>
  );
}
