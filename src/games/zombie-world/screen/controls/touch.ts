/** What a finger or the mouse takes hold of. Each control is an element that names itself in `data-control`. */
import type { Hold } from '../../../../kit/input/holds.ts';
import type { Drag } from '../../../../kit/input/pointers.ts';
import { clamp, distance, type Point } from '../../../../sim/maths.ts';
import { FIELD } from '../../content/field.ts';
import { HELD_ITEMS, type HeldItemId } from '../../content/items.ts';
import { WEAPON_IDS } from '../../content/tables.ts';
import { hasScope, isCranked } from '../../content/weapons.ts';
import { readField } from '../../protocol-field.ts';
import { grabDial } from '../deck/dial.ts';
import type { Machine } from '../deck/machine.ts';
import { intoField, intoMount, type Layout, type Mount } from '../layout.ts';
import { cranking, firing } from './buttons.ts';
import type { Shooter } from './shooter.ts';

/** In CSS pixels: how near a press must come to a drop, and how far a finger moves before it is a drag. */
const DROP_REACH = { touch: 30, mouse: 20 };
const DRAG_PIXELS = 14;
/** A carried item rides above the finger, where it can be seen. */
const CARRY_LIFT_PIXELS = 44;
/** A drop floats above its place on the ground, in field pixels. */
const DROP_HOVER = 14;

export interface Reach {
  readonly shooter: Shooter;
  layout(): Layout;
  machine(): Machine;
}

export function controlAt({ x, y }: Point): string | undefined {
  return document.elementFromPoint(x, y)?.closest<HTMLElement>('[data-control]')?.dataset.control;
}

function onMount(mount: Mount, at: Point, grab: (at: Point) => Drag | null): Drag | null {
  const drag = grab(intoMount(mount, at));
  return drag && { ...drag, move: (to) => drag.move?.(intoMount(mount, to)) };
}

export class Touch {
  /** Where the mouse last was, in field pixels. */
  private cursor: Point = { x: FIELD.width / 2, y: FIELD.spawnBottom };

  constructor(private readonly reach: Reach) {}

  grab(at: Point, by: 'touch' | 'mouse'): Drag | null {
    const { shooter } = this.reach;
    const { mounts } = this.reach.layout();
    const control = controlAt(at);
    if (control === 'field') return this.grabField(at, by);
    if (control === 'dial') return onMount(mounts.dial, at, (local) => grabDial(shooter, local));

    const item = HELD_ITEMS.find((id) => id === control);
    if (item) return this.grabItem(item, at, by);
    const weapon = WEAPON_IDS.find((id) => id === control);
    if (weapon) shooter.select(weapon);

    const machine = this.reach.machine();
    const part = machine.parts.find(({ name }) => name === control);
    const drag = part ? onMount(mounts[part.side], at, (local) => part.grab(local)) : null;
    // A thumb that stays down through a change of weapon must not work the new one.
    return drag && { ...drag, move: (to) => this.reach.machine() === machine && drag.move?.(to) };
  }

  hover(at: Point): void {
    if (controlAt(at) === 'field') this.pointAt(at);
  }

  /** The mouse's other button holds the scope, or winds the crossbow to the cursor's range. */
  pressSecondary(): Hold | null {
    const { shooter } = this.reach;
    if (isCranked(shooter.view.weapon)) return cranking(shooter, () => shooter.tensionFor(this.cursor));
    return hasScope(shooter.view.weapon) ? shooter.raiseScope() : null;
  }

  private pointAt(at: Point): void {
    this.cursor = intoField(this.reach.layout().viewport, at);
    this.reach.shooter.pointAt(this.cursor);
  }

  private grabField(at: Point, by: 'touch' | 'mouse'): Drag {
    const { shooter } = this.reach;
    const move = (to: Point): void => this.pointAt(to);
    if (this.takeDropNear(at, DROP_REACH[by])) {
      return { move: (to) => distance(at, to) > DROP_REACH[by] && move(to) };
    }
    move(at);
    return by === 'touch' ? { move } : { ...firing(shooter, () => shooter.tensionFor(this.cursor)), move };
  }

  private takeDropNear(at: Point, reachPixels: number): boolean {
    const { shooter } = this.reach;
    const { viewport } = this.reach.layout();
    const place = intoField(viewport, at);
    const gap = ({ x, y }: Point): number => distance(place, { x, y: y - DROP_HOVER });
    const [nearest] = readField(shooter.view.entities).drops.sort((a, b) => gap(a) - gap(b));
    if (!nearest || gap(nearest) > reachPixels / Math.min(1, viewport.scale)) return false;
    shooter.send({ type: 'take', drop: nearest.id });
    return true;
  }

  /** A tap uses an item. A mine or a molotov can also be carried to its spot, or back to call it off. */
  private grabItem(item: HeldItemId, from: Point, by: 'touch' | 'mouse'): Drag | null {
    const { shooter } = this.reach;
    if (item !== 'mine' && item !== 'molotov') {
      shooter.send({ type: 'use', item });
      return null;
    }
    let carried = false;
    const cancel = (): void => void (shooter.placing = null);
    return {
      move: (to) => {
        carried ||= distance(from, to) > DRAG_PIXELS;
        const lifted = { x: to.x, y: to.y - (by === 'touch' ? CARRY_LIFT_PIXELS : 0) };
        const { x, y } = intoField(this.reach.layout().viewport, lifted);
        const at = {
          x: Math.round(clamp(x, 0, FIELD.width)),
          y: Math.round(clamp(y, FIELD.top, FIELD.bottom)),
        };
        shooter.placing = carried && controlAt(to) === 'field' ? { item, at } : null;
      },
      release() {
        if (shooter.placing) shooter.send({ type: 'use', ...shooter.placing });
        else if (!carried) shooter.send({ type: 'use', item });
        cancel();
      },
      cancel,
    };
  }
}
