/** What the screen, the engine and the Hall of Fame are told of a Draft. */
import { scoreFactorOf } from '../../../sim/career.ts';
import type { Outcome, Pace, Progress, Summary } from '../../../sim/game.ts';
import type { DraftView } from '../protocol.ts';
import { copy } from './copy.ts';
import { dealBosses, dealOffer } from './draft-deal.ts';
import { boutTrial, challengerOf, phaseOf } from './draft.ts';
import type { Draft } from './state-tactics.ts';
import type { World } from './state.ts';

const SKIPPED_TURNS_PER_SECOND = 120;

const retriesLeft = ({ tables }: World, { losses }: Draft): number =>
  Math.max(0, tables.drafting.retries - losses);

export function draftOutcome({ tables }: World, draft: Draft): Outcome {
  const phase = phaseOf(draft, tables);
  return phase === 'won' || phase === 'lost' ? phase : 'running';
}

export function draftPace({ tables }: World, draft: Draft): Pace {
  const rate = draft.bout?.skipped ? SKIPPED_TURNS_PER_SECOND : tables.drafting.turnsPerSecond;
  return { rate: phaseOf(draft, tables) === 'fight' ? rate : 0, awaySeconds: 0 };
}

function scoreOf(world: World, draft: Draft): number {
  const spare = draftOutcome(world, draft) === 'won' ? retriesLeft(world, draft) : 0;
  const { drafting, twists } = world.tables;
  const points = draft.points.reduce((sum, won) => sum + won, spare * drafting.retryPoints);
  return Math.round(points * scoreFactorOf(twists, world.setup.twists));
}

export function viewDraft(world: World, draft: Draft): DraftView {
  const { tables } = world;
  const { hand, stage, bout, points } = draft;
  const phase = phaseOf(draft, tables);
  return {
    ...copy({
      ...hand,
      ...challengerOf(world, hand),
      bosses: dealBosses(draft.seed, tables).map((boss, place) => ({
        ...boss,
        points: points[place] ?? null,
      })),
    }),
    phase,
    stage,
    retries: retriesLeft(world, draft),
    picks: phase === 'pick' ? draft.picks : 0,
    offer: phase === 'pick' ? dealOffer(draft, tables) : [],
    score: scoreOf(world, draft),
    bout: bout && {
      stage: bout.stage,
      shown: bout.shown,
      trial: boutTrial(world, draft, bout.stage, bout.hand),
    },
  };
}

export function draftSummary(world: World, draft: Draft): Summary {
  const { hero, seconds } = world.state;
  const bosses = dealBosses(draft.seed, world.tables);
  const marks = {
    name: hero.name,
    race: hero.race,
    class: hero.class,
    mode: world.setup.mode,
    seconds,
    beaten: draft.stage,
    bosses: bosses.length,
    /** The one that is next, or that ended the run. */
    boss: bosses[draft.stage]?.id ?? '',
    losses: draft.losses,
  };
  const threats = bosses.map(({ threat }) => threat);
  const hides = bosses.map(({ hide }) => hide);
  const { skills, gear, uniques, rules } = copy(draft.hand);
  const stats = { ...marks, skills, pieces: gear, uniques, rules, threats, hides, points: [...draft.points] };
  const lost = draftOutcome(world, draft) === 'lost';
  const findings = lost ? copy(boutTrial(world, draft, draft.stage, draft.hand).findings) : [];
  return { score: scoreOf(world, draft), marks, assists: [], stats: { ...stats, findings } };
}

export function draftProgress(world: World, draft: Draft): Progress {
  const won = draftOutcome(world, draft) === 'won';
  const counts = {
    draftBosses: draft.stage,
    draftFights: draft.stage + draft.losses,
    draftPicks: draft.picked,
    draftUniques: draft.hand.uniques.length,
    draftWins: Number(won),
    flawlessDrafts: Number(won && draft.losses === 0),
  };
  return { counts, bests: { draftStage: draft.stage, draftScore: scoreOf(world, draft) }, unlocks: [] };
}
