/** ASCII Never Die's Draft: the five questions for a new mode. */
import { playHeadless } from '../../../src/engine/headless.ts';
import { percentile } from '../../../src/sim/maths.ts';
import { between, percent, seeds, type Target } from '../target.ts';

const SEEDS = seeds(200);
/** What a person is allowed for a pick, and for reading a script and writing its rules. */
const PICK_SECONDS = 6;
const PLAN_SECONDS = 15;

function draft(game, bot: string, seed: number) {
  const run = playHeadless(game, { bot, seed, setup: { mode: 'draft' } });
  const { score, stats } = run.summary();
  const { draftPicks, draftFights } = run.progress().counts;
  const watched = run.seconds / game.tables.drafting.turnsPerSecond;
  return {
    ...stats,
    score,
    won: run.outcome === 'won',
    cards: [...stats.skills, ...stats.pieces, ...stats.uniques],
    minutes: (watched + draftPicks * PICK_SECONDS + draftFights * PLAN_SECONDS) / 60,
    findings: run.view(0).draft.bout.trial.findings,
  };
}

const share = (runs, check): number => runs.filter(check).length / runs.length;
const medianScore = (runs): number => percentile(runs.map(({ score }) => score));
const times = (ratio: number): string => `${ratio.toFixed(1)}×`;

export function draftTargets(game): Target[] {
  const { skills, draftGear, uniques, drafting } = game.tables;
  const [expert, random, novice, noRules, allAttack] = [
    'expert',
    'random-picks',
    'novice',
    'no-rules',
    'all-attack',
  ].map((bot) => SEEDS.map((seed) => draft(game, bot, seed)));
  const won = (run) => run.won;
  const wins = [...expert, ...random, ...novice].filter(won);
  const losses = [...expert, ...random, ...novice].filter((run) => !run.won);
  const cards = [...Object.keys(skills), ...Object.keys(draftGear), ...Object.keys(uniques)];
  const inWins = (card) => share(wins, (run) => run.cards.includes(card));
  const endings = drafting.stages.map((_, stage) => share(losses, ({ beaten }) => beaten === stage));
  const unlike = (key) => new Set(expert.map(key)).size / expert.length;
  return [
    between("Draft: expert's wins", share(expert, won), 0.4, 0.8, percent),
    between(
      "Draft: expert's minutes, allowing for thought",
      percentile(expert.map(({ minutes }) => minutes)),
      2.5,
      3.5,
      (n) => n.toFixed(1),
    ),
    between('Draft 1. wins with good picks and no rules written', share(noRules, won), 0, 0.1, percent),
    between('Draft 1. wins with attacks alone', share(allAttack, won), 0, 0.1, percent),
    between(
      "Draft 2. expert's median score over random-picks'",
      medianScore(expert) / medianScore(random),
      2,
      10,
      times,
    ),
    between(
      'Draft 2. cards in some win',
      cards.filter((card) => inWins(card) > 0).length,
      cards.length,
      cards.length,
    ),
    between('Draft 2. most wins that one card is in', Math.max(...cards.map(inWins)), 0, 0.5, percent),
    between(
      'Draft 3. runs with their own five scripts',
      unlike(({ threats, hides }) => [threats, hides].join()),
      0.95,
      1,
      percent,
    ),
    between(
      "Draft 3. runs with their own hand, of the expert's",
      unlike((run) => run.cards.toSorted().join()),
      0.95,
      1,
      percent,
    ),
    between(
      'Draft 4. novices who lose a fight',
      share(novice, (run) => run.losses > 0),
      0.8,
      1,
      percent,
    ),
    between('Draft 4. most losses at one boss', Math.max(...endings), 0, 0.4, percent),
    between('Draft 4. fewest losses at one boss', Math.min(...endings), 0.03, 1, percent),
    between(
      'Draft 5. losses that score, and name a cause',
      share(losses, (run) => run.score > 0 && run.findings.length > 0),
      0.98,
      1,
      percent,
    ),
  ];
}
