/** The controller: the dial, the counter and the machine in hand, on one panel or two. */
import { DisplayList } from '../../../../kit/canvas/display-list.ts';
import { pixelRatio, placed } from '../../../../kit/canvas/pen.ts';
import { language } from '../../../../kit/i18n.ts';
import { inputDevice } from '../../../../kit/input/device.ts';
import { settings } from '../../../../kit/settings.ts';
import { byId, idsOf, itemAt } from '../../../../sim/ids.ts';
import { WEAPON_IDS, type Tables } from '../../content/tables.ts';
import type { WeaponId, WeaponRow } from '../../content/weapons.ts';
import type { Event } from '../../protocol.ts';
import type { Shooter } from '../controls/shooter.ts';
import type { Layout } from '../layout.ts';
import { Bow } from './bow.ts';
import { drawChecklist } from './checklist.ts';
import { drawCounter } from './counter.ts';
import { Crossbow } from './crossbow.ts';
import { drawCue } from './cues.ts';
import { drawDial } from './dial.ts';
import { Easel, type DeckSprites } from './easel.ts';
import { drawBadge } from './fittings.ts';
import { MachineGun } from './machine-gun.ts';
import type { Machine } from './machine.ts';
import { Kick } from './motion.ts';
import { Pistol } from './pistol.ts';
import { Sniper } from './sniper.ts';
import { BAY_UNDER_TIP, COUNTER_UNDER_TIP, cueUnderTip } from './under-tip.ts';

/** What the ghostly hand acts out for a learner. */
export type Demonstration = 'dial' | 'gun' | null;

const SWAP_DROP = 60;
/** Whatever is in motion shows a change within this time. */
const SETTLED_SECONDS = 0.3;

function machineFor(row: WeaponRow, shooter: Shooter): Machine {
  switch (row.mechanism) {
    case 'magazine':
      return new Pistol(shooter);
    case 'string':
      return new Bow(shooter);
    case 'bolt':
      return new Sniper(shooter);
    case 'belt':
      return new MachineGun(shooter, row.unlockHeat);
    case 'crank':
      return new Crossbow(shooter);
  }
}

export class Deck {
  private readonly machines: Record<WeaponId, Machine>;
  private readonly swap = new Kick(18);
  private pens: DisplayList[] = [];
  private easels: Record<keyof Layout['mounts'], Easel> | null = null;
  private wide = false;
  private seconds = 0;
  private stillSeconds = 0;
  private shown: readonly unknown[] = [];

  constructor(
    private readonly holder: HTMLElement,
    private readonly shooter: Shooter,
    private readonly sprites: DeckSprites,
    tables: Tables,
  ) {
    this.machines = byId(WEAPON_IDS, (weapon) => machineFor(tables.weapons[weapon], shooter));
  }

  get machine(): Machine {
    return this.machines[this.shooter.view.weapon];
  }

  resize({ panels, mounts, wide }: Layout): void {
    this.wide = wide;
    this.wake();
    const ratio = pixelRatio();
    this.holder.replaceChildren();
    this.pens = panels.map(({ x, y, width, height }) => {
      const canvas = this.holder.appendChild(document.createElement('canvas'));
      canvas.width = Math.round(width * ratio);
      canvas.height = Math.round(height * ratio);
      canvas.style.cssText = `left:${x}px;top:${y}px;width:${width}px;height:${height}px`;
      const pen = canvas.getContext('2d');
      if (!pen) throw new Error('The browser gave no 2D canvas for the controller');
      return new DisplayList(pen, false);
    });
    this.easels = byId(idsOf(mounts), (piece) => {
      const { panel } = mounts[piece];
      return new Easel(itemAt(this.pens, panel), this.sprites, mounts[piece], itemAt(panels, panel), ratio);
    });
  }

  receive(events: readonly Event[]): void {
    for (const event of events) {
      this.wake();
      if (event.type === 'selected') this.swap.strike();
      else if (event.type === 'stabbed') this.machine.react(event);
      else if ('weapon' in event && event.weapon !== 'sentry') this.machines[event.weapon].react(event);
    }
  }

  draw(elapsedSeconds: number, tip: { readonly demonstration: Demonstration } | null): void {
    const { easels, shooter, machine } = this;
    if (!easels) return;
    const demonstration = tip?.demonstration ?? null;
    const isUnderTip = tip !== null && !this.wide;
    if (!settings.value.reducedMotion) this.seconds += elapsedSeconds;
    shooter.correctionSeconds = Math.max(0, shooter.correctionSeconds - elapsedSeconds);
    const shown = this.figures(demonstration, isUnderTip);
    this.stillSeconds += elapsedSeconds;
    if (shown.some((figure, index) => figure !== this.shown[index])) this.wake();
    this.shown = shown;
    if (this.stillSeconds > SETTLED_SECONDS) return;
    this.swap.advance(elapsedSeconds);
    for (const each of Object.values(this.machines)) each.advance(elapsedSeconds);
    for (const easel of Object.values(easels)) easel.seconds = this.seconds;

    const { bay, gun, dial, counter } = easels;
    const lowered = { y: this.swap.size * SWAP_DROP };
    const [counterPlace, bayPlace] = isUnderTip ? [COUNTER_UNDER_TIP, BAY_UNDER_TIP] : [{}, {}];
    counter.paint(() => placed(counter.pen, counterPlace, () => drawCounter(counter, shooter.view)));
    if (this.wide) counter.paint(() => drawChecklist(counter, shooter));
    bay.paint(() => placed(bay.pen, bayPlace, () => machine.drawBay(bay)));
    gun.paint(() => placed(gun.pen, lowered, () => machine.drawGun(gun)));
    dial.paint(() => drawDial(dial, shooter.radians, demonstration === 'dial'));
    counter.paint(() => placed(counter.pen, counterPlace, () => drawBadge(counter, shooter.gun, this.wide)));
    for (const cue of machine.cues()) {
      const easel = easels[cue.side];
      easel.paint(() =>
        drawCue(easel, isUnderTip ? cueUnderTip(cue) : cue, shooter, demonstration === 'gun'),
      );
    }
    for (const pen of this.pens) if (pen.paint().length > 0) this.wake();
  }

  /** A controller that has settled is not drawn again until an event, a figure or a call of this wakes it. */
  wake(): void {
    this.stillSeconds = 0;
  }

  /** The next frame is painted whole. */
  invalidate(): void {
    for (const pen of this.pens) pen.invalidate();
    this.wake();
  }

  /** All that the picture shows, but for the parts that a thumb slides. */
  private figures(demonstration: Demonstration, isUnderTip: boolean): unknown[] {
    const { view, gun, need, radians, tension, correctionSeconds } = this.shooter;
    const { weapon, heat, triggerDown, scoped, assisted, reloading } = view;
    // prettier-ignore
    return [
      weapon, heat, triggerDown, scoped, assisted, reloading, gun.ammo, gun.loaded, gun.capacity, gun.next,
      gun.part, gun.meter, gun.primed, gun.jammed, need, radians, tension, correctionSeconds, demonstration, isUnderTip,
      inputDevice.value, language.value, settings.value,
    ];
  }
}
