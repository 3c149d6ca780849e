/** The board's acts lead to the view by themselves, and the view is shown wherever they cannot. */
import { signal } from '@preact/signals';
import { describe, expect, it } from 'vitest';
import { drive } from '../../../src/engine/drivers.ts';
import { startBots } from '../../../src/engine/headless.ts';
import { game } from '../../../src/games/ancient-relics/game.ts';
import { COLUMNS, ROWS, type Cell } from '../../../src/games/ancient-relics/protocol-cells.ts';
import { hintOf } from '../../../src/games/ancient-relics/protocol-moves.ts';
import type { Beat } from '../../../src/games/ancient-relics/protocol-script.ts';
import { Flights } from '../../../src/games/ancient-relics/screen/board/flights.ts';
import { Pointer } from '../../../src/games/ancient-relics/screen/board/pointer.ts';
import { Playback } from '../../../src/games/ancient-relics/screen/board/playback.ts';
import { Show } from '../../../src/games/ancient-relics/screen/board/show.ts';
import { layOut } from '../../../src/games/ancient-relics/screen/tomb/layout.ts';

const NO_INSETS = { top: 0, right: 0, bottom: 0, left: 0 };
const layoutOf = (width: number, height: number, leftHanded = false, insets = NO_INSETS) =>
  layOut({ width, height, insets, leftHanded, columns: COLUMNS, rows: ROWS });

function watch(setup = {}, seed = 1) {
  const { run, drivers } = startBots(game, { bot: 'greedy', seed, setup, seconds: 0 });
  const ignore = () => {};
  const flats = { in: () => flats, add: ignore, span: ignore, ring: ignore, write: ignore };
  const log = { heard: [] as Beat[], cuts: 0, ends: [] as Cell[][] };
  const show = new Show({ at: () => ({}), add: ignore } as never, flats as never, {
    hear(beat) {
      log.heard.push(beat);
      if (beat.type === 'settled') log.ends.push(shown());
      return 0;
    },
    settle: (_, isCut) => void (log.cuts += Number(isCut)),
    notice: ignore,
    pixelOf: () => ({ x: 0, y: 0 }),
    pixelOfCounter: () => ({ x: 0, y: 0 }),
  });
  const { pieces, timeline } = show;
  const layout = signal(layoutOf(390, 844));
  const playback = new Playback(show, new Flights(show, run.world.tables, layout), layout);
  const shown = (): Cell[] =>
    Array.from(pieces.sand, (sand, cell) => ({
      piece: pieces.at(cell)?.piece ?? null,
      sand,
      chained: pieces.chained[cell] === 1,
    }));
  const frame = () => {
    playback.advance();
    pieces.rest();
    timeline.advance(playback.pace / 20);
  };
  playback.receive(run.view(0), []);
  return {
    ...{ run, log, playback, shown, frame },
    hand: new Pointer(layout, show, playback, ignore),
    /** Returns the move's events, which the playback has not been given. */
    move(swap?: object) {
      run.events = [];
      if (swap) run.submit(0, { type: 'swap', ...swap });
      drive(run, swap ? [] : drivers, run.tick + 1);
      return run.events;
    },
    playOut() {
      let frames = 0;
      for (; playback.isBusy || timeline.isBusy; frames++) frame();
      return frames;
    },
  };
}

const hazards = { sand: 3, rock: 5, chain: 3, chest: 6, curse: 4, vine: 7, idol: 5 };

describe('a script', () => {
  it.each([
    ['the tomb', {}],
    ['a board with every obstacle', { mode: 'daily', tuning: { hazards, board: { pillars: true } } }],
    ['long cascades and shuffles', { mode: 'daily', tuning: { board: { kinds: 5, shuffleEveryMoves: 4 } } }],
  ])('leaves every piece as the view has it, and tells every beat once: %s', (_, setup) => {
    const { run, log, playback, move, playOut } = watch(setup);
    while (run.outcome === 'running' && run.tick < 30) {
      const events = move();
      const beats = events.flatMap((event) => event.beats);
      const standings = (some: Beat[]) => some.filter(({ type }) => type === 'standing');
      log.heard = [];
      playback.receive(run.view(0), events);
      playOut();
      expect(log.ends.at(-1)).toEqual(run.view(0).cells);
      expect(log.heard).toHaveLength(beats.length);
      expect(standings(log.heard)).toEqual(standings(beats));
    }
    expect(run.tick).toBeGreaterThan(10);
    expect(log.cuts).toBe(1);
  });

  it('that follows a missed one gives way to the view', () => {
    const { run, log, playback, move, shown } = watch();
    move();
    const events = move();
    playback.receive(run.view(0), events);
    expect(shown()).toEqual(run.view(0).cells);
    expect([playback.isBusy, log.cuts]).toEqual([false, 2]);
  });

  it('plays faster with others waiting', () => {
    const framesFor = (isQueued: boolean) => {
      const { run, playback, move, playOut } = watch({ mode: 'daily' });
      const frames = [1, 2, 3].map((made) => {
        const events = move();
        playback.receive(run.view(0), events);
        return isQueued && made < 3 ? 0 : playOut();
      });
      return frames.reduce((sum, some) => sum + some);
    };
    expect(framesFor(true)).toBeLessThan(framesFor(false) * 0.7);
  });
});

describe('a swap', () => {
  it('can be made among pieces at rest while the last move still falls', () => {
    const { run, log, playback, hand, move, frame, playOut } = watch({ mode: 'daily' });
    let early = 0;
    for (let round = 0; round < 10; round++) {
      const swap = hintOf(run.view(0).cells, run.world.tables.board);
      while (!hand.isAtRest(swap.from) || !hand.isAtRest(swap.to)) frame();
      early += Number(playback.isBusy);
      hand.swap(swap.from, swap.to);
      hand.answered();
      const events = move(swap);
      playback.receive(run.view(0), events);
      frame();
    }
    playOut();
    expect(early).toBeGreaterThan(3);
    expect(log.ends.at(-1)).toEqual(run.view(0).cells);
  });

  it('that the rules never answer goes back', () => {
    const { run, playback, hand, shown, playOut } = watch();
    hand.swap(0, 1);
    hand.answered();
    playOut();
    expect(shown()).not.toEqual(run.view(0).cells);
    playback.recall();
    playOut();
    expect(shown()).toEqual(run.view(0).cells);
    expect(hand.isAtRest(0)).toBe(true);
  });
});

describe('the layout', () => {
  it('gives the narrowest phone cells of 48 pixels, and 44 where it is short too, for the guardians’ sake', () => {
    expect(layoutOf(360, 780).cell).toBeGreaterThanOrEqual(48);
    expect(layoutOf(360, 640).cell).toBeGreaterThanOrEqual(44);
  });

  it.each([
    [320, 480],
    [390, 844],
    [568, 320],
    [844, 390],
    [820, 1180],
    [1440, 900],
  ])('keeps its parts apart and in the safe area at %i by %i, for either hand', (width, height) => {
    for (const leftHanded of [false, true]) {
      const layout = layoutOf(width, height, leftHanded, { top: 20, right: 10, bottom: 14, left: 10 });
      const parts = [layout.board, layout.bar, layout.scene, layout.tray];
      parts.forEach((part, place) => {
        expect(Math.min(part.left - 10, part.top - 20)).toBeGreaterThanOrEqual(0);
        expect(part.left + part.width).toBeLessThanOrEqual(width - 10);
        expect(part.top + part.height).toBeLessThanOrEqual(height - 14);
        for (const other of parts.slice(0, place)) {
          const across =
            Math.min(part.left + part.width, other.left + other.width) - Math.max(part.left, other.left);
          const down =
            Math.min(part.top + part.height, other.top + other.height) - Math.max(part.top, other.top);
          expect(Math.min(across, down)).toBeLessThanOrEqual(0);
        }
      });
    }
  });
});
