/** One fighter on the stage: their figure, and the shadow, tell, trail and dust that go with it. */
import { BRIGHT, SCARLET, WHITE } from '../../../../colosseum/cast/palette.ts';
import { easeOut, smoothstep } from '../../../../kit/easing.ts';
import { FLASH_GAP_SECONDS } from '../../../../kit/jolt.ts';
import { settings } from '../../../../kit/settings.ts';
import { clamp, wrapAngle } from '../../../../sim/maths.ts';
import { TICKS_PER_SECOND, type Tables } from '../../content/tables.ts';
import { gapBetween, wallMetres, type ViewId } from '../../protocol-floor.ts';
import { kitOf, type KitMove } from '../../protocol-kit.ts';
import { isMove, type ActionId, type FighterView, type Side, type View } from '../../protocol-view.ts';
import { blankActing } from '../figures/acting.ts';
import { FighterFigure } from '../figures/fighter-figure.ts';
import type { Backdrop } from './arena/backdrop.ts';
import { BURSTS } from './bursts.ts';
import type { Missiles } from './missiles.ts';
import type { Scene } from './pictures.ts';
import type { Streaks } from './streaks.ts';
import { tellOf, TELLS } from './tells.ts';
import { Timeline, type Shown } from './timeline.ts';
import { Trail } from './trail.ts';

const TELL_METRES = 2.58;
const FLASH_SECONDS = 0.2;
const FALLEN_METRES = 1.3;
const FALLING_TICKS = 24;
/** The last ticks of a wind-up are the swing. */
const SWING_TICKS = 5;
const SHUDDER_METRES = 0.025;
const PUFF_SECONDS = 0.16;
/** Any faster than this, in metres a second, feet throw up dust. */
const SKIDDING = 3.4;

const GUARDED: ReadonlySet<ActionId> = new Set(['guard', 'guard-hit', 'parry']);

export interface Props {
  readonly scene: Scene;
  readonly tables: Tables;
  readonly view: ViewId;
  readonly filmedFrom: Side;
  readonly backdrop: Backdrop;
  readonly streaks: Streaks;
  readonly missiles: Missiles;
}

export class Performer {
  readonly timeline = new Timeline();
  readonly figure: FighterFigure;
  readonly shown = blankActing();
  /** What the camera keeps in its picture: one who falls is followed to the ground. */
  readonly middle = { x: 0, z: 0 };
  private readonly trail: Trail;
  private readonly last = { x: NaN, z: NaN };
  private flashColour = WHITE;
  private sinceFlashSeconds = Infinity;
  private untilPuffSeconds = 0;
  private stop: { isStruck: boolean; frames: number } | null = null;
  /** What this frame is of the fighter's own time. */
  private seconds = 0;
  private hasLanded = false;

  /** `isForetold` is false for a lone player's own fighter, whose signs would only distract. */
  constructor(
    private readonly props: Props,
    private readonly side: Side,
    private readonly isForetold: boolean,
  ) {
    this.figure = new FighterFigure(props.scene);
    this.shown.sideOn = props.view === 'bout';
    // The fighter on the right of the picture is left-handed, so that no body hides a wind-up.
    this.shown.mirrored = side !== (props.view === 'bout' ? 0 : props.filmedFrom);
    this.trail = new Trail(props.streaks);
  }

  flash(colour: string): void {
    if (this.sinceFlashSeconds < FLASH_GAP_SECONDS) return;
    this.flashColour = colour;
    this.sinceFlashSeconds = 0;
  }

  /** The fighter is somewhere else at once. */
  cut(): void {
    this.timeline.forget();
    this.figure.snap();
    this.last.x = NaN;
  }

  /** A hit-stop holds the fighter, once the blow has been drawn. One who is struck shudders through it. */
  hold(isStruck: boolean): void {
    this.stop = { isStruck, frames: 0 };
  }

  /** Nothing holds the fighter back any more. */
  release(): void {
    this.stop = null;
    this.timeline.catchUp();
  }

  /** Moves `shown` on. `pace` is the picture's speed beside the rules'. */
  advance(elapsedSeconds: number, pace: number): void {
    const { stop, shown } = this;
    const isHeld = pace === 0 && stop !== null && stop.frames++ > 0;
    const own = pace === 0 ? Number(!isHeld) : pace;
    this.seconds = elapsedSeconds * own;
    this.sinceFlashSeconds += elapsedSeconds;
    this.timeline.advance(elapsedSeconds * TICKS_PER_SECOND, own);
    this.timeline.read(shown);
    if (isHeld && stop.isStruck && settings.value.shake)
      shown.x += stop.frames % 2 ? SHUDDER_METRES : -SHUDDER_METRES;
  }

  draw(view: View, foe: Shown): void {
    const { shown, figure, seconds } = this;
    const fighter = view.fighters[this.side];
    const move = isMove(shown.action) ? kitOf(this.props.tables, fighter).moves[shown.action] : null;
    shown.gap = gapBetween(shown, foe);
    if (move) shown.range = move.rangeMetres - move.stepMetres;
    shown.blocked = GUARDED.has(foe.action);
    if (shown.action === 'fallen') this.fallClear(view);
    const behind =
      shown.action === 'fallen' ? FALLEN_METRES * 0.7 * smoothstep(0, FALLING_TICKS, shown.done) : 0;
    this.middle.x = shown.x - Math.cos(shown.heading) * behind;
    this.middle.z = shown.z - Math.sin(shown.heading) * behind;
    this.wash();
    this.tell(move);
    figure.pose(shown, seconds);
    this.castShadow();
    this.kickUp(fighter, seconds);
    // A net that has caught someone is a part of their figure.
    if (move?.thrown && foe.action !== 'netted')
      this.props.missiles.draw(move, shown, figure.points.offHand, seconds);
    const isSwinging =
      shown.phase === 'active' || (shown.phase === 'wind-up' && shown.ticks - shown.done < SWING_TICKS);
    this.trail.draw(
      figure.points,
      move && !move.thrown && isSwinging ? TELLS[tellOf(move)].colour : null,
      seconds,
    );
  }

  /** With the barrier behind them, they twist as they fall, and lie along it. */
  private fallClear({ view }: View): void {
    const { shown } = this;
    const headMetres = Math.hypot(
      shown.x - Math.cos(shown.heading) * FALLEN_METRES,
      shown.z - Math.sin(shown.heading) * FALLEN_METRES,
    );
    const beyond = clamp((headMetres - wallMetres(view, this.props.tables)) / 0.7, 0, 1);
    const outward = wrapAngle(Math.atan2(shown.z, shown.x) - shown.heading);
    const way = view === 'bout' ? (this.side === 0 ? 1 : -1) : Math.sign(outward) || 1;
    shown.heading += way * beyond * 1.6 * smoothstep(0, FALLING_TICKS, shown.done);
  }

  private wash(): void {
    const { shown, figure } = this;
    const left = 1 - this.sinceFlashSeconds / FLASH_SECONDS;
    if (left > 0)
      figure.wash(
        settings.value.flashes ? this.flashColour : SCARLET,
        left ** 2 * (settings.value.flashes ? 0.9 : 0.3),
      );
    else figure.wash(WHITE, shown.action === 'dodge' && shown.phase === 'active' ? 0.25 : 0);
  }

  /** A sign overhead, a ring that closes on it as the blow comes due, and the blow's reach on the sand. */
  private tell(move: KitMove | null): void {
    const { shown, figure } = this;
    if (!move || shown.phase !== 'wind-up') return figure.gleam(WHITE, 0);
    const { picture, colour, radius } = TELLS[tellOf(move)];
    const due = shown.done / shown.ticks;
    figure.gleam(colour, 0.35 + due * 0.55);
    const { scene, backdrop, tables } = this.props;
    if (move.kind !== 'light') {
      const stepping = Math.min(
        1,
        (shown.ticks - shown.done) / (tables.blows.commitSeconds * TICKS_PER_SECOND),
      );
      backdrop.warn(
        this.side,
        shown,
        move.reachMetres + move.stepMetres * stepping,
        move.widthMetres + 0.25,
        due,
        this.isForetold ? colour : BRIGHT,
      );
    }
    if (!this.isForetold) return;
    const size = radius * (1.5 - 0.5 * easeOut(shown.done / 6));
    scene.labels
      .in(colour, Math.min(1, due * 3))
      .add('hoop', shown.x, TELL_METRES, shown.z, radius * (2.1 - due * 1.1));
    scene.labels.in().add(picture, shown.x, TELL_METRES, shown.z, size);
  }

  private castShadow(): void {
    const { backdrop } = this.props;
    const { head, chest, hips, knee, offKnee, foot, offFoot, hand, offHand, base, tip } = this.figure.points;
    backdrop.castLimb(head, head);
    backdrop.castLimb(hips, chest);
    backdrop.castLimb(hips, knee);
    backdrop.castLimb(hips, offKnee);
    backdrop.castLimb(knee, foot);
    backdrop.castLimb(offKnee, offFoot);
    backdrop.castLimb(chest, hand);
    backdrop.castLimb(base, tip);
    backdrop.castLimb(chest, offHand);
  }

  private kickUp({ bleeding, blindTicks }: FighterView, seconds: number): void {
    const { shown, last, figure } = this;
    const { particles } = this.props.scene;
    const { head, chest, foot, offFoot } = figure.points;
    const isSkidding = gapBetween(shown, last) > SKIDDING * seconds;
    last.x = shown.x;
    last.z = shown.z;
    if (seconds === 0) return;
    const isDown = shown.action === 'fallen' && chest.y < 0.5;
    if (isDown && !this.hasLanded) particles.burst(BURSTS.fall, chest.x, 0.1, chest.z);
    this.hasLanded = isDown || (this.hasLanded && shown.action === 'fallen');
    const planted = foot.y < offFoot.y ? foot : offFoot;
    if (figure.stepped) particles.burst(BURSTS.step, planted.x, 0.05, planted.z);
    this.untilPuffSeconds -= seconds;
    if (this.untilPuffSeconds > 0 || !(isSkidding || bleeding || blindTicks > 0)) return;
    this.untilPuffSeconds = PUFF_SECONDS;
    if (isSkidding) particles.burst(BURSTS.skid, planted.x, 0.08, planted.z);
    if (blindTicks > 0) particles.burst(BURSTS.sand, head.x, head.y, head.z, 0.6);
    if (bleeding) particles.burst(BURSTS.drip, chest.x, chest.y, chest.z);
  }
}
