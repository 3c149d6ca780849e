/** All that lies over the picture: the controls, the HUD, and what a screen reader hears. */
import { batch, effect, signal, untracked } from '@preact/signals';
import { render } from 'preact';
import type { Snapshot } from '../../../../engine/session.ts';
import type { Stage } from '../../../../kit/screen.ts';
import { layer } from '../../../../kit/widgets/toy-hud.tsx';
import type { Beat } from '../../protocol-script.ts';
import type { View } from '../../protocol-view.ts';
import type { AncientRelics } from '../../protocol.ts';
import type { BoardHandle } from '../board/handle.ts';
import { Buttons } from '../input/buttons.ts';
import { Grid } from '../input/grid.tsx';
import { Hand } from '../input/hand.ts';
import { Touch } from '../input/touch.ts';
import { Coach } from './coach.ts';
import { Herald } from './herald.ts';
import { Hud } from './hud.tsx';
import { Narrator } from './narrator.ts';
import type { Parts, Topic } from './parts.ts';
import { Readings } from './readings.ts';

export class Overlay {
  private readonly surface: HTMLElement;
  private readonly hud: HTMLElement;
  private readonly inHand = signal(false);
  /** They are made with the first view. */
  private made: (Parts & { buttons: Buttons }) | null = null;

  constructor(
    private readonly stage: Stage<AncientRelics>,
    private readonly board: BoardHandle,
    private readonly life: AbortSignal,
  ) {
    this.surface = layer(stage.root);
    this.hud = layer(stage.root, 'toy-hud');
  }

  /** The latest view, which the picture may not have reached. */
  receive({ view, names, events }: Snapshot<AncientRelics>): void {
    const { hand, readings } = (this.made ??= this.make(view));
    hand.follow(view);
    readings.isInRoom.value = view.phase === 'move';
    if (String(names) !== String(readings.names.peek())) readings.names.value = names;
    if (events.some(({ type }) => type === 'script')) readings.isSettled.value = false;
  }

  /** The picture has reached this beat. */
  hear(beat: Beat): void {
    if (!this.made) return;
    const { readings, herald, narrator } = this.made;
    for (const part of [readings, herald, narrator]) part.hear(beat);
  }

  /** The picture has caught up with this view. */
  settle(view: View): void {
    const { readings, narrator } = (this.made ??= this.make(view));
    const last = readings.view.peek();
    if (!readings.isSettled.peek() || view.moves !== last.moves || !narrator.saying.peek().words)
      narrator.settle(view);
    batch(() => {
      readings.view.value = view;
      readings.standing.value = view;
      readings.isSettled.value = true;
    });
  }

  listen(inHand: boolean): void {
    this.inHand.value = inHand;
  }

  poll(elapsedSeconds: number): void {
    this.made?.buttons.poll(elapsedSeconds);
    this.made?.hand.advance(elapsedSeconds);
  }

  private make(first: View): Parts & { buttons: Buttons } {
    const { stage, board, life, surface, hud, inHand } = this;
    const readings = new Readings(stage, first);
    const [narrator, herald, coach] = [
      new Narrator(readings),
      new Herald(readings),
      new Coach(readings, board),
    ];
    const topic = signal<Topic | null>(null);
    const hand = new Hand(stage, board, first, {
      showsTurnOf: (seat) => readings.standing.peek().turn === seat,
      say: (words) => narrator.say(words),
      moved: () => coach.moved(),
    });
    const focusGrid = (): void => {
      const cells = surface.querySelectorAll<HTMLElement>('[role=gridcell]');
      cells[hand.cursor.peek()]?.focus({ preventScroll: true });
    };
    const touch = new Touch(surface, hand, life);
    const buttons = new Buttons(hand, { focusGrid, openGuide: () => (topic.value = 'all') }, life);
    const parts = { readings, hand, coach, herald, narrator, topic, inHand, focusGrid, layout: board.layout };

    const stop = effect(() => {
      const view = readings.view.value;
      const isAtBoard = inHand.value && topic.value === null && view.phase === 'move';
      const isAwaited = isAtBoard && readings.isSettled.value && !view.held && readings.holds(view.turn);
      untracked(() => {
        for (const device of [hand, touch, buttons]) device.listen(isAtBoard);
        if (isAwaited) coach.prompt(view);
        else coach.rest();
        // A sheet that closes leaves the focus nowhere. The grid takes it, once it has been drawn again.
        if (isAwaited) setTimeout(() => document.activeElement === document.body && focusGrid());
      });
    });
    life.addEventListener('abort', () => {
      stop();
      coach.rest();
      herald.hush();
      for (const root of [surface, hud]) render(null, root);
    });
    render(<Grid readings={readings} hand={hand} touch={touch} />, surface);
    render(<Hud {...parts} />, hud);
    return { ...parts, buttons };
  }
}
