/**
 * What the browser lists as gamepads. Some mice, pedals and headsets are among them, with no mapping, and with axes
 * and buttons that rest anywhere. Of such a device, only what has been seen at rest is believed.
 */

export interface PadSource {
  readonly axes: readonly number[];
  readonly buttons: readonly { readonly pressed: boolean }[];
}

/** A stick's push up to this is no push. */
export const DEAD_ZONE = 0.2;
/** A stick stays in the middle. A pedal only passes through. */
const SETTLE_MS = 300;

class UnmappedDevice {
  isUsed = false;
  private readonly freeButtons = new Set<number>();
  private readonly sticks = new Set<number>();
  private readonly centredSinceMs = new Map<number, number>();

  constructor({ axes }: PadSource) {
    axes.forEach((push, axis) => Math.abs(push) <= DEAD_ZONE && this.sticks.add(axis));
  }

  read(device: PadSource): PadSource {
    const axes = device.axes.map((push, axis) => (this.isStick(axis, push) ? push : 0));
    const buttons = device.buttons.map(({ pressed }, button) => {
      if (!pressed) this.freeButtons.add(button);
      return { pressed: pressed && this.freeButtons.has(button) };
    });
    this.isUsed ||= axes.some((push) => Math.abs(push) > DEAD_ZONE) || buttons.some(({ pressed }) => pressed);
    return { axes, buttons };
  }

  private isStick(axis: number, push: number): boolean {
    const nowMs = performance.now();
    const sinceMs = this.centredSinceMs.get(axis) ?? nowMs;
    if (Math.abs(push) > DEAD_ZONE) this.centredSinceMs.delete(axis);
    else if (nowMs - sinceMs < SETTLE_MS) this.centredSinceMs.set(axis, sinceMs);
    else this.sticks.add(axis);
    return this.sticks.has(axis);
  }
}

const unmapped = new Map<string, UnmappedDevice>();

function listedDevices(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // Pads are withheld from a page without HTTPS, and from some frames.
    return [];
  }
}

/** Whether there is anything to poll, be it only to see whether a person moves it. */
export function mayHavePad(): boolean {
  return listedDevices().length > 0;
}

/** Every standard pad, and every other device that a person has moved. */
export function connectedPads(): PadSource[] {
  return listedDevices().flatMap((device): PadSource[] => {
    if (device.mapping !== '') return [device];
    const name = `${device.index}/${device.id}`;
    const known = unmapped.get(name) ?? new UnmappedDevice(device);
    unmapped.set(name, known);
    const believed = known.read(device);
    return known.isUsed ? [believed] : [];
  });
}
