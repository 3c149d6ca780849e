/** Turns thumbs, keys, the mouse and pads into commands, for one player or two. */
import type { Snapshot } from '../../../../engine/session.ts';
import { actionOfButton } from '../../../../kit/input/bindings.ts';
import { Pad, type PadButton } from '../../../../kit/input/gamepad.ts';
import type { Hold } from '../../../../kit/input/holds.ts';
import { Keyboard } from '../../../../kit/input/keyboard.ts';
import { Mouse } from '../../../../kit/input/mouse.ts';
import { connectedPads, type PadSource } from '../../../../kit/input/pad-sources.ts';
import { Pointers, type Drag } from '../../../../kit/input/pointers.ts';
import type { Stage } from '../../../../kit/screen.ts';
import { itemAt } from '../../../../sim/ids.ts';
import type { Point } from '../../../../sim/maths.ts';
import { about, PAD_ACTIONS } from '../../about.ts';
import type { Gladiator, Input } from '../../protocol.ts';
import { arrangementOf } from '../hud/arrangement.ts';
import { CONTROLS, padsOf, PERK_KEYS, SECOND_KEYS } from './bindings.ts';
import { Hands, type Facing } from './hands.ts';
import { grabButton } from './touch.ts';

interface Device {
  listen(listening: boolean): void;
}

export class Controls {
  /** In the order of the stage's seats. */
  readonly players: readonly Hands[];
  /** Set by the perks on offer, for their keys. */
  onPerkKey: ((place: number) => void) | null = null;
  private readonly pads: readonly Pad[];
  private readonly devices: readonly Device[];
  private readonly perkKeys: Device;
  /** During a poll, so that the browser is asked once for both players. */
  private polled: PadSource[] | undefined;
  private inHand = false;
  private choosing = false;
  private listening = false;
  private hostHeld = false;

  /** `pressed` hears each input as it is sent, to answer it in the same frame. */
  constructor(
    surface: HTMLElement,
    private readonly stage: Stage<Gladiator>,
    pressed: (input: Input, seat: number) => void,
    life: AbortSignal,
  ) {
    this.players = stage.seats.map(
      (seat, place) =>
        new Hands({
          seat,
          role: stage.seats.length === 1 ? 'only' : place === 0 ? 'first' : 'second',
          facing: () => this.facingOf(place),
          send(input) {
            stage.send(input, seat);
            pressed(input, seat);
          },
        }),
    );
    const [first, last] = [itemAt(this.players, 0), itemAt(this.players, this.players.length - 1)];
    this.pads = this.players.map(
      (hands) =>
        new Pad(
          (button) => this.pressPad(hands, button),
          life,
          () => padsOf(hands.grip.role, this.polled),
        ),
    );
    const secondKeys = new Map(
      CONTROLS.flatMap((control) => (SECOND_KEYS[control] ? [[SECOND_KEYS[control], control] as const] : [])),
    );
    this.devices = [
      ...this.players,
      ...this.pads,
      new Keyboard(about, CONTROLS, (control, early) => first.press(control, early), life),
      new Keyboard(
        about,
        [...secondKeys.keys()],
        (action, early) => {
          const control = secondKeys.get(action);
          return control ? last.press(control, early) : null;
        },
        life,
      ),
      new Pointers(surface, (at, by, early) => this.grab(at, by, early), life),
      new Mouse(surface, { hover() {}, pressSecondary: () => first.press('guard') }, life),
    ];
    this.perkKeys = new Keyboard(
      about,
      PERK_KEYS,
      (action, early) => {
        if (!early) this.onPerkKey?.(PERK_KEYS.indexOf(action));
        return null;
      },
      life,
    );
  }

  listen(inHand: boolean): void {
    this.inHand = inHand;
    this.handOver();
  }

  receive({ view, lead }: Snapshot<Gladiator>): void {
    // A host that has lost touch lets go of this seat's controls, whether or not the page saw the stall.
    const hostHolds = Boolean(lead?.held.length);
    if (this.hostHeld && !hostHolds) for (const hands of this.players) hands.forget();
    this.hostHeld = hostHolds;
    this.choosing = view.phase === 'choosing';
    this.handOver();
  }

  poll(): void {
    if (!this.listening) return;
    this.polled = connectedPads();
    this.players.forEach((hands, place) => {
      hands.padStick = itemAt(this.pads, place).poll().left;
      hands.tell();
    });
    this.polled = undefined;
  }

  /** While perks are on offer, the keys and the pad work them as they would any menu. */
  private handOver(): void {
    const listening = this.inHand && !this.choosing;
    this.perkKeys.listen(this.inHand && this.choosing);
    if (listening === this.listening) return;
    this.listening = listening;
    for (const device of this.devices) device.listen(listening);
  }

  /** In a view of their own, a player's fighter stands on the left. */
  private facingOf(place: number): Facing {
    const isOwnView = place === 0 || arrangementOf(this.stage) !== 'whole';
    if (!isOwnView) return 'left';
    return this.stage.setup.view === 'duel' && this.players.length === 1 ? 'up' : 'right';
  }

  private pressPad(hands: Hands, button: PadButton): Hold | null {
    const action = actionOfButton(about, PAD_ACTIONS, button);
    if (action !== 'skip-lesson') return action ? hands.press(action) : null;
    if (this.stage.setup.mode === 'drill') this.stage.send({ type: 'skip-lesson' });
    return null;
  }

  private grab(at: Point, by: 'touch' | 'mouse', early: boolean): Drag | null {
    const first = itemAt(this.players, 0);
    const button = grabButton(this.players, at, by, early);
    if (button) return button;
    if (by === 'mouse') return first.press('light', early);
    return first.grip.facing() === 'up' ? first.stick.grab(at) : null;
  }
}
