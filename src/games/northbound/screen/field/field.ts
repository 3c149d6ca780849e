/** The whole 3D picture of a match. */
import type { Snapshot } from '../../../../engine/session.ts';
import { Jolt } from '../../../../kit/jolt.ts';
import type { Stage } from '../../../../kit/screen.ts';
import { Diorama } from '../../../../kit/three/diorama.ts';
import { Lightning } from '../../../../kit/three/lightning.ts';
import { Traces } from '../../../../kit/three/traces.ts';
import { Tracks } from '../../../../kit/three/tracks.ts';
import { itemAt } from '../../../../sim/ids.ts';
import type { SiteId } from '../../content/map.ts';
import { TRAIT_IDS } from '../../content/traits.ts';
import { readField, type Field as Seen } from '../../protocol-field.ts';
import type { Site } from '../../protocol-map.ts';
import { sightsOf, watchesCore, type View } from '../../protocol-view.ts';
import { valleyFor, type Event, type Northbound } from '../../protocol.ts';
import { SUNLIGHT } from '../cast/palette.ts';
import type { Aiming } from '../controls.ts';
import { spansOf, type Span } from '../network.ts';
import { OwnHero } from '../prediction.ts';
import { drawFog } from '../valley/fog.ts';
import { Survey } from '../valley/survey.ts';
import { Valley } from '../valley/valley.ts';
import { Enemies } from './enemies.ts';
import { Framing, LENS } from './framing.ts';
import { colourOf, Heroes } from './heroes.ts';
import { drawLightLine } from './light-line.ts';
import { AIR_METRES, PICTURES, type Scene } from './pictures.ts';
import { drawRaid } from './raids.ts';
import { Reactions } from './reactions.ts';
import { Shots } from './shots.ts';
import { drawAim, drawAlarm, drawBeacon } from './signposts.ts';
import { Sites } from './sites.ts';

/** How far south of a watched site the camera rests. */
const WATCHING_METRES = 4;
/** How long the camera stays with a fallen hero. */
const MOURNING_SECONDS = 2;

export class Field {
  /** A site to draw the eye to, outside a lesson. */
  marked: SiteId | null = null;
  readonly scene: Scene;
  readonly survey: Survey;
  readonly heroes: Heroes;
  readonly jolt = new Jolt();
  private readonly look = { lens: LENS, backdrop: '#8c94c4', pictures: PICTURES, airMetres: AIR_METRES };
  private readonly own: OwnHero;
  private readonly tracks: Tracks;
  private readonly framing: Framing;
  private readonly valley: Valley;
  private readonly sites: Sites;
  private readonly enemies: Enemies;
  private readonly shots: Shots;
  private readonly lightning: Lightning;
  private readonly traces: Traces;
  private readonly reactions: Reactions;
  private readonly events: Event[] = [];
  /** What follows from the latest view alone. */
  private seen: Seen = { enemies: [], shots: [] };
  private spans: Span[] = [];

  /** `stale` asks for a frame to be drawn, even while paused. */
  constructor(
    private readonly stage: Stage<Northbound>,
    stale: () => void,
  ) {
    const { tables, setup } = stage;
    const scene = (this.scene = new Diorama(stage.root, { ...this.look, lost: () => stage.pause(), stale }));
    const tracks = (this.tracks = new Tracks(stage.ticksPerSecond));
    const { layout } = (this.survey = new Survey(tables, valleyFor(setup, stage.seed)));
    this.own = new OwnHero(tables, layout, stage.seat);
    this.framing = new Framing(scene.camera, tables.map.widthMetres);
    this.valley = new Valley(scene, this.survey);
    const traits = tables.modes[setup.mode].traits ? TRAIT_IDS : [];
    this.sites = new Sites(scene, tables, layout, traits);
    this.enemies = new Enemies(scene, tracks, tables, layout, traits);
    this.heroes = new Heroes(scene, tracks, tables, setup);
    this.shots = new Shots(scene, tracks, tables);
    this.lightning = new Lightning(scene.air, { colour: SUNLIGHT, seconds: 0.35, widthMetres: 0.28 });
    this.traces = new Traces(scene);
    const { jolt, traces, enemies, heroes, shots, sites, lightning } = this;
    this.reactions = new Reactions({
      scene,
      tables,
      layout,
      jolt,
      traces,
      enemies,
      heroes,
      shots,
      sites,
      lightning,
    });
  }

  /** Its events are answered in the next frame. */
  receive(snapshot: Snapshot<Northbound>): void {
    this.own.receive(snapshot);
    this.seen = readField(snapshot.view.entities);
    this.spans = spansOf(snapshot.view, this.survey.layout);
    for (const event of snapshot.events) this.events.push(event);
  }

  draw({ tick, tickShare, view }: Snapshot<Northbound>, aiming: Aiming | null, elapsedSeconds: number): void {
    const { scene, survey, framing, heroes, jolt } = this;
    const { tables, ticksPerSecond } = this.stage;
    const own = this.own.place(elapsedSeconds);
    jolt.advance(elapsedSeconds);
    // A hit-stop leaves the last frame, with the hit in it, on the screen.
    if (jolt.stopped && elapsedSeconds > 0) return;
    scene.begin(elapsedSeconds);
    this.tracks.begin(tick, tickShare, elapsedSeconds);
    heroes.move(view, own, elapsedSeconds);
    const hero = heroes.placeOf(view.seat);
    const watched = this.watchedSite(view);
    const focus = watched ? watched.y + WATCHING_METRES : hero.y;
    framing.follow(focus, jolt.offset, elapsedSeconds);
    for (const event of this.events) this.reactions.answer(event, view);
    this.events.length = 0;

    const sights = sightsOf(
      {
        sites: view.sites,
        heroes: view.heroes.map(({ hp }, seat) => ({
          hp,
          x: heroes.placeOf(seat).x,
          y: heroes.placeOf(seat).y,
        })),
      },
      tables,
      survey.layout,
    );
    // A fallen hero sees nothing, but its player should still see where it lies.
    sights.push({ x: hero.x, y: hero.y, metres: tables.hero.sightMetres * 0.7 });
    if (watched && view.phase !== 'playing') sights.push({ ...watched, metres: tables.hero.sightMetres });
    this.valley.draw(framing, focus);
    drawFog(scene, framing, sights);
    this.traces.draw(elapsedSeconds);
    for (const span of this.spans) drawLightLine(scene, framing, survey, span);
    this.sites.draw(view, framing, elapsedSeconds);
    this.drawBeacons(view);
    for (const raid of view.raids) drawRaid(scene, survey.layout, raid, elapsedSeconds);
    if (aiming) drawAim(scene, itemAt(heroes.drawn, view.seat).kit, hero, aiming);
    const { enemies, shots } = this.seen;
    this.shots.draw(shots, elapsedSeconds);
    this.lightning.draw(elapsedSeconds);
    this.enemies.draw(enemies, hero, (1 - tickShare) / ticksPerSecond, elapsedSeconds);
    heroes.draw(view, elapsedSeconds);
    scene.render(elapsedSeconds);
  }

  /** Where the camera looks, if not at the hero. */
  private watchedSite({ phase, portals, heroes, seat }: View): Site | null {
    const { core, p3 } = this.survey.layout.sites;
    if (portals.p3.state === 'ruined') return p3;
    const mourning = phase === 'playing' && itemAt(this.heroes.drawn, seat).sinceFall < MOURNING_SECONDS;
    return !mourning && watchesCore(phase, itemAt(heroes, seat)) ? core : null;
  }

  private drawBeacons({ lesson, pings, raids, sites: states }: View): void {
    const { sites, all } = this.survey.layout;
    const isRaided = (id: SiteId): boolean => raids.some(({ target }) => target === id);
    const struck = all.find(({ id }) => states[id].alarm === 'attacked' && !isRaided(id));
    if (struck) drawAlarm(this.scene, struck);
    for (const { seat, site } of pings) drawBeacon(this.scene, sites[site], colourOf(this.stage.setup, seat));
    const goal = lesson?.site ?? this.marked;
    if (goal) drawBeacon(this.scene, sites[goal], SUNLIGHT);
  }
}
