/** The pit's braziers: they burn, show where their fire would go, topple, and are set up again. */
import { EMBER, FIRE, SUNLIGHT } from '../../../../../colosseum/cast/palette.ts';
import { smoothstep } from '../../../../../kit/easing.ts';
import { PUFF, SPARK } from '../../../../../kit/three/bursts.ts';
import type { Figures } from '../../../../../kit/three/figures.ts';
import type { Burst } from '../../../../../kit/three/particles.ts';
import { poseAt } from '../../../../../kit/three/pose.ts';
import type { Track } from '../../../../../kit/three/tracks.ts';
import { TAU } from '../../../../../sim/maths.ts';
import type { Tables } from '../../../content/tables.ts';
import type { Fixture } from '../../../protocol-tour.ts';
import type { Event, View } from '../../../protocol.ts';
import type { Arena, PictureId } from '../../field/pictures.ts';
import type { Furniture } from '../venue-look.ts';
import { blaze, BOWL_METRES, brazier } from './palisade.ts';

const SCALE = 1.1;
const TOPPLE_SECONDS = 0.2;
const RIGHTING_SECONDS = 0.5;
const HINT_METRES = 5;
const HINT_EMBERS = 6;
const PIPS = 12;
const COALS: Burst<PictureId> = {
  ...SPARK,
  picture: 'flame',
  colours: [FIRE, SUNLIGHT],
  count: 8,
  seconds: 0.6,
  radius: 0.35,
  speed: 3,
  rise: 5,
  gravity: 16,
  growth: 0.3,
  upright: true,
};
const SMOKE: Burst<PictureId> = {
  ...PUFF,
  colours: ['#8a8496'],
  count: 5,
  seconds: 0.9,
  speed: 1.5,
  rise: 2,
  growth: 2,
  opacity: 0.6,
};

export class Braziers implements Furniture {
  private readonly bowls: Figures;
  private readonly flames: Figures;
  private readonly pit: Tables['arenas']['pit'];

  constructor(
    private readonly arena: Arena,
    { arenas }: Tables,
  ) {
    this.pit = arenas.pit;
    this.bowls = arena.figures(brazier);
    this.flames = arena.figures(blaze);
  }

  answer(event: Event): void {
    if (event.type !== 'brazier-kicked') return;
    const { particles } = this.arena;
    particles.burst(SMOKE, event.x, 1, event.y);
    for (let step = 0; step < this.pit.spill.count; step++) {
      const metres = (step + 0.5) * this.pit.spill.metres;
      particles.burst(
        COALS,
        event.x + Math.cos(event.radians) * metres,
        1,
        event.y + Math.sin(event.radians) * metres,
      );
    }
  }

  draw({ fixtures }: View, hero: Track): void {
    for (const fixture of fixtures) {
      if (fixture.kind !== 'brazier' || !this.arena.camera.sees(fixture.x, 1, fixture.y, 4)) continue;
      this.arena.shadows.add(fixture.x, fixture.y, 0.7);
      if (fixture.progress < 1) this.drawFallen(fixture);
      else {
        this.drawBurning(fixture);
        this.drawHint(fixture, hero);
      }
    }
  }

  private drawBurning({ x, y }: Fixture): void {
    const { floor, sprites, lighting, quality } = this.arena;
    const seconds = lighting.uniforms.seconds.value;
    const pose = poseAt(x, y, Math.PI / 2, SCALE);
    this.bowls.add(pose);
    pose.y = BOWL_METRES * SCALE;
    this.flames.add(pose);
    const flicker = Math.sin(seconds * 9 + x) * 0.1 + Math.sin(seconds * 14 + y) * 0.06;
    floor.in('#ffb050', 0.3, 1).pool(x, y, 4.2 + flicker * 2);
    if (!quality.glows) return;
    sprites.in(FIRE, 0.6, 1).add('glow', x, 2, y, 1.7 + flicker);
    for (let spark = 0; spark < 4; spark++) {
      const risen = (seconds * 0.5 + spark / 4 + Math.abs(x)) % 1;
      sprites
        .in(EMBER, 1 - risen)
        .add('star', x + Math.sin(risen * 6 + spark * 2) * 0.45, 2.2 + risen * 2.6, y, 0.12);
    }
  }

  /** Embers run out along the line that a kick from here would set alight. */
  private drawHint({ x, y }: Fixture, hero: Track): void {
    const metres = Math.hypot(x - hero.x, y - hero.z);
    if (metres > HINT_METRES) return;
    const { floor, lighting } = this.arena;
    const length = this.pit.spill.count * this.pit.spill.metres;
    const heading = Math.atan2(y - hero.z, x - hero.x);
    const opacity = 1 - smoothstep(HINT_METRES - 1.5, HINT_METRES, metres);
    for (let ember = 0; ember < HINT_EMBERS; ember++) {
      const share = (ember + ((lighting.uniforms.seconds.value * 2) % 1)) / HINT_EMBERS;
      floor.in(EMBER, opacity * Math.min(0.85, (1 - share) * 3));
      floor.streak(
        x + Math.cos(heading) * share * length,
        y + Math.sin(heading) * share * length,
        heading,
        0.8,
        0.2,
      );
    }
  }

  private drawFallen({ x, y, facing, progress }: Fixture): void {
    const { downSeconds, kickMetres } = this.pit;
    const seconds = progress * downSeconds;
    const lying =
      smoothstep(0, TOPPLE_SECONDS, seconds) -
      smoothstep(downSeconds - RIGHTING_SECONDS, downSeconds, seconds);
    const pose = poseAt(x, y, facing, SCALE);
    pose.tilt = lying * 1.45;
    pose.y = lying * 0.6;
    this.bowls.add(pose);
    // Embers light up round the hearth, to count down to its return.
    for (let pip = 0; pip < progress * PIPS; pip++) {
      const angle = (pip / PIPS) * TAU - Math.PI / 2;
      this.arena.floor
        .in(EMBER, 0.9)
        .ring(x + Math.cos(angle) * kickMetres, y + Math.sin(angle) * kickMetres, 0.11, 0, 1);
    }
  }
}
