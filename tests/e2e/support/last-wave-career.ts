/** A player's past in The Last Wave, made by the bot, and a rehearsal of what a test then does by touch. */
import { feats } from '../../../src/games/last-wave/content/career.ts';
import { steer, type View } from '../../../src/games/last-wave/protocol.ts';
import { distance } from '../../../src/sim/maths.ts';
import { exportBackup } from '../../../src/storage/export.ts';
import { storeBotRun } from '../../engine/bot-runs.ts';
import { loadDatabase } from '../../engine/device.ts';

const setup = { mode: 'tour', arena: 'temple' };
const MOST_SEEDS = 40;

/** Null unless the first cards leave gold for a relic, and the first gate's first demand is met by a straight walk. */
function rehearse(run) {
  const view = (): View => run.view(0);
  const send = (command: object) => run.submit(0, command);
  const playWhile = (going: (now: View) => unknown) => {
    while (run.outcome === 'running' && view().phase !== 'choice' && going(view())) run.step();
    return run.tick as number;
  };
  send(steer(0, 0));
  playWhile(() => true);
  let picks = 0;
  for (; view().offer; picks++) send({ type: 'pick', card: 0 });
  const { stock = [], gates = [] } = view().tour.crossroads ?? {};
  const ware = stock.find(({ gold }) => gold <= view().gold);
  if (!ware) return null;
  const goldLeft = view().gold - ware.gold;
  send({ type: 'buy', relic: ware.relic });
  send({ type: 'gate', gate: 0 });

  const demandedAt = playWhile(({ tour }) => !tour.demand);
  const { hero, tour } = view();
  if (tour.demand?.kind !== 'ring' && tour.demand?.kind !== 'prize') return null;
  const { kind, place } = tour.demand;
  const metBefore = run.summary().stats.demandsMet;
  const way = steer(place.x - hero.x, place.y - hero.y);
  send(way);
  const arrivedAt = playWhile((now) => now.tour.demand && distance(now.hero, place) > place.metres / 3);
  send(steer(0, 0));
  const metAt = playWhile((now) => now.tour.demand);
  const { score, stats } = run.summary();
  if (stats.demandsMet === metBefore || view().phase !== 'wave') return null;
  return {
    picks,
    relic: ware.relic,
    goldLeft,
    wave: gates[0].wave,
    demand: kind,
    way,
    demandedAt,
    arrivedAt,
    metAt,
    score,
    demandsMet: stats.demandsMet,
  };
}

/** Leaves a Tour saved just as its second wave ends. */
function saveTour(seed: number) {
  const until = (run) => run.view(0).wave === 2 && run.view(0).phase === 'sweep';
  return storeBotRun('last-wave', { seed, setup, until, ends: false });
}

async function findPlan() {
  await loadDatabase();
  for (let seed = 1; seed <= MOST_SEEDS; seed++) {
    const plan = rehearse((await saveTour(seed)).run);
    if (plan) return { seed, plan };
  }
  throw new Error(`None of ${MOST_SEEDS} seeds has a relic within reach and then a place to stand.`);
}

/**
 * A backup with a saved Tour, of a player whose earlier runs fall one wave short of unlocking the Flood.
 * A tuned run unlocks nothing, so the figures are the game's own, and the seed is searched for.
 */
export async function careerNearTheFlood() {
  const { seed, plan } = await findPlan();
  await loadDatabase();
  // First waves are the quickest to play.
  for (let past = 1; past < feats['arena:flood'].goal; past++)
    await storeBotRun('last-wave', { seed: past, setup, until: (run) => run.progress().counts.waves === 1 });
  await saveTour(seed);
  return { plan, backup: (await exportBackup({}, () => undefined)).text };
}
