/** The run's course: a wave, the sweep after it, the break for cards, and the next wave. */
import { inForce } from './dangers.ts';
import { sendIn } from './entrances.ts';
import { offerNext } from './offers.ts';
import { entriesOf, hasLeader, KINGS_WAVE, ticksLeft, waveIdOf } from './schedule.ts';
import { collect, earn, experienceFor, healVisibly, levelUp } from './spoils.ts';
import { keepOnly, note, ticks, type Arena, type State } from './state.ts';
import { openCrossroads, passGate, payPrize } from './tour/gates.ts';

/** Bounds the picks of one break, whatever a tuning makes a gem worth. */
const MOST_PICKS = 100;

function enterPhase({ state }: Arena, phase: State['phase']): void {
  state.phase = phase;
  state.phaseAt = state.tick;
}

export function callEntries(world: Arena): void {
  const { state, tables } = world;
  const elapsed = state.tick - state.phaseAt;
  if (elapsed === 1) world.emit({ type: 'wave-started', wave: state.wave, waveId: waveIdOf(world) });
  if ((ticksLeft(world) ?? Infinity) < ticks(tables.arena.lullSeconds)) return;
  // An entry of one is an elite, which danger does not multiply.
  const swell = 1 + tables.horde.numbersPerDanger * world.setup.danger;
  for (const { enemy, formation, count, atSeconds, everySeconds } of entriesOf(world)) {
    const since = elapsed - ticks(atSeconds);
    const due = everySeconds > 0 ? since >= 0 && since % ticks(everySeconds) === 0 : since === 0;
    if (due) sendIn(world, enemy, formation, count > 1 ? count * swell : count);
  }
}

export function endWaveIfOver(world: Arena): void {
  const { state } = world;
  if (state.wave === KINGS_WAVE) state.king.ticks++;
  const over = hasLeader(world) ? state.king.slain || state.tour?.championSlain : ticksLeft(world) === 0;
  if (!over || state.phase !== 'wave') return;
  for (const list of [state.enemies, state.arrivals, state.shots, state.zones, state.missiles])
    list.length = 0;
  state.perils = [];
  state.embers = [];
  state.fires = [];
  keepOnly(state.fixtures, ({ kind }) => kind === 'brazier');
  keepOnly(state.pickups, ({ kind, flying }) => flying || kind !== 'treasure');
  if (state.tour) state.tour.demand = null;
  state.hero.heldUntil = 0;
  state.picksDue += 1 + state.build.dials.picks;
  earn(world, world.tables.spoils.waveGold);
  note(world, 'waves');
  if (!state.hurtThisWave) note(world, 'flawless-waves');
  enterPhase(world, 'sweep');
  world.emit({ type: 'wave-cleared', wave: state.wave });
}

export function endSweepIfOver(world: Arena): void {
  const { state, setup, tables } = world;
  if (state.tick < state.phaseAt + ticks(tables.arena.sweepSeconds)) return;
  for (const pickup of state.pickups.splice(0)) collect(world, pickup);
  while (state.experience >= experienceFor(state.level, tables) && state.picksDue < MOST_PICKS)
    levelUp(world);
  if (state.wave === KINGS_WAVE && setup.mode !== 'endless') {
    enterPhase(world, 'won');
    world.emit({ type: 'won' });
    return;
  }
  const { restShare } = state.tour ? tables.tour : tables.offers;
  if (!inForce(world, 'famine')) healVisibly(world, state.build.stats['max-hp'] * restShare);
  if (state.tour) payPrize(world, state.tour);
  state.rerolls = 0;
  enterPhase(world, 'break');
  offerNext(world);
}

function startWave(world: Arena): void {
  const { state } = world;
  state.wave++;
  state.hurtThisWave = false;
  for (const weapon of state.weapons) {
    weapon.waitSeconds = 0;
    weapon.loosed = 0;
  }
  enterPhase(world, 'wave');
}

/** After a break's last card comes the next wave, or on the Tour the gates. */
export function moveOnIfChosen(world: Arena): void {
  const { phase, offer, tour } = world.state;
  if (phase !== 'break' || offer) return;
  if (!tour) startWave(world);
  else if (tour.gates.length === 0) openCrossroads(world, tour);
}

export function chooseGate(world: Arena, place: number): void {
  const { tour } = world.state;
  if (tour && passGate(world, tour, place)) startWave(world);
}
