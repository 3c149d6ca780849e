/** The whole 3D picture of a run. */
import type { Snapshot } from '../../../../engine/session.ts';
import { approach } from '../../../../kit/easing.ts';
import { Jolt } from '../../../../kit/jolt.ts';
import type { Stage } from '../../../../kit/screen.ts';
import { Diorama } from '../../../../kit/three/diorama.ts';
import { Lightning } from '../../../../kit/three/lightning.ts';
import { Traces } from '../../../../kit/three/traces.ts';
import { Tracks } from '../../../../kit/three/tracks.ts';
import { WAVE_IDS } from '../../content/tables.ts';
import { venueOf } from '../../content/venue.ts';
import { readField, type FieldReader } from '../../protocol-field.ts';
import type { Event, LastWave, View } from '../../protocol.ts';
import { colosseum } from '../arena/colosseum.ts';
import { Crowd } from '../arena/crowd/crowd.ts';
import type { Furniture } from '../arena/venue-look.ts';
import { TOUR_LOOKS } from '../arena/venue-looks.ts';
import { Venue } from '../arena/venue.ts';
import { Foes } from './foes.ts';
import { Framing, LENS } from './framing.ts';
import { Hero, HERO_TRACK } from './hero.ts';
import { Pickups } from './pickups.ts';
import { AIR_METRES, PICTURES, type Arena } from './pictures.ts';
import { onStage } from './poses.ts';
import { Reactions } from './reactions.ts';
import { Shots } from './shots.ts';
import { SpikePlates } from './spike-plates.ts';
import { Zones } from './zones.ts';

const LANTERN_METRES = 10;

/** From 0 in the first wave to 1 in the last. Endless then starts a new day. */
function latenessOf({ wave }: View): number {
  return ((wave - 1) % WAVE_IDS.length) / (WAVE_IDS.length - 1);
}

export class Field {
  readonly arena: Arena;
  readonly jolt = new Jolt();
  private readonly tracks: Tracks;
  private readonly venue: Venue;
  private readonly furniture: Furniture | undefined;
  private readonly crowd: Crowd | null;
  private readonly framing: Framing;
  private readonly hero: Hero;
  private readonly foes: Foes;
  private readonly shots: Shots;
  private readonly zones: Zones;
  private readonly pickups: Pickups;
  private readonly traces: Traces;
  private readonly lightning: Lightning;
  private readonly plates: SpikePlates | null;
  private readonly reactions: Reactions;
  private readonly reader: FieldReader;
  private readonly events: Event[] = [];
  private lateness = NaN;

  /** `stale` asks for a frame to be drawn, even while paused. */
  constructor(stage: Stage<LastWave>, stale: () => void) {
    const { tables, setup } = stage;
    const lost = (): void => stage.pause();
    const tour = setup.mode === 'tour' ? venueOf(setup, stage.seed) : null;
    const place = tour ? TOUR_LOOKS[tour.arena] : colosseum;
    const look = { lens: LENS, backdrop: place.backdrop, pictures: PICTURES, airMetres: AIR_METRES };
    const arena = (this.arena = new Diorama(stage.root, { ...look, lost, stale }));
    const tracks = (this.tracks = new Tracks(stage.ticksPerSecond));
    this.plates = setup.hazard === 'spikes' ? new SpikePlates(arena, tables) : null;
    this.venue = new Venue(arena, place, tables, this.plates?.paint);
    this.furniture = place.furnish?.(arena, tables);
    this.framing = new Framing(arena.camera, tables.arena.radiusMetres);
    this.hero = new Hero(arena, setup, tables);
    this.shots = new Shots(arena, tracks);
    this.zones = new Zones(arena, tracks, tables.arts.sword.swingSeconds);
    this.pickups = new Pickups(arena, tracks, tables.heroes[setup.hero]);
    this.traces = new Traces(arena);
    this.lightning = new Lightning(arena.air, { colour: '#4a6cff', seconds: 0.2, widthMetres: 0.18 });
    const { jolt, traces, lightning, pickups, zones, plates } = this;
    this.foes = new Foes({ arena, traces, jolt }, tracks, tables, tour?.boss ?? null);
    const { onlookers } = this.venue;
    this.crowd = tour ? new Crowd(arena, traces, onlookers, tables) : null;
    this.reactions = new Reactions({ arena, jolt, traces, lightning, pickups, zones, plates, onlookers });
    this.reader = {
      enemy: this.foes.drawEnemy,
      shot: this.shots.draw,
      pickup: pickups.draw,
      zone: this.zones.draw,
      warning: this.foes.drawWarning,
    };
  }

  /** They are answered in the next frame. */
  hear(events: readonly Event[]): void {
    for (const event of events) this.events.push(event);
  }

  draw({ tick, tickShare, view }: Snapshot<LastWave>, elapsedSeconds: number): void {
    const { arena, tracks, jolt } = this;
    jolt.advance(elapsedSeconds);
    // A hit-stop leaves the last frame, with the hit in it, on the screen.
    if (jolt.stopped && elapsedSeconds > 0) return;
    arena.begin(elapsedSeconds);
    tracks.begin(tick, tickShare, elapsedSeconds);
    const hero = tracks.follow(HERO_TRACK, view.hero.x, view.hero.y, onStage(view.hero.facing));
    this.framing.follow(view, hero, jolt.offset, elapsedSeconds);
    for (const event of this.events) {
      this.reactions.answer(event, hero);
      this.hero.answer(event, view, hero);
      this.foes.answer(event, view);
      this.furniture?.answer?.(event);
      this.crowd?.answer(event);
    }
    this.events.length = 0;

    this.passTime(view, elapsedSeconds);
    arena.lighting.uniforms.lantern.value.set(hero.x, hero.z, LANTERN_METRES);
    this.venue.draw(elapsedSeconds);
    this.traces.draw(elapsedSeconds);
    this.furniture?.draw(view, hero, elapsedSeconds);
    this.crowd?.draw(view, hero, elapsedSeconds);
    this.lightning.draw(elapsedSeconds);
    this.plates?.draw(elapsedSeconds);
    this.foes.begin(view, elapsedSeconds);
    this.shots.begin(hero, elapsedSeconds);
    this.zones.begin(hero);
    // Once the run is won nothing moves, and blades would hang in the air.
    if (view.phase !== 'won') readField(view.entities, this.reader);
    this.foes.end(view, elapsedSeconds);
    this.zones.end(elapsedSeconds);
    this.pickups.end(elapsedSeconds);
    this.hero.draw(view, hero, elapsedSeconds);
    this.reactions.draw(elapsedSeconds);
    arena.render(elapsedSeconds);
  }

  private passTime(view: View, elapsedSeconds: number): void {
    const goal = latenessOf(view);
    this.lateness = Number.isNaN(this.lateness) ? goal : approach(this.lateness, goal, 1.2, elapsedSeconds);
    this.venue.setHour(this.lateness, goal);
  }
}
