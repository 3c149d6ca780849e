/** A raid on the field: the pass that it will leave by, its way to its target, and the time that is left. */
import { pointAt } from '../../../../kit/three/pointer.ts';
import { distance } from '../../../../sim/maths.ts';
import type { Layout } from '../../protocol-map.ts';
import type { RaidView } from '../../protocol-view.ts';
import { FROST, OBSIDIAN, RAID } from '../cast/palette.ts';
import { BURSTS } from './bursts.ts';
import type { Scene } from './pictures.ts';
import { marginOf } from './signposts.ts';

/** The sign hangs this far into the valley from the pass's mouth, where a narrow screen still shows it. */
const SIGN_INSET_METRES = 1.2;
/** More eyes open in the pass as the raid comes nearer: into it, and along the valley, in metres. */
const EYES = [
  [0.2, 0.2],
  [0.9, -1.3],
  [0.8, 1.6],
  [-0.6, -0.9],
  [-0.7, 1.2],
] as const;

function drawComing(
  scene: Scene,
  raid: RaidView,
  target: Layout['all'][number],
  elapsedSeconds: number,
): void {
  const { floor, labels, sprites, particles, lighting } = scene;
  const { x, y, comesIn } = raid;
  const due = 1 - comesIn / raid.warningSeconds;
  const seconds = lighting.uniforms.seconds.value;
  const side = Math.sign(x);
  const heading = Math.atan2(target.y - y, target.x - x);
  floor
    .in(RAID, 0.9)
    .warnLane(x, y, heading, Math.max(2, distance(raid, target) - target.radius - 1.5), 1.2, due);
  floor.in(OBSIDIAN, 0.95).pool(x + side * 0.5, y, 4.5);
  EYES.forEach(([inward, along], pair) => {
    if (pair > due * EYES.length) return;
    sprites.in().add('eyes', x + side * inward, 1 + Math.sin(seconds * 7 + pair * 2) * 0.2, y + along, 0.7);
  });
  const east = x - side * SIGN_INSET_METRES;
  labels.in().add('horn', east, 9, y, 1.25, Math.sin(seconds * 9) * 0.12);
  labels.in(FROST).write(String(comesIn), east, 5.6, y, 1.7);
  if (Math.random() < elapsedSeconds * (2 + due * 8)) particles.burst(BURSTS.tramp, x, 0.3, y);
}

export function drawRaid(scene: Scene, layout: Layout, raid: RaidView, elapsedSeconds: number): void {
  const { floor, camera, labels, lighting } = scene;
  const target = layout.sites[raid.target];
  if (raid.comesIn > 0 && camera.sees(raid.x, 0, raid.y, 16)) drawComing(scene, raid, target, elapsedSeconds);
  const beat = lighting.uniforms.seconds.value % 1;
  floor.in(RAID).ring(target.x, target.y, target.radius + 1.8, 0.24);
  floor.in(RAID, beat).ring(target.x, target.y, target.radius + 4.5 - beat * 2.7, 0.16);
  const spot = pointAt(scene, target.x, target.y, RAID, marginOf(scene));
  const size = camera.metresPerPixel * 16;
  if (spot) labels.in().add('horn', spot.x - size * 2.2, 0, spot.y, size);
}
