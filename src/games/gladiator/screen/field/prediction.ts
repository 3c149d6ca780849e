/** A player's own press, guard and walk are shown before the view has them: by a frame alone, and by a round trip as a guest. */
import type { Lead } from '../../../../engine/session.ts';
import { approach } from '../../../../kit/easing.ts';
import { TICKS_PER_SECOND, type Tables } from '../../content/tables.ts';
import { gapBetween, keepInside, shift, walk, type Stance, type Stick } from '../../protocol-floor.ts';
import { kitOf, type KitMove } from '../../protocol-kit.ts';
import { isFree, otherSide, type Side, type View } from '../../protocol-view.ts';
import type { Button, Command, Gladiator } from '../../protocol.ts';
import type { Shown } from './timeline.ts';

const STILL: Stick = { forward: 0, right: 0 };
/** A press that the view has not shown this long after it was due to has come to nothing. */
const PATIENCE_TICKS = 8;
const MENDING_SECONDS = 0.06;
const LONGEST_LEAD_TICKS = 30;

export class Prediction {
  private view: View | null = null;
  private leadTicks = 0;
  private guard = { isHeld: false, ticksSince: Infinity };
  private press: { move: KitMove | null; ticksSince: number; isConfirmed: boolean } | null = null;
  private ahead: Stance | null = null;
  private readonly offset = { x: 0, z: 0 };

  constructor(
    private readonly tables: Tables,
    private readonly side: Side,
  ) {}

  /** Returns whether the fighter answers the command at once. */
  command(command: Command): boolean {
    const { view, side } = this;
    if (command.type === 'guard') this.guard = { isHeld: command.held, ticksSince: 0 };
    if (!view || view.phase !== 'fight' || this.press || !isFree(view.fighters[side].action.id)) return false;
    if (command.type === 'guard') return command.held && view.fighters[side].blindTicks === 0;
    if (command.type !== 'press' || !this.affords(view, command.button)) return false;
    const move =
      command.button === 'dodge' ? null : kitOf(this.tables, view.fighters[side]).buttons[command.button];
    this.press = { move, ticksSince: 0, isConfirmed: false };
    return true;
  }

  receive(view: View, lead: Lead<Gladiator> | undefined): void {
    this.view = view;
    this.leadTicks = Math.min(LONGEST_LEAD_TICKS, (lead?.seconds ?? 0) * TICKS_PER_SECOND);
    const { action } = view.fighters[this.side];
    const isOurs = view.phase === 'fight' && isFree(action.id);
    this.ahead = lead && isOurs ? this.replay(view, lead) : null;
    const { press } = this;
    if (!press) return;
    const isShown = action.id === press.move?.id && action.phase === 'wind-up';
    const isAwaited = isOurs && !press.isConfirmed && press.ticksSince < this.leadTicks + PATIENCE_TICKS;
    press.isConfirmed = isShown;
    if (!isShown && !isAwaited) this.press = null;
  }

  /** Call it once a frame, on the fighter as the view has them. */
  apply(shown: Shown, elapsedSeconds: number): void {
    const { view, press, guard, ahead, offset } = this;
    if (!view) return;
    offset.x = approach(offset.x, ahead ? ahead.x - shown.x : 0, MENDING_SECONDS, elapsedSeconds);
    offset.z = approach(offset.z, ahead ? ahead.z - shown.z : 0, MENDING_SECONDS, elapsedSeconds);
    shown.x += offset.x;
    shown.z += offset.z;
    guard.ticksSince += elapsedSeconds * TICKS_PER_SECOND;
    if (press) {
      press.ticksSince += elapsedSeconds * TICKS_PER_SECOND;
      return this.showPress(
        shown,
        press.move,
        press.isConfirmed ? shown.done + this.leadTicks : press.ticksSince,
      );
    }
    if (guard.ticksSince > this.leadTicks + PATIENCE_TICKS || view.phase !== 'fight' || !isFree(shown.action))
      return;
    if (guard.isHeld && view.fighters[this.side].blindTicks === 0) shown.action = 'guard';
    else if (shown.action === 'guard') shown.action = 'stand';
  }

  /** A wind-up is drawn out over the round trip, so that the blade arrives with the host's word of it. */
  private showPress(shown: Shown, move: KitMove | null, ticksSince: number): void {
    shown.action = move?.id ?? 'dodge';
    shown.phase = move ? 'wind-up' : 'active';
    shown.ticks = move?.windUpTicks ?? this.tables.dodge.safeSeconds * TICKS_PER_SECOND;
    shown.done = move
      ? shown.ticks * Math.min(1, ticksSince / (shown.ticks + this.leadTicks))
      : Math.min(1, ticksSince);
  }

  private affords({ view, fighters }: View, button: Button): boolean {
    const fighter = fighters[this.side];
    if (button === 'own' && fighter.cooldownTicks > 0) return false;
    if (view === 'bout') return button === 'light' || button === 'own';
    const { stamina } = button === 'dodge' ? this.tables.dodge : kitOf(this.tables, fighter).buttons[button];
    return fighter.stamina >= stamina;
  }

  /** Walks the fighter on from the view, by the commands that it does not show yet. */
  private replay({ view, fighters }: View, lead: Lead<Gladiator>): Stance {
    const { tables, side } = this;
    const [own, foe] = [fighters[side], fighters[otherSide(side)]];
    const stance = { x: own.x, z: own.z, heading: own.heading };
    const gait = {
      view,
      metresPerSecond: kitOf(tables, own).metresPerSecond,
      guarding: own.action.id === 'guard',
    };
    let stick = lead.held.find((command) => command.type === 'steer') ?? STILL;
    let next = 0;
    for (let left = Math.round(this.leadTicks); left > 0; left--) {
      for (
        let sent = lead.commands[next];
        sent && sent.secondsAgo * TICKS_PER_SECOND >= left - 1;
        sent = lead.commands[++next]
      ) {
        const { command } = sent;
        if (command.type === 'steer') stick = command;
        if (command.type === 'guard') gait.guarding = command.held;
        if (command.type === 'press' && this.press) return stance;
      }
      walk(stance, stick, gait, tables);
      if (view === 'duel') stance.heading = Math.atan2(foe.z - stance.z, foe.x - stance.x);
      shift(stance, view, Math.min(0, gapBetween(stance, foe) - tables.body.closestMetres), 0);
      keepInside(stance, view, tables);
    }
    return stance;
  }
}
