/** Badges over the places that the hero must reach, which wait at the edge of the screen while those are out of sight. */
import { TAU, clamp } from '../../../../../sim/maths.ts';
import type { Arena, PictureId } from '../../field/pictures.ts';
import { FAVOUR } from '../favour-colours.ts';

/** In CSS pixels. The margins keep clear of the HUD above and the thumbs below; a low screen has less of both. */
const MARGINS = { tall: { side: 46, top: 200, bottom: 170 }, low: { side: 90, top: 120, bottom: 70 } };
const LOW_PIXELS = 500;
const BADGE_PIXELS = 17;
const PIPS = 14;
const URGENT_SHARE = 0.3;

export class Signposts {
  /** Where the last badge was put. */
  private x = 0;
  private y = 0;
  private z = 0;
  private radius = 0;

  constructor(private readonly arena: Arena) {}

  /** Puts a badge over a place, or else at the edge of the screen with an arrow. */
  post(picture: PictureId, x: number, y: number, z: number): void {
    if (!this.point(picture, x, z, y)) this.badge(picture, x, y, z);
  }

  /** Only points, and only if the place is out of sight. Returns whether it is. */
  point(picture: PictureId, x: number, z: number, y = 0): boolean {
    const { camera, labels, lighting } = this.arena;
    const { side, top, bottom } = MARGINS[camera.height < LOW_PIXELS ? 'low' : 'tall'];
    // A place behind the eye has no pixel, so a nearer one on the same bearing stands in for it.
    const there = camera.toScreen(x, y, Math.min(z, camera.eye.position.z));
    const isInside = there.x > side / 4 && there.x < camera.width - side / 4;
    if (isInside && there.y > top - side && there.y < camera.height - bottom / 3) return false;
    const edge = {
      x: clamp(there.x, side, camera.width - side),
      y: clamp(there.y, top, camera.height - bottom),
    };
    const turn = Math.atan2(edge.y - there.y, there.x - edge.x);
    const spot = camera.toGround(edge);
    this.badge(picture, spot.x, 0, spot.y);
    const reach = 2 + Math.sin(lighting.uniforms.seconds.value * 7) * 0.12;
    labels.in(FAVOUR);
    this.beside('pointer', turn, reach, 0.66, turn);
    return true;
  }

  /** Dots round the last badge, which go out as the time does. */
  clock(shareLeft: number): void {
    this.arena.labels.in(shareLeft < URGENT_SHARE ? '#ffb23e' : '#ffffff');
    for (let pip = 0; pip < shareLeft * PIPS; pip++)
      this.beside('pip', Math.PI / 2 + (pip / PIPS) * TAU, 1.2, 0.2, 0);
  }

  /** A number under the last badge. */
  count(left: number): void {
    const { labels, camera } = this.arena;
    labels
      .in()
      .write(
        String(left),
        this.x,
        this.y,
        this.z + (this.radius * 2.1) / Math.sin(camera.pitch),
        this.radius * 1.5,
      );
  }

  private badge(picture: PictureId, x: number, y: number, z: number): void {
    const { camera, labels } = this.arena;
    this.x = x;
    this.y = y;
    this.z = z;
    this.radius = BADGE_PIXELS * camera.metresPerPixel;
    labels.in().add(picture, x, y, z, this.radius);
  }

  /** `bearing` is on the screen. `reach` and `size` are in radii of the badge. */
  private beside(picture: PictureId, bearing: number, reach: number, size: number, turn: number): void {
    const { labels, camera } = this.arena;
    const [right, up] = [Math.cos(bearing) * reach * this.radius, Math.sin(bearing) * reach * this.radius];
    labels.add(
      picture,
      this.x + right,
      this.y + up * Math.cos(camera.pitch),
      this.z - up * Math.sin(camera.pitch),
      size * this.radius,
      turn,
    );
  }
}
