/** What points the player somewhere: a lesson's goal, pings, alarms, and the line of a shot that is aimed by hand. */
import { pointAt } from '../../../../kit/three/pointer.ts';
import type { Point } from '../../../../sim/maths.ts';
import type { Tables } from '../../content/tables.ts';
import type { Site } from '../../protocol-map.ts';
import { CYAN, FROST, WARNING } from '../cast/palette.ts';
import type { Aiming } from '../controls.ts';
import type { Scene } from './pictures.ts';

/** In CSS pixels. On an upright screen the notices and the buttons lie over the road. */
const MARGINS = { upright: { side: 22, top: 200, bottom: 125 }, wide: { side: 22, top: 24, bottom: 24 } };

function marginOf({ camera }: Scene): typeof MARGINS.wide {
  return MARGINS[camera.width < camera.height ? 'upright' : 'wide'];
}

/** Shows the way to a building that is under attack out of sight. */
export function drawAlarm(scene: Scene, { x, y }: Site): void {
  const spot = pointAt(scene, x, y, WARNING, marginOf(scene));
  const size = scene.camera.metresPerPixel * 14;
  if (spot) scene.labels.in().add('alarm', spot.x + size * 2.2, 0, spot.y, size);
}

export function drawBeacon(scene: Scene, { x, y, radius }: Site, colour: string): void {
  const beat = scene.lighting.uniforms.seconds.value % 1;
  scene.floor.in(colour).ring(x, y, radius + 1.2, 0.2);
  scene.floor.in(colour, 1 - beat).ring(x, y, radius + 1.2 + beat * 2.5, 0.14, 0.4);
  pointAt(scene, x, y, colour, marginOf(scene));
}

export function drawAim(
  { floor }: Scene,
  { attack, special }: Tables,
  { x, y }: Point,
  { weapon, radians }: Aiming,
): void {
  if (weapon === 'special')
    floor.in(CYAN, 0.8).warnLane(x, y, radians, special.lengthMetres, special.widthMetres / 2, 0);
  else
    floor
      .in(FROST, 0.45)
      .warnFan(x, y, attack.reachMetres + 0.5, 0, radians, (attack.arcDegrees * Math.PI) / 360);
}
