/** Turns thumbs, keys, the mouse and a pad into commands. */
import { signal } from '@preact/signals';
import { createRef } from 'preact';
import type { Lead } from '../../../engine/session.ts';
import { Pad } from '../../../kit/input/gamepad.ts';
import type { Hold } from '../../../kit/input/holds.ts';
import { Keyboard } from '../../../kit/input/keyboard.ts';
import { Mouse } from '../../../kit/input/mouse.ts';
import { Pointers, type Drag } from '../../../kit/input/pointers.ts';
import { HeldWays, isWay, strongest } from '../../../kit/input/steering.ts';
import { isOver } from '../../../kit/input/stick-view.tsx';
import { ThumbStick } from '../../../kit/input/thumb-stick.ts';
import type { Point } from '../../../sim/maths.ts';
import { about, KEYED_ACTIONS, type KeyedAction } from '../about.ts';
import type { View } from '../protocol-view.ts';
import { aimAt, steer, type Aim, type Command, type Northbound } from '../protocol.ts';
import { BOON_ACTIONS, BUILD_ACTIONS, padActionOf } from './bindings.ts';

export type Weapon = 'attack' | 'special';

export interface Aiming {
  readonly weapon: Weapon;
  readonly radians: number;
}

export interface Controlled {
  send(command: Command): void;
  /** Whether the match offers boons, which a pad takes with its cross. */
  readonly hasBoons: boolean;
  offers(): Pick<View, 'offer' | 'boonOffer'> | undefined;
  /** The bearing from the hero to the ground under a pixel. */
  bearingTo(pixel: Point): number;
}

/** Where a weapon is pointed by hand. Null leaves the aim to the rules. */
type Hand = () => number | null;

const STILL: Point = { x: 0, y: 0 };
/** A thumb that stays this near to where it landed has tapped. */
const TAP_PIXELS = 16;

const bearingOf = ({ x, y }: Point, least: number): number | null =>
  Math.hypot(x, y) > least ? Math.atan2(y, x) : null;
const aimOf = (radians: number | null): Aim => (radians === null ? null : aimAt(radians));

export class Controls {
  readonly stick = new ThumbStick();
  readonly buttons = { attack: createRef<HTMLDivElement>(), special: createRef<HTMLDivElement>() };
  /** Which weapons are held now, and by what. The last hand to take one aims it. */
  readonly hands = signal<Record<Weapon, Hand[]>>({ attack: [], special: [] });
  private readonly ways = new HeldWays();
  private readonly pad: Pad;
  private readonly devices: { listen(listening: boolean): void }[];
  private sticks = { left: STILL, right: STILL };
  private pointer: Point | null = null;
  /** What the rules hold, by command. It is emptied when they may hold something else, as in a restored run. */
  private readonly sent = new Map<Command['type'], string>();
  private listening = false;
  private hostHeld = false;

  constructor(
    surface: HTMLElement,
    private readonly game: Controlled,
    life: AbortSignal,
  ) {
    const mouse = {
      hover: (at: Point) => void (this.pointer = at),
      pressSecondary: () => this.cast(this.byPointer),
    };
    this.pad = new Pad((button) => this.act(padActionOf(button, game.hasBoons), this.byPad), life);
    this.devices = [
      this.pad,
      new Keyboard(about, KEYED_ACTIONS, (action, early) => this.act(action, () => null, early), life),
      new Pointers(surface, (at, by, early) => this.grab(at, by, early), life),
      new Mouse(surface, mouse, life),
    ];
  }

  listen(listening: boolean): void {
    if (listening === this.listening) return;
    this.listening = listening;
    this.sticks = { left: STILL, right: STILL };
    if (listening) this.sent.clear();
    for (const device of this.devices) device.listen(listening);
    if (!listening) this.tell();
  }

  /** A host that has lost touch lets go of this seat's controls, whether or not the page saw the stall. */
  follow(lead: Lead<Northbound> | undefined): void {
    const hostHolds = Boolean(lead?.held.length);
    if (this.hostHeld && !hostHolds) this.sent.clear();
    this.hostHeld = hostHolds;
  }

  poll(): void {
    if (!this.listening) return;
    this.sticks = this.pad.poll();
    this.tell();
  }

  /** What to draw on the ground, while a weapon is aimed by hand. */
  get aiming(): Aiming | null {
    const special = this.bearingOf('special');
    if (special !== null) return { weapon: 'special', radians: special };
    const attack = this.bearingOf('attack') ?? this.byPad();
    return attack === null ? null : { weapon: 'attack', radians: attack };
  }

  build(choice: number): void {
    const offer = this.game.offers()?.offer;
    const building = offer?.choices[choice]?.building;
    if (offer && building) this.game.send({ type: 'build', site: offer.site, building });
  }

  /** With null, it takes none. */
  private takeBoon(choice: number | null): void {
    const offer = this.game.offers()?.boonOffer;
    const boon = choice === null ? null : offer?.choices[choice];
    if (offer && boon !== undefined) this.game.send({ type: 'boon', boon });
  }

  private readonly byPointer: Hand = () => this.pointer && this.game.bearingTo(this.pointer);
  private readonly byPad: Hand = () => bearingOf(this.sticks.right, 0.2);

  private bearingOf(weapon: Weapon): number | null {
    return this.hands.peek()[weapon].at(-1)?.() ?? null;
  }

  /** Sends the stick and the attack button, each only if it has changed. */
  private tell(): void {
    const { x, y } = this.listening ? strongest(this.stick.push, this.ways.push, this.sticks.left) : STILL;
    const held = this.listening && this.hands.peek().attack.length > 0;
    const attack: Command = { type: 'attack', held, aim: held ? aimOf(this.bearingOf('attack')) : null };
    for (const command of [steer(x, y), attack]) {
      const words = JSON.stringify(command);
      if (this.sent.get(command.type) !== words) this.game.send(command);
      this.sent.set(command.type, words);
    }
  }

  /** It tells the rules at once, so that a tap between two frames still swings. */
  private hold(weapon: Weapon, hand: Hand): Required<Pick<Hold, 'lasts' | 'release' | 'cancel'>> {
    const own: Hand = () => hand();
    const change = (hands: (held: Hand[]) => Hand[]): void => {
      const before = this.hands.peek();
      this.hands.value = { ...before, [weapon]: hands(before[weapon]) };
      this.tell();
    };
    const end = (): void => change((held) => held.filter((other) => other !== own));
    change((held) => [...held, own]);
    return { lasts: weapon === 'attack', release: end, cancel: end };
  }

  private cast(hand: Hand): Hold {
    this.game.send({ type: 'special', aim: aimOf(hand()) });
    return {};
  }

  private act(action: KeyedAction | undefined, hand: Hand, early = false): Hold | null {
    if (action === undefined) return null;
    if (action === 'attack') return this.hold(action, hand);
    if (isWay(action)) return this.ways.press(action);
    if (early) return null;
    if (action === 'special') return this.cast(hand);
    if (action === 'defend' || action === 'push') this.game.send({ type: 'ping', kind: action, site: null });
    else if (BUILD_ACTIONS.includes(action)) this.build(BUILD_ACTIONS.indexOf(action));
    else this.takeBoon(action === 'no-boon' ? null : BOON_ACTIONS.indexOf(action));
    return {};
  }

  private grab(at: Point, by: 'touch' | 'mouse', early: boolean): Drag | null {
    if (by === 'mouse') {
      this.pointer = at;
      return { ...this.hold('attack', this.byPointer), move: (to) => (this.pointer = to) };
    }
    if (isOver(this.buttons.attack.current, at)) return this.thumb('attack', at);
    if (isOver(this.buttons.special.current, at)) return early ? null : this.thumb('special', at);
    return this.stick.grab(at);
  }

  /** The special leaves when the thumb lifts. One that was dragged out and brought back is called off. */
  private thumb(weapon: Weapon, from: Point): Drag {
    let radians: number | null = null;
    let dragged = false;
    const { lasts, release, cancel } = this.hold(weapon, () => radians);
    return {
      lasts,
      move: (to) => {
        radians = bearingOf({ x: to.x - from.x, y: to.y - from.y }, TAP_PIXELS);
        dragged ||= radians !== null;
      },
      release: () => {
        if (weapon === 'special' && (radians !== null || !dragged)) this.cast(() => radians);
        release();
      },
      cancel,
    };
  }
}
