/** Turns thumbs, keys, the mouse and a pad into commands. */
import { createRef } from 'preact';
import { actionOfButton } from '../../../kit/input/bindings.ts';
import { Pad, type PadButton } from '../../../kit/input/gamepad.ts';
import type { Hold } from '../../../kit/input/holds.ts';
import { Keyboard } from '../../../kit/input/keyboard.ts';
import { Mouse } from '../../../kit/input/mouse.ts';
import { Pointers, type Drag } from '../../../kit/input/pointers.ts';
import { HeldWays, isWay, strongest } from '../../../kit/input/steering.ts';
import { isOver } from '../../../kit/input/stick-view.tsx';
import { FULL_THROW_PIXELS, ThumbStick } from '../../../kit/input/thumb-stick.ts';
import { gameOption } from '../../../kit/settings.ts';
import type { Point } from '../../../sim/maths.ts';
import { about, KEYED_ACTIONS, PAD_ACTIONS, type KeyedAction } from '../about.ts';
import { steer, type Command } from '../protocol.ts';

export type CardKey = Exclude<KeyedAction, 'dodge'>;

export interface Controlled {
  send(command: Command): void;
  /** In CSS pixels. */
  heroOnScreen(): Point;
}

const STILL: Point = { x: 0, y: 0 };
const ARRIVED_PIXELS = 14;

export class Controls {
  readonly stick = new ThumbStick((way) => this.flick(way));
  readonly dodgeButton = createRef<HTMLDivElement>();
  /** The card screen and the crossroads set this while they are open. */
  onCardKey: ((key: CardKey) => void) | null = null;
  private readonly ways = new HeldWays();
  private readonly keyboard: Keyboard<KeyedAction>;
  private readonly pad: Pad;
  private readonly pointers: Pointers;
  private readonly mouse: Mouse;
  /** Where the mouse is while its button is down. */
  private lure: Point | null = null;
  private padPush = STILL;
  /** Null when the rules may hold another stick than ours, as they do in a restored run. */
  private sent: Point | null = null;
  private mode: 'off' | 'steering' | 'choosing' = 'off';

  constructor(
    surface: HTMLElement,
    private readonly game: Controlled,
    signal: AbortSignal,
  ) {
    this.keyboard = new Keyboard(
      about,
      KEYED_ACTIONS,
      (action, early) => this.pressKey(action, early),
      signal,
    );
    this.pad = new Pad((button) => this.pressPad(button), signal);
    this.pointers = new Pointers(surface, (at, by, early) => this.grab(at, by, early), signal);
    this.mouse = new Mouse(surface, { hover: () => {}, pressSecondary: () => this.dodge() }, signal);
  }

  /** While choosing, the pad and the pointer belong to the cards. Keys and the stick stay held, to walk on afterwards. */
  setMode(mode: Controls['mode']): void {
    if (mode === this.mode) return;
    const wasSteering = this.mode === 'steering';
    this.mode = mode;
    this.keyboard.listen(mode !== 'off');
    for (const device of [this.pad, this.pointers, this.mouse]) device.listen(mode === 'steering');
    this.padPush = STILL;
    if (wasSteering) this.steer(STILL);
    else this.sent = null;
  }

  poll(): void {
    if (this.mode !== 'steering') return;
    this.padPush = this.pad.poll().left;
    this.steer(this.push());
  }

  private push(): Point {
    return strongest(this.stick.push, this.ways.push, this.padPush, this.lurePush());
  }

  private lurePush(): Point {
    if (!this.lure) return STILL;
    const hero = this.game.heroOnScreen();
    const [x, y] = [this.lure.x - hero.x, this.lure.y - hero.y];
    return Math.hypot(x, y) < ARRIVED_PIXELS ? STILL : { x: x / FULL_THROW_PIXELS, y: y / FULL_THROW_PIXELS };
  }

  private steer({ x, y }: Point): void {
    const command = steer(x, y);
    if (command.x === this.sent?.x && command.y === this.sent.y) return;
    this.sent = command;
    this.game.send(command);
  }

  /** The stick goes first, so that a turn and a dodge in one frame go the new way. */
  private dodge(way = this.push()): Hold {
    this.steer(way);
    this.game.send({ type: 'dodge' });
    return {};
  }

  private flick(way: Point): void {
    if (gameOption(about, 'flick-dodge')) this.dodge(way);
  }

  private grab(at: Point, by: 'touch' | 'mouse', early: boolean): Drag | null {
    if (isOver(this.dodgeButton.current, at)) return early ? null : this.dodge();
    if (by === 'touch') return this.stick.grab(at);
    this.lure = at;
    const end = (): void => void (this.lure = null);
    return { lasts: true, move: (to) => (this.lure = to), release: end, cancel: end };
  }

  private pressKey(action: KeyedAction, early: boolean): Hold | null {
    if (action === 'dodge') return this.mode === 'steering' && !early ? this.dodge() : null;
    if (!early) this.onCardKey?.(action);
    return isWay(action) ? this.ways.press(action) : null;
  }

  private pressPad(button: PadButton): Hold | null {
    const action = actionOfButton(about, PAD_ACTIONS, button);
    if (action === 'dodge') return this.dodge();
    return action ? this.ways.press(action) : null;
  }
}
