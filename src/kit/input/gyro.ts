/** Aiming by turning the device. Where the sensor is missing, refused or silent, nothing ever turns. */

/** Safari and recent Chrome ask the player, and only inside a gesture. */
export async function requestGyro(): Promise<boolean> {
  const sensor: unknown = globalThis.DeviceMotionEvent;
  if (typeof sensor !== 'function') return false;
  if (!('requestPermission' in sensor) || typeof sensor.requestPermission !== 'function') return true;
  try {
    return (await sensor.requestPermission()) === 'granted';
  } catch {
    return false;
  }
}

/** Slower than this is a tremble of the hand, or the sensor's own drift. */
const STILL_DEGREES_PER_SECOND = 1;
/** A longer silence is a stall, and the device did not go on turning through it. */
const LONGEST_GAP_SECONDS = 0.1;

/**
 * How fast the device turns to the player's right. Swivelling an upright phone and steering a flat one
 * both count, so it works however the phone is held.
 */
export function rightwardRate(rate: DeviceMotionEventRotationRate, screenDegrees: number): number {
  // Browsers report alpha, beta and gamma about the device's x, y and z axes.
  const turned = (screenDegrees * Math.PI) / 180;
  const aboutScreenUp = (rate.beta ?? 0) * Math.cos(turned) + (rate.alpha ?? 0) * Math.sin(turned);
  const degreesPerSecond = -(aboutScreenUp + (rate.gamma ?? 0));
  return Math.abs(degreesPerSecond) < STILL_DEGREES_PER_SECOND ? 0 : degreesPerSecond;
}

/** Reports each turn to the right, in radians, until the signal aborts. */
export function watchGyro(turned: (radians: number) => void, signal: AbortSignal): void {
  let lastMs = 0;
  const onMotion = ({ rotationRate, timeStamp }: DeviceMotionEvent): void => {
    const seconds = Math.min((timeStamp - lastMs) / 1000, LONGEST_GAP_SECONDS);
    lastMs = timeStamp;
    if (!rotationRate) return;
    const degrees = rightwardRate(rotationRate, screen.orientation?.angle ?? 0) * seconds;
    if (degrees !== 0) turned((degrees * Math.PI) / 180);
  };
  addEventListener('devicemotion', onMotion, { signal });
  // An iPhone forgets the permission when the page closes, so the first tap of a visit asks again.
  addEventListener('pointerup', () => void requestGyro(), { signal, once: true });
}
