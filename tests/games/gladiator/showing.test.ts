/** What the screen shows ahead of the rules, and behind them. */
import { expect, test } from 'vitest';
import { steer } from '../../../src/games/gladiator/protocol.ts';
import { Prediction } from '../../../src/games/gladiator/screen/field/prediction.ts';
import { Timeline, type Shown } from '../../../src/games/gladiator/screen/field/timeline.ts';
import { TELL_SOUNDS } from '../../../src/games/gladiator/screen/sound/blows.ts';
import { cuesFor } from '../../../src/games/gladiator/screen/sound/cues.ts';
import { game, Ring } from './ring.ts';

const FRAME = 1 / 60;
const LIGHT = { type: 'press', button: 'light' } as const;

/** The first side's screen, with its commands `delayTicks` from the rules. */
function seat(ring: Ring, delayTicks = 0) {
  const [timeline, prediction] = [new Timeline(), new Prediction(ring.world.tables, 0)];
  const shown = {} as Shown;
  const sent = [];
  let [tick, held] = [0, steer(0)];
  const receive = () => {
    const view = structuredClone(ring.view);
    const commands = sent.map(({ command, at }) => ({ command, secondsAgo: (tick - at) * FRAME }));
    timeline.receive({ tick, tickShare: 0 }, view.fighters[0]);
    prediction.receive(
      view,
      delayTicks > 0 ? { seconds: delayTicks * FRAME, held: [held], commands } : undefined,
    );
  };
  receive();
  return {
    timeline,
    send(command) {
      sent.push({ command, at: tick });
      return prediction.command(command);
    },
    /** Draws, and then the rules play a tick. */
    frame(pace = 1) {
      timeline.advance(1, pace);
      timeline.read(shown);
      prediction.apply(shown, FRAME);
      while (sent[0]?.at <= tick - delayTicks) {
        const { command } = sent.shift();
        if (command.type === 'steer') held = command;
        game.apply(ring.world, 0, command);
      }
      game.step(ring.world);
      tick++;
      receive();
      return { ...shown };
    },
  };
}

const times = <Item>(count: number, make: () => Item) => Array.from({ length: count }, () => make());

test.each([0, 12])(
  '%i ticks from the rules, a wind-up shows at once, and runs smoothly into the blow',
  (delay) => {
    const ring = new Ring({ gap: 4 });
    const screen = seat(ring, delay);
    const { id, windUpTicks } = ring.kit(0).buttons.light;
    expect(screen.send(LIGHT)).toBe(true);
    const frames = times(windUpTicks + delay + 3, screen.frame);
    const wound = frames.filter(({ phase }) => phase === 'wind-up').map(({ done }) => done);
    expect(frames.every(({ action }) => action === id)).toBe(true);
    expect(frames.at(-1).phase).toBe('active');
    expect(wound.at(-1)).toBeGreaterThan(windUpTicks - 2);
    for (const [frame, done] of wound.slice(1).entries())
      expect(Math.abs(done - wound[frame] - 0.5)).toBeLessThan(1.6);
  },
);

test('a press that the fighter cannot afford is not shown', () => {
  const ring = new Ring({ mode: 'duel', gap: 4 });
  ring.fighter(0).stamina = 0;
  const screen = seat(ring, 12);
  expect(screen.send(LIGHT)).toBe(false);
  expect(screen.frame().action).toBe('stand');
});

test('a guest’s guard goes up and comes down with the thumb', () => {
  const screen = seat(new Ring({ gap: 4 }), 12);
  screen.send({ type: 'guard', held: true });
  expect(times(20, screen.frame).every(({ action }) => action === 'guard')).toBe(true);
  screen.send({ type: 'guard', held: false });
  expect(screen.frame().action).toBe('stand');
});

test.each(['bout', 'duel'])(
  'in a %s, a guest walks before the host has heard, and stops where the host does',
  (mode) => {
    const ring = new Ring({ mode, gap: 4 });
    const screen = seat(ring, 12);
    const start = ring.fighter(0).x;
    screen.send(steer(1, 0.5));
    expect(times(11, screen.frame).at(-1).x).toBeGreaterThan(start + 0.1);
    expect(ring.fighter(0).x).toBe(start);
    screen.send(steer(0));
    const { x, z } = times(50, screen.frame).at(-1);
    expect(x).toBeCloseTo(ring.fighter(0).x, 2);
    expect(z).toBeCloseTo(ring.fighter(0).z, 2);
  },
);

test('a guard that the rules never raise is not shown for long', () => {
  const ring = new Ring({ gap: 4 });
  const screen = seat(ring);
  screen.send({ type: 'guard', held: true });
  screen.frame();
  ring.guard(0, false);
  expect(times(15, screen.frame).at(-1).action).toBe('stand');
});

test('a hit-stop holds the picture, which then catches up with no jump', () => {
  const ring = new Ring({ gap: 6 });
  const screen = seat(ring);
  screen.send(steer(1));
  const before = times(5, screen.frame);
  const stride = before[4].x - before[3].x;
  const held = times(6, () => screen.frame(0));
  expect(new Set(held.map(({ x }) => x))).toEqual(new Set([before[4].x]));
  const after = [held[5], ...times(14, screen.frame)].map(({ x }) => x);
  expect(Math.max(...after.slice(1).map((x, frame) => x - after[frame]))).toBeLessThan(stride * 1.6);
  expect(ring.fighter(0).x - after.at(-1)).toBeCloseTo(stride * 2);
});

test('a light blow, a heavy one, an own move and a throw each have a tell of their own', () => {
  const ring = new Ring();
  const listener = { tables: ring.world.tables, sides: [0], isPlaying: true };
  const heard = (['stab', 'chop', 'bash', 'net'] as const).map(
    (move) => cuesFor({ type: 'wound-up', side: 1, move }, ring.view, listener)[0].sound,
  );
  expect(heard).toEqual([TELL_SOUNDS.light, TELL_SOUNDS.heavy, TELL_SOUNDS.own, TELL_SOUNDS.thrown]);
});
