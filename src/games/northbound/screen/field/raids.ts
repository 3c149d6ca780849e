/** A raid on the field: the pass that it will leave by, its way to its target, and the time that is left. */
import { distance, TAU } from '../../../../sim/maths.ts';
import type { Layout, Site } from '../../protocol-map.ts';
import type { RaidView } from '../../protocol-view.ts';
import { FROST, OBSIDIAN, RAID } from '../cast/palette.ts';
import { BURSTS } from './bursts.ts';
import type { Scene } from './pictures.ts';
import { drawCall } from './signposts.ts';

/** The sign hangs this far into the valley from the pass's mouth, clear of the strip map. */
const SIGN_INSET_METRES = 3;
const ARROWS = 8;
/** More eyes open in the pass as the raid comes nearer: into it, and along the valley, in metres. */
const EYES = [
  [0.2, 0.2],
  [0.9, -1.3],
  [0.8, 1.6],
  [-0.6, -0.9],
  [-0.7, 1.2],
] as const;

function drawComing(scene: Scene, raid: RaidView, target: Site, elapsedSeconds: number): void {
  const { floor, labels, particles, lighting } = scene;
  const { x, y, comesIn } = raid;
  const due = 1 - comesIn / raid.warningSeconds;
  const seconds = lighting.uniforms.seconds.value;
  const side = Math.sign(x);
  const heading = Math.atan2(target.y - y, target.x - x);
  const metres = Math.max(2, distance(raid, target) - target.radius - 1.5);
  // A dark bed, by which the lane shows on ground of its own colour.
  floor.in(OBSIDIAN, 0.9).warnLane(x, y, heading, metres + 0.2, 1.7, 1);
  floor.in(RAID).warnLane(x, y, heading, metres, 1.5, due);
  labels.in(OBSIDIAN).add('glow', x + side * 0.4, 1, y, 3.8);
  labels.add('glow', x + side * 0.4, 1, y, 3);
  EYES.forEach(([inward, along], pair) => {
    if (pair > due * EYES.length) return;
    labels.in().add('eyes', x + side * inward, 1 + Math.sin(seconds * 7 + pair * 2) * 0.2, y + along, 0.7);
  });
  const east = x - side * SIGN_INSET_METRES;
  labels.in().add('horn', east, 10, y, 1.6, Math.sin(seconds * 9) * 0.12);
  labels.in(FROST).write(String(comesIn), east, 6, y, 2.2);
  if (Math.random() < elapsedSeconds * (2 + due * 8)) particles.burst(BURSTS.tramp, x - side, 0.3, y + 1);
}

export function drawRaid(scene: Scene, layout: Layout, raid: RaidView, elapsedSeconds: number): void {
  const { floor, sprites, camera, lighting } = scene;
  const target = layout.sites[raid.target];
  if (raid.comesIn > 0 && camera.sees(raid.x, 0, raid.y, 16)) drawComing(scene, raid, target, elapsedSeconds);
  const beat = lighting.uniforms.seconds.value % 1;
  const radius = target.radius * 1.6 + 2;
  floor.in(OBSIDIAN, 0.5).ring(target.x, target.y, radius + 0.1, 0, 0.8);
  for (let arrow = 0; arrow < ARROWS; arrow++) {
    const angle = ((arrow + 0.5) / ARROWS) * TAU;
    const reach = radius + 0.8 - beat * 0.8;
    sprites
      .in(RAID)
      .add(
        'pointer',
        target.x + Math.cos(angle) * reach,
        0,
        target.y + Math.sin(angle) * reach,
        0.6,
        Math.PI - angle,
      );
  }
  drawCall(scene, target, RAID, 'horn');
}
