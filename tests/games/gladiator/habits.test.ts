/** Each of the Ladder's eight has a habit, and a player who knows it does better for punishing it. */
import { expect, test } from 'vitest';
import { Run } from '../../../src/engine/run.ts';
import { knowingHabits } from '../../../src/games/gladiator/bots/counters.ts';
import { botOf, type Style } from '../../../src/games/gladiator/bots/player.ts';
import { EXPERT, REGULAR } from '../../../src/games/gladiator/bots/tempers.ts';
import { FIGHTER_IDS } from '../../../src/games/gladiator/content/fighters.ts';
import { OPPONENT_IDS, type OpponentId } from '../../../src/games/gladiator/content/opponents.ts';
import { game } from '../../../src/games/gladiator/game.ts';
import { Ring } from './ring.ts';

const ROUNDS = 20;
/** A practised player who does not adapt. */
const HEEDLESS = { ...REGULAR, memory: 0 };

/**
 * The mean lead at the end of a round against this opponent, in shares of full HP, over every fighter and both views.
 * `cured` takes the opponent's habit away.
 */
function leadAgainst(opponent: OpponentId, style: Style, cured = false): number {
  const { habits } = game.tables.minds.named[opponent];
  const tuning = {
    opponents: { [opponent]: { tier: 0, perks: 0 } },
    minds: {
      named: {
        [opponent]: { habits: habits.map((habit) => ({ ...habit, share: cured ? 0 : habit.share })) },
      },
    },
  };
  let lead = 0;
  for (let seed = 1; seed <= ROUNDS; seed++) {
    const [fighter, view] = [FIGHTER_IDS[seed % FIGHTER_IDS.length], seed % 2 ? 'bout' : 'duel'];
    const run = Run.start(game, { mode: 'ladder', view, fighter, tuning }, seed);
    const bot = botOf(style);
    const player = bot.start({ seed, seat: 0, ...run.world });
    while (run.world.state.rounds.length === 0) {
      if (run.tick % bot.lookEveryTicks === 0)
        for (const command of player.look(run.view(0), run.tick)) game.apply(run.world, 0, command);
      run.step();
    }
    const [mine, theirs] = run.view(0).fighters;
    lead += mine.hp / mine.mostHp - theirs.hp / theirs.mostHp;
  }
  return lead / ROUNDS;
}

test.each(OPPONENT_IDS)('punishing %s’s habit pays, and it is the habit that pays', (opponent) => {
  const knowing = knowingHabits(HEEDLESS);
  const lead = leadAgainst(opponent, knowing);
  expect(lead).toBeGreaterThan(leadAgainst(opponent, HEEDLESS) + 0.05);
  expect(lead).toBeGreaterThan(leadAgainst(opponent, knowing, true));
});

test('a habit that is punished three times is dropped for a while, and comes back', () => {
  const tuning = { opponents: { furius: { tier: 0, perks: 0, traits: { hpShare: 50 } } } };
  const ring = new Ring({ mode: 'ladder', machine: true, tuning });
  const { mind } = ring.state;
  const player = botOf(knowingHabits(EXPERT)).start({ seed: 1, seat: 0, ...ring.world });
  const playUntil = (holds: () => boolean) =>
    ring.until(() => {
      if (ring.ticks % 3 === 0)
        for (const command of player.look(ring.view, ring.ticks)) ring.send(0, command);
      ring.fighter(0).hp = 100;
      return holds();
    }, 3000);
  playUntil(() => mind.soberTicks > 0);
  expect(playUntil(() => mind.rut !== null || mind.trials.some(({ ofHabit }) => ofHabit))).toBeGreaterThan(
    5 * 60,
  );
});
