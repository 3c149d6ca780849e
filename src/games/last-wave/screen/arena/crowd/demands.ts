/** The crowd's demand on the sand: a wreath of laurel that turns green as it is met, and a badge that says how. */
import { CREAM } from '../../../../../colosseum/cast/palette.ts';
import { approach, easeOut } from '../../../../../kit/easing.ts';
import type { Figures } from '../../../../../kit/three/figures.ts';
import type { Modeller } from '../../../../../kit/three/model.ts';
import { poseAt } from '../../../../../kit/three/pose.ts';
import { GOLD, METAL } from '../../../../../kit/three/toy-body.ts';
import type { Track } from '../../../../../kit/three/tracks.ts';
import { distance, TAU } from '../../../../../sim/maths.ts';
import type { DemandId } from '../../../content/crowd.ts';
import type { DemandView } from '../../../protocol-tour.ts';
import { AIR_METRES, type Arena } from '../../field/pictures.ts';
import { FAVOUR, FAVOUR_DEEP } from '../favour-colours.ts';
import type { Signposts } from './signposts.ts';
import type { Throws } from './throws.ts';

const LEAF_METRES = 0.62;
const OPENING_SECONDS = 0.35;
const OVER_CROWD_METRES = 4;
/** A place that moves farther than this at once is a new one. */
const LEAP_METRES = 3;
const ARC_DOTS = 9;

function flag(m: Modeller): void {
  m.tube(CREAM, '0 0, 0 2.7', [0.08, 0.06]);
  m.ball(GOLD, [0, 2.78, 0], 0.15, METAL);
  m.bone('cloth', [0, 4, 0], () =>
    m.plate('#6fdc2a', [0.06, 2.6, 0], '0 0, 0 -1.1, 1.5 -1.1, 1.1 -.55, 1.5 0', 0.05, {
      top: FAVOUR,
      glow: 0.85,
    }),
  );
}

export class Demands {
  /** Where the demand is drawn, or last was. It follows a place that moves, between ticks too. */
  readonly at = { x: 0, y: 0 };
  private readonly flags: Figures;
  private age = 0;
  private filled = 0;
  /** From 0 to 1: the badge steps aside to the ring's near edge, once the hero comes close. */
  private aside = 0;
  private secondsLeft = 0;

  constructor(
    private readonly arena: Arena,
    private readonly signposts: Signposts,
    private readonly throws: Throws,
  ) {
    this.flags = arena.figures(flag, 0.3);
  }

  draw(demand: DemandView | null, hero: Track, elapsedSeconds: number): void {
    if (!demand) return void (this.age = 0);
    const { at } = this;
    const { place } = demand;
    const share = demand.reached / demand.goal;
    if (distance(at, place) > LEAP_METRES) this.age = 0;
    const lag = this.age === 0 ? 1e-6 : 0.05;
    const step = Math.max(elapsedSeconds, 1e-3);
    at.x = approach(at.x, place.x, lag, step);
    at.y = approach(at.y, place.y, lag, step);
    this.filled = approach(this.filled, share, lag * 2, step);
    this.secondsLeft = approach(this.secondsLeft, demand.secondsLeft, lag, step);
    this.age += step;
    const isNear = Math.hypot(hero.x - at.x, hero.z - at.y) < 2.6;
    this.aside = approach(this.aside, Number(isNear), lag * 3, step);
    this.drawers[demand.kind](demand, hero);
  }

  private readonly drawers: Record<DemandId, (demand: DemandView, hero: Track) => void> = {
    ring: (demand) => {
      const { x, y } = this.at;
      this.wreath(x, y, demand.place.metres, this.filled);
      this.arena.floor.in(FAVOUR, 0.4).ring(x, y, demand.place.metres * this.filled, demand.place.metres);
      this.post(demand, x, 0.6, y + this.aside * (demand.place.metres + 1.6));
    },
    slaughter: (demand) => {
      const { x, y } = this.at;
      this.wreath(x, y, demand.place.metres, this.filled);
      this.post(demand, x, 0.6, y + this.aside * (demand.place.metres + 1.6));
      this.signposts.count(demand.goal - demand.reached);
    },
    daring: (demand, { x, z }) => {
      this.wreath(x, z, demand.place.metres, this.filled);
      this.post(demand, x, 0.6, z + demand.place.metres + 1.6);
    },
    mark: (demand) => {
      const { x, y } = this.at;
      this.wreath(x, y, demand.place.metres + 0.35, 1);
      this.beacon(demand.place.metres + 0.35);
      this.post(demand, x, 5.4, y);
    },
    flags: (demand) => {
      const { x, y } = this.at;
      this.wreath(x, y, demand.place.metres, 1);
      this.beacon(demand.place.metres);
      const pose = poseAt(x, y);
      pose.stretch = 0.2 + 0.8 * easeOut(this.age / OPENING_SECONDS);
      this.arena.camera.bringForward(pose, OVER_CROWD_METRES);
      this.flags.add(pose);
      this.post(demand, x - 1.2, 3.4, y);
    },
    prize: (demand) => {
      const { x, y } = this.at;
      const flown = 1 - this.secondsLeft / demand.seconds;
      this.wreath(x, y, demand.place.metres, flown);
      this.arena.floor.in(FAVOUR, 0.4).ring(x, y, demand.place.metres * flown, demand.place.metres);
      this.beacon(demand.place.metres);
      this.drawParcel(flown);
      if (this.signposts.point('go-prize', x, y)) this.signposts.clock(1 - flown);
    },
  };

  private post({ kind, secondsLeft, seconds }: DemandView, x: number, y: number, z: number): void {
    this.signposts.post(`go-${kind}`, x, y, z);
    this.signposts.clock(secondsLeft / seconds);
  }

  /** Its leaves turn green from the south, up both sides. */
  private wreath(x: number, z: number, metres: number, green: number): void {
    const { floor, air, sprites, camera } = this.arena;
    if (!camera.sees(x, 0, z, metres + 1)) return;
    const radius = metres * easeOut(this.age / OPENING_SECONDS);
    floor.in(FAVOUR_DEEP, 0.9).ring(x, z, radius + 0.1, 0.3);
    // A thin line shows over the crowd, which may hide all the rest.
    air.in(FAVOUR, 0.9).ring(x, z + AIR_METRES / Math.tan(camera.pitch), radius, 0.07);
    floor.in(FAVOUR).ring(x, z, radius + 0.02, 0, 0.55);
    const pairs = Math.ceil((metres * Math.PI) / LEAF_METRES);
    const squash = Math.sin(camera.pitch);
    for (let leaf = 0; leaf < pairs; leaf++) {
      const share = (leaf + 0.5) / pairs;
      const isGreen = share <= green;
      const [sine, cosine] = [Math.sin((share * TAU) / 2), Math.cos((share * TAU) / 2)];
      const turn = Math.atan2(sine * squash, cosine) + (leaf % 2 ? 0.5 : -0.5);
      const size = isGreen ? 0.42 : 0.27;
      sprites.in(isGreen ? FAVOUR : '#e9f8d0');
      sprites.add('leaf', x + sine * radius, 0.1, z + cosine * radius, size, turn);
      sprites.add('leaf', x - sine * radius, 0.1, z + cosine * radius, size, Math.PI - turn);
    }
  }

  /** A ring that spreads over the crowd, again and again. */
  private beacon(metres: number): void {
    const spread = this.arena.lighting.uniforms.seconds.value % 1;
    this.arena.air.in(FAVOUR, 1 - spread).ring(this.at.x, this.at.y, metres * (1 + spread), 0.08, 0.5);
  }

  /** Dots show the rest of its flight. */
  private drawParcel(flown: number): void {
    const { labels, shadows } = this.arena;
    const { throws } = this;
    const { spot } = throws;
    labels.in(FAVOUR);
    for (let dot = ARC_DOTS * 2; dot > flown * ARC_DOTS * 2; dot--) {
      throws.fly(this.at, dot / ARC_DOTS / 2, 0.5);
      labels.add('pip', spot.x, spot.y, spot.z, 0.13);
    }
    throws.fly(this.at, flown, 0.5);
    labels.in().add('parcel', spot.x, spot.y, spot.z, 0.75, Math.sin(flown * 14) * 0.4);
    shadows.add(spot.x, spot.z, 0.3 + flown * 0.4);
  }
}
