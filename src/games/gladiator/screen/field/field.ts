/** The picture of a fight: snapshots go in, and frames come out. */
import type { Snapshot } from '../../../../engine/session.ts';
import type { Stage } from '../../../../kit/screen.ts';
import { Diorama } from '../../../../kit/three/diorama.ts';
import { Projector } from '../../../../kit/three/projector/projector.ts';
import { itemAt } from '../../../../sim/ids.ts';
import { TICKS_PER_SECOND } from '../../content/tables.ts';
import { wallMetres, type Place } from '../../protocol-floor.ts';
import { otherSide, SIDES, type Pair, type Side, type View } from '../../protocol-view.ts';
import type { Command, Event, Gladiator } from '../../protocol.ts';
import { arrangementOf } from '../hud/arrangement.ts';
import { lookOf } from '../hud/pictures.ts';
import { dangerOf } from '../sound/danger.ts';
import { Arena, wallRadiusFor } from './arena/arena.ts';
import { BURSTS } from './bursts.ts';
import { Director } from './director.ts';
import { Missiles } from './missiles.ts';
import { Performer } from './performer.ts';
import { PICTURES, type Scene } from './pictures.ts';
import { Prediction } from './prediction.ts';
import { Reactions } from './reactions.ts';
import { Sparks } from './sparks.ts';
import { Streaks } from './streaks.ts';

const INK_METRES = 0.024;
const PETAL_SECONDS = 0.09;
/** In a Bout or a Duel, night falls with this round. */
const LAST_HOUR_ROUND = 5;

export const sideOf = (seat: number): Side => (seat === 0 ? 0 : 1);

function latenessOf({ ladder, drill, round }: View): number {
  if (drill) return 0;
  return ladder ? ladder.rung / Math.max(1, ladder.order.length - 1) : (round - 1) / (LAST_HOUR_ROUND - 1);
}

/** Between rounds, the fighters are put back at once. */
function isCut(before: View, now: View): boolean {
  const isOpening = now.phase === 'salute' || now.phase === 'choosing';
  return isOpening && now.phase !== before.phase;
}

export class Field {
  readonly scene: Scene;
  private readonly arena: Arena;
  private readonly director: Director;
  private readonly sparks: Sparks;
  private readonly performers: Pair<Performer>;
  private readonly middles: Pair<Place>;
  private readonly predictions: Pair<Prediction | null>;
  private readonly reactions: Reactions;
  private snapshot: Snapshot<Gladiator> | null = null;
  private readonly events: Event[] = [];
  private untilPetalSeconds = 0;

  constructor(
    private readonly stage: Stage<Gladiator>,
    redraw: () => void,
  ) {
    const { tables, setup, seats } = stage;
    const scene = (this.scene = new Diorama(stage.root, {
      lens: { pitchDegrees: 0, fieldDegrees: 40 },
      backdrop: '#1c1630',
      pictures: PICTURES,
      airMetres: 0,
      projector: (context) => new Projector(context),
      lost: stage.pause,
      stale: redraw,
    }));
    scene.lighting.uniforms.inkMetres.value = INK_METRES;
    const floorMetres = wallMetres(setup.view, tables);
    const { backdrop, crowd } = (this.arena = new Arena(scene, setup.view, floorMetres));
    const director = (this.director = new Director(setup, wallRadiusFor(floorMetres), sideOf(stage.seat)));
    const streaks = scene.keep(new Streaks());
    const sparks = (this.sparks = new Sparks(streaks));
    const missiles = new Missiles(scene, sparks);
    const own = seats.length === 1 ? sideOf(stage.seat) : null;
    const props = {
      scene,
      tables,
      view: setup.view,
      filmedFrom: sideOf(stage.seat),
      backdrop,
      streaks,
      missiles,
    };
    const performers: Pair<Performer> = [
      new Performer(props, 0, own !== 0),
      new Performer(props, 1, own !== 1),
    ];
    this.performers = performers;
    this.middles = [performers[0].middle, performers[1].middle];
    const predict = (side: Side): Prediction | null =>
      seats.includes(side) && !stage.watching ? new Prediction(tables, side) : null;
    this.predictions = [predict(0), predict(1)];
    this.reactions = new Reactions({ scene, tables, performers, director, crowd, sparks, own });
    for (const side of SIDES) {
      const fighter =
        setup.seats[side]?.fighter ?? (side === 1 && setup.opponent ? setup.opponent : setup.fighter);
      scene.prepare(
        () => void performers[side].figure.dress(fighter, lookOf(setup, side, { opponent: null })),
      );
    }
  }

  /** Whether a foot came down in the last frame. */
  get hasStepped(): boolean {
    return this.performers[0].figure.stepped || this.performers[1].figure.stepped;
  }

  /** Returns whether the fighter answers it at once. */
  command(command: Command, side: Side): boolean {
    const isAnswered = this.predictions[side]?.command(command) ?? false;
    if (isAnswered) this.performers[side].release();
    return isAnswered;
  }

  /** Call it with every snapshot. */
  receive(snapshot: Snapshot<Gladiator>): void {
    const { view, lead } = snapshot;
    if (this.snapshot && isCut(this.snapshot.view, view)) this.cut();
    this.snapshot = snapshot;
    this.events.push(...snapshot.events);
    for (const side of SIDES) {
      this.performers[side].timeline.receive(snapshot, view.fighters[side]);
      this.predictions[side]?.receive(view, lead);
    }
  }

  /** The next snapshot does not follow from the last. */
  cut(): void {
    this.director.cut();
    this.scene.particles.clear();
    this.events.length = 0;
    for (const performer of this.performers) performer.cut();
  }

  draw(elapsedSeconds: number): void {
    const { scene, arena, director, performers, snapshot } = this;
    if (!snapshot) return;
    const { view } = snapshot;
    scene.begin(elapsedSeconds);
    for (const event of this.events) this.reactions.answer(event);
    this.events.length = 0;
    director.jolt.advance(elapsedSeconds);
    const { pace } = director;
    for (const side of SIDES) {
      const performer = performers[side];
      const loadout = view.fighters[side];
      performer.figure.dress(loadout.fighter, lookOf(this.stage.setup, side, loadout));
      if (snapshot.outcome !== 'running') performer.timeline.runOn(elapsedSeconds * TICKS_PER_SECOND);
      performer.advance(elapsedSeconds, pace);
      this.predictions[side]?.apply(performer.shown, elapsedSeconds);
    }
    arena.setHour(latenessOf(view), elapsedSeconds);
    arena.backdrop.show();
    for (const side of SIDES) performers[side].draw(view, performers[otherSide(side)].shown);
    director.arrange(arrangementOf(this.stage), scene.camera.width, scene.camera.height);
    director.follow(view, this.middles, elapsedSeconds);
    arena.crowd.draw(elapsedSeconds, dangerOf(view));
    arena.draw(itemAt(director.cameras, 0));
    // Sparks fly on through a hit-stop, but slowly.
    const seconds = elapsedSeconds * Math.max(0.35, pace);
    this.strewPetals(seconds);
    this.sparks.draw(seconds);
    scene.render(seconds, director.cameras);
  }

  private strewPetals(seconds: number): void {
    const victor = this.performers.find(({ shown }) => shown.action === 'triumph')?.shown;
    if (!victor || (this.untilPetalSeconds -= seconds) > 0) return;
    this.untilPetalSeconds = PETAL_SECONDS;
    this.scene.particles.burst(BURSTS.petals, victor.x, 4.2, victor.z);
  }
}
