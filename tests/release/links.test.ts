import { expect, test } from 'vitest';
import { Run } from '../../src/engine/run.ts';
import { readHeroLink } from '../../src/games/ascii-never-die/protocol-link.ts';
import { fightDuel } from '../../src/games/ascii-never-die/rules/duel.ts';
import { loadGame } from '../../src/games/rules.ts';
import { readChallengeLink } from '../../src/storage/formats/challenge-link.ts';
import { released } from '../support/release.ts';

test.each(released.challenges)(
  'the challenge $name reads as it did, and starts',
  async ({ link, challenge }) => {
    const read = readChallengeLink(link);
    // Its pace was estimated, and a lead is shown only from exact scores.
    expect(read).toMatchObject({ ...challenge, pace: { scores: [] } });
    const run = Run.start(await loadGame(read.game), read.setup, read.seed, read.rulesVersion);
    expect(run.world.setup).toMatchObject(challenge.setup);
    expect(run.step() || run.pace.rate === 0).toBe(true);
  },
);

test('two Arena links hold their heroes, who fight the duels that they did', async () => {
  const [own, rival] = await Promise.all(released.arenaLinks.map(({ link }) => readHeroLink(link)));
  expect([own, rival]).toMatchObject(released.arenaLinks.map(({ card }) => ({ ok: true, card })));
  const { tables } = await loadGame('ascii-never-die');
  for (const { seed, ...wanted } of released.duels) {
    const { won, turns } = fightDuel(own.card, rival.card, seed, tables);
    expect({ won, turns: turns.length, last: turns.at(-1) }).toMatchObject(wanted);
  }
});
