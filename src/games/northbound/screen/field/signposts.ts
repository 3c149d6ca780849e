/** What points the player somewhere: a lesson's goal, pings, alarms, and the line of a shot that is aimed by hand. */
import { pointAt } from '../../../../kit/three/pointer.ts';
import { TAU, type Point } from '../../../../sim/maths.ts';
import type { Kit } from '../../protocol-kit.ts';
import type { Site } from '../../protocol-map.ts';
import { CYAN, FROST, MINT, SUNLIGHT, WARNING } from '../cast/palette.ts';
import type { Aiming } from '../controls.ts';
import type { Scene } from './pictures.ts';

/** In CSS pixels. On an upright screen the notices and the buttons lie over the road. */
const MARGINS = { upright: { side: 22, top: 200, bottom: 125 }, wide: { side: 22, top: 24, bottom: 24 } };

function marginOf({ camera }: Scene): typeof MARGINS.wide {
  return MARGINS[camera.width < camera.height ? 'upright' : 'wide'];
}

/** Farther off, the quickest way may be through a portal, and an arrow straight there would mislead. */
const BEYOND_SCREEN_METRES = 25;

/** An arrow with a sign beside it, toward a place that is out of sight but within a walk. */
export function drawCall(scene: Scene, { x, y }: Point, colour: string, sign: 'horn' | 'cross'): void {
  if (!scene.camera.sees(x, 0, y, BEYOND_SCREEN_METRES)) return;
  const spot = pointAt(scene, x, y, colour, marginOf(scene));
  const size = scene.camera.metresPerPixel * 15;
  if (spot)
    scene.labels.in(sign === 'cross' ? colour : undefined).add(sign, spot.x - size * 2.2, 0, spot.y, size);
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

function drawSpecialAim({ floor }: Scene, { special }: Kit, { x, y }: Point, radians: number): void {
  const { lengthMetres, widthMetres } = special;
  const [east, south] = [Math.cos(radians), Math.sin(radians)];
  const half = widthMetres / 2;
  switch (special.shot) {
    case 'shockwave':
      return floor.in(CYAN, 0.8).warnLane(x, y, radians, lengthMetres, half, 0);
    case 'snare': {
      const thrown = lengthMetres * special.blindThrowShare;
      floor.in(CYAN).warnFan(x + east * thrown, y + south * thrown, half, 0);
      floor.web(x + east * thrown, y + south * thrown, half);
      return floor.warnLane(x, y, radians, lengthMetres, 0.4, 0);
    }
    case 'bulwark': {
      const [middleX, middleY] = [x + east * lengthMetres, y + south * lengthMetres];
      floor.in(MINT, 0.5).ring(middleX, middleY, special.mendMetres, 0.14, 0.25);
      floor
        .in(SUNLIGHT, 0.85)
        .streak(middleX - south * half, middleY + east * half, radians + TAU / 4, widthMetres, 0.7, 0);
      return floor.warnLane(middleX, middleY, radians, special.strikeMetres + 1, 0.9, 0);
    }
  }
}

export function drawAim(scene: Scene, kit: Kit, hero: Point, { weapon, radians }: Aiming): void {
  if (weapon === 'special') return drawSpecialAim(scene, kit, hero, radians);
  const { reachMetres, arcDegrees } = kit.attack;
  const floor = scene.floor.in(FROST, arcDegrees === 0 ? 0.65 : 0.45);
  if (arcDegrees === 0) floor.warnLane(hero.x, hero.y, radians, reachMetres, 0.5, 0);
  else floor.warnFan(hero.x, hero.y, reachMetres + 0.5, 0, radians, (arcDegrees * Math.PI) / 360);
}
