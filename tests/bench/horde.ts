/** A whole tick of The Last Wave with its largest horde: beside Phaser, beside a small and a huge horde, and over time. */
import { among, race, ratioOf, typicalMs, type Contender } from './contender.ts';
import { atLeast, atMost, note } from './row.ts';

const LONG_RUN_TICKS = 10_000;
/** Keeping as much as one small object a tick would show as more than this. */
const FLAT_KILOBYTES = 250;

async function heapGrowth(horde: Contender) {
  // By then all of the code has been compiled, which takes heap too.
  await horde.ask('play', 3000);
  const before = await horde.ask('heapBytes');
  await horde.ask('play', LONG_RUN_TICKS);
  const after = await horde.ask('heapBytes');
  return (after.result - before.result) / 1000;
}

export function measure() {
  const entries: [string, number][] = [
    ['last-wave', 2000],
    ['last-wave', 200],
    ['last-wave', 10_000],
    ['phaser', 2000],
  ];
  return among(entries, async (contenders) => {
    const [horde] = contenders;
    const [many, few, most, phaser] = await race(contenders);
    const { result: kills } = await horde.ask('killsATick');
    note(`Last Wave tick: ${typicalMs(many)} with 2,000 enemies (${kills.toFixed(1)} fall in each)`);
    note(`Last Wave tick: ${typicalMs(few)} with 200; Phaser's physics with 2,000: ${typicalMs(phaser)}`);
    note(`Last Wave tick: ${typicalMs(most)} with 10,000, in the stress test's arena`);
    const growth = await heapGrowth(horde);
    // The rows count the compiler's threads, which are still at work in a horde's first 720 ticks.
    const [compiled, fresh] = await among([['phaser', 2000]], (peers) => race([horde, ...peers]));
    note(
      `Last Wave tick, once compiled: ${typicalMs(compiled)}, ${ratioOf(fresh, compiled).toFixed(1)} × Phaser's speed`,
    );
    return [
      atLeast('Last Wave tick, 2,000 enemies: speed beside Phaser’s physics', ratioOf(phaser, many), 15, '×'),
      atMost('Last Wave tick: time for 2,000 beside 200', ratioOf(many, few), 12, '×'),
      atMost('Last Wave tick: time for 10,000 beside 2,000', ratioOf(most, many), 6, '×'),
      atMost('Last Wave: heap growth over 10,000 ticks', growth, FLAT_KILOBYTES, 'kB'),
    ];
  });
}
