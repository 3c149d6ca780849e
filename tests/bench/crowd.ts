/** The games' crowd code beside Phaser, Rapier and kdbush. */
import { among, race, ratioOf, typicalMs } from './contender.ts';
import { atLeast, atMost, note } from './row.ts';

const PEERS = [
  { workload: 'phaser', name: 'Phaser', target: 25 },
  { workload: 'rapier', name: 'Rapier', target: 20 },
  { workload: 'kdbush', name: 'kdbush', target: 4 },
];
const WORKLOADS = ['holdout', ...PEERS.map(({ workload }) => workload)];

function besidePeers(count: number) {
  const crowd = `Crowd of ${count.toLocaleString('en')}`;
  return among(
    WORKLOADS.map((workload) => [workload, count]),
    async (contenders) => {
      const times = await race(contenders);
      const overlaps = [];
      for (const [place, contender] of contenders.entries()) {
        const { result: overlap } = await contender.ask('overlap');
        const { result: hits } = await contender.ask('hitsATick');
        const quality = `${overlap.toFixed(2)} px of overlap, ${hits.toFixed(0)} hits a tick`;
        note(`${crowd}, ${WORKLOADS[place]}: ${typicalMs(times[place])} a tick, ${quality}`);
        overlaps.push(overlap);
      }
      return [
        ...PEERS.map(({ name, target }, peer) =>
          atLeast(`${crowd}: speed beside ${name}`, ratioOf(times[peer + 1], times[0]), target, '×'),
        ),
        atMost(`${crowd}: mean overlap`, overlaps[0], 2, 'px'),
      ];
    },
  );
}

async function growth() {
  const [few, many] = await among(
    [1000, 10_000].map((count) => ['holdout', count]),
    race,
  );
  return atMost('Crowd: time for 10,000 beside 1,000', ratioOf(many, few), 12, '×');
}

export async function measure() {
  return [...(await besidePeers(2000)), ...(await besidePeers(10_000)), await growth()];
}
