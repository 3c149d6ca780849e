/** What must hold under any accepted tuning: the run plays, is saved, and opens as it was. */
import { runInNewContext } from 'node:vm';
import { botDriver, drive } from '../../src/engine/drivers.ts';
import { unseal } from '../../src/engine/keyframe.ts';
import { Run } from '../../src/engine/run.ts';
import { encode } from '../../src/sim/encoding.ts';

/** No accepted tuning comes near it but by letting a list grow without end. */
const MOST_STATE_BYTES = 20e6;
/** A crowd of thousands is slow without being wrong, so a trial ends once those beyond the usual have made this many moves. */
const MOST_MOVES = 40_000;
const USUAL_CROWD = 100;
const HANG_MS = 60_000;
const SAVES = 2;
const TICKS_BETWEEN_COUNTS = 10;

function checkNumbers(value: unknown, path: string) {
  if (Number.isNaN(value)) throw new Error(`${path} is NaN`);
  if (value instanceof Float32Array) {
    if (value.includes(NaN)) throw new Error(`${path} holds NaN`);
  } else if (typeof value === 'object' && value !== null) {
    for (const key of Object.keys(value)) checkNumbers(value[key], `${path}.${key}`);
  }
}

function checkSaving(run: Run) {
  const keyframe = run.keyframe();
  if (encode(unseal(keyframe)).length > MOST_STATE_BYTES) throw new Error('the state grows without end');
  if (Run.from(run.game, keyframe).hash() !== run.hash()) throw new Error('it opens as another state');
  // It throws on NaN and on an infinity, with which no record could be read back.
  encode([run.summary(), run.progress()]);
  checkNumbers(run.view(0), 'view');
}

/** Lets the expert play on for `seconds`, and throws at the first fault. */
export function tryRun(run: Run, seconds: number) {
  const drivers = run.bots.map((_, seat) => botDriver(run, seat, 'expert'));
  const [first, ticks] = [run.tick, seconds * run.game.ticksPerSecond];
  let [moves, hasChosen] = [0, false];
  const saveFirstChoice = () => {
    if (hasChosen || run.pace.rate > 0) return;
    hasChosen = true;
    checkSaving(run);
  };
  const isOn = () => run.outcome === 'running' && moves < MOST_MOVES;
  for (let save = 1; save <= SAVES && isOn(); save++) {
    while (run.tick < first + (ticks * save) / SAVES && isOn()) {
      const until = run.tick + TICKS_BETWEEN_COUNTS;
      drive(run, [saveFirstChoice, ...drivers], until);
      if (run.outcome === 'running' && run.tick < until) throw new Error('it is stuck at a choice');
      const crowd = Object.values(run.game.census(run.world)).reduce((sum, count) => sum + count);
      moves += Math.max(0, crowd - USUAL_CROWD) * TICKS_BETWEEN_COUNTS;
    }
    checkSaving(run);
  }
}

/** A test's own time limit cannot stop a loop that never yields. */
export function withoutHanging(work: () => void) {
  runInNewContext('work()', { work }, { timeout: HANG_MS });
}
