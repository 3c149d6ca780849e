/** The holes that the team's sight cuts in the fog, and the banks of cloud along their edge. */
import { smoothstep } from '../../../../kit/easing.ts';
import { MOST_CLEARINGS } from '../../../../kit/three/lighting.ts';
import type { Sight } from '../../protocol-view.ts';
import type { Framing } from '../field/framing.ts';
import type { Scene } from '../field/pictures.ts';

/** A clearing starts to fade at 0.7 of its radius, and an enemy at the limit of sight must still be plain. */
const SOFT_EDGE = 1.3;
const CLOUD_GAP_METRES = 5;

/** `Math.hypot` takes several times as long, and a frame asks for hundreds. */
const distanceOf = (east: number, south: number): number => Math.sqrt(east * east + south * south);

export function drawFog(scene: Scene, framing: Framing, sights: readonly Sight[]): void {
  const { clearings, clearingCount, seconds } = scene.lighting.uniforms;
  const near = sights
    .filter(({ y, metres }) => framing.shows(y, metres * SOFT_EDGE))
    .slice(0, MOST_CLEARINGS);
  near.forEach(({ x, y, metres }, index) => clearings.value.set([x, y, metres * SOFT_EDGE], index * 3));
  clearingCount.value = near.length;

  const columns = Math.ceil(Math.min(framing.halfWidth, 40) / CLOUD_GAP_METRES);
  for (
    let row = Math.floor(framing.north / CLOUD_GAP_METRES);
    row * CLOUD_GAP_METRES < framing.south;
    row++
  ) {
    for (let column = -columns; column <= columns; column++) {
      const whim = Math.sin(row * 12.9 + column * 78.2) * 43.7;
      const x = (column + (row & 1) * 0.5) * CLOUD_GAP_METRES + Math.sin(seconds.value * 0.2 + whim) * 1.2;
      const y = row * CLOUD_GAP_METRES + Math.cos(whim) * 1.4;
      let beyond = Infinity;
      for (const sight of near)
        beyond = Math.min(beyond, distanceOf(x - sight.x, y - sight.y) - sight.metres);
      const opacity = smoothstep(2, 7, beyond) - smoothstep(9, 18, beyond);
      if (opacity > 0.05)
        scene.sprites.in('#e4e4fc', opacity * 0.42).add('puff', x, 0.5, y, 3.7 + Math.sin(whim) * 0.7);
    }
  }
}
