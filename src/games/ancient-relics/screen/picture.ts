/** All that is drawn in WebGL: the tomb, the cast and the board. */
import { signal, type Signal } from '@preact/signals';
import type { Stage } from '../../../kit/screen.ts';
import { settings } from '../../../kit/settings.ts';
import { Diorama } from '../../../kit/three/diorama.ts';
import { COLUMNS, ROWS } from '../protocol-cells.ts';
import type { View } from '../protocol-view.ts';
import type { AncientRelics } from '../protocol.ts';
import type { Audience } from './board/audience.ts';
import { Flights } from './board/flights.ts';
import { Playback } from './board/playback.ts';
import { Pointer } from './board/pointer.ts';
import { Show } from './board/show.ts';
import { Cast } from './cast/cast.ts';
import { CAST_PICTURES, type CastPicture } from './cast/pictures.ts';
import { Scene } from './cast/scene.ts';
import { Backdrop } from './layers/backdrop.ts';
import { Flats } from './layers/flats.ts';
import { Pane } from './layers/pane.ts';
import { Solids } from './layers/solids.ts';
import { OBSTACLE_MODELS } from './looks/obstacles.ts';
import { PIECE_MODELS } from './looks/pieces.ts';
import { BARB, PICK, RUBBLE, SHARD, SWORD } from './looks/specials.ts';
import { depthOf } from './tomb/depths.ts';
import { layOut, type Layout } from './tomb/layout.ts';
import { aimAt, LENS, settingOf, type Setting } from './tomb/setting.ts';
import { PROP_MODELS, Tomb, type Site } from './tomb/tomb.ts';

const MODELS = [
  ...PIECE_MODELS,
  ...PROP_MODELS,
  ...Object.values(OBSTACLE_MODELS),
  BARB,
  PICK,
  RUBBLE,
  SHARD,
  SWORD,
];
const SHAKE_CELLS = 0.16;
const DESCENT_SECONDS = 0.7;
/** Far enough to cover any screen. */
const EVERYWHERE_CELLS = 200;

function measure(root: HTMLElement): Layout {
  const style = getComputedStyle(root);
  const inset = (side: string): number => parseFloat(style.getPropertyValue(`--safe-${side}`)) || 0;
  return layOut({
    width: Math.max(1, root.clientWidth),
    height: Math.max(1, root.clientHeight),
    insets: { top: inset('top'), right: inset('right'), bottom: inset('bottom'), left: inset('left') },
    leftHanded: settings.peek().leftHanded,
    columns: COLUMNS,
    rows: ROWS,
  });
}

export class Picture {
  readonly diorama: Diorama<CastPicture>;
  readonly layout: Signal<Layout>;
  readonly cast: Cast;
  readonly playback: Playback;
  readonly pointer: Pointer;
  private readonly show: Show;
  private readonly tomb: Tomb;
  private readonly pane = new Pane();
  private setting: Setting;
  private site: Site | null = null;
  private painted: Site | null = null;
  private wasBusy = false;

  /** Throws a `Refusal` if there is no WebGL. */
  constructor(
    private readonly stage: Stage<AncientRelics>,
    audience: Audience,
  ) {
    const stale = (): void => this.refit();
    const options = { lens: LENS, backdrop: '#1a1030', pictures: CAST_PICTURES, airMetres: 1 };
    const diorama = new Diorama(stage.root, { ...options, lost: stage.pause, stale });
    const solids = diorama.keep(new Solids(this.pane));
    const flats = diorama.keep(new Flats(this.pane));
    diorama.prepare(() => solids.load(MODELS));
    diorama.prepare(() => flats.sheet.paint());
    this.diorama = diorama;
    this.layout = signal(measure(stage.root));
    this.setting = settingOf(this.layout.peek());
    this.tomb = new Tomb(diorama.keep(new Backdrop(this.pane)), solids, flats);
    this.show = new Show(solids, flats, audience);
    this.playback = new Playback(this.show, new Flights(this.show, stage.tables, this.layout), this.layout);
    this.pointer = new Pointer(this.layout, this.show, this.playback, stage.wake);
    this.cast = new Cast(new Scene(diorama, (strength) => this.show.shake(strength)), stage);
    this.cast.scene.fit(this.layout.peek(), this.setting);
  }

  get isBusy(): boolean {
    return this.playback.isBusy || this.show.isBusy || this.pointer.isBusy || this.cast.isBusy;
  }

  /** Takes the board's shape and the tomb's depth from a view. */
  survey(view: View): void {
    const depth = depthOf(this.stage, view.tomb?.room);
    if (depth === this.site?.depth) return;
    const isOpen = view.cells.map(({ piece }) => piece !== null);
    this.site = { layout: this.layout.peek(), depth, isOpen, isBold: settings.peek().highContrast };
    this.show.pieces.shape(isOpen);
  }

  /** Returns the seconds that the way down takes: the room goes dark, and is another when the light returns. */
  enter(room: number): number {
    const depth = depthOf(this.stage, room);
    if (depth === this.site?.depth) return 0;
    this.show.dim(1.1, DESCENT_SECONDS);
    this.show.timeline.after(DESCENT_SECONDS / 2, () => (this.site &&= { ...this.site, depth }));
    return DESCENT_SECONDS / 2;
  }

  /** The size or the settings have changed. */
  refit(): void {
    const [layout, isBold] = [measure(this.stage.root), settings.peek().highContrast];
    if (JSON.stringify(layout) !== JSON.stringify(this.layout.peek())) {
      this.setting = settingOf(layout);
      this.cast.scene.fit(layout, this.setting);
      this.layout.value = layout;
    }
    if (this.site && (this.site.layout !== this.layout.peek() || this.site.isBold !== isBold)) {
      this.site = { ...this.site, layout: this.layout.peek(), isBold };
    }
    this.draw(0);
  }

  draw(elapsedSeconds: number): void {
    const { diorama, show, playback, site } = this;
    if (!site) return;
    const { timeline, pieces, jolt } = show;
    const seconds = elapsedSeconds * playback.pace;
    // The wait before a frame that follows a rest says nothing of the device's speed.
    diorama.begin(this.wasBusy ? elapsedSeconds : 0);
    if (site !== this.painted) this.paint(site);
    jolt.advance(elapsedSeconds);
    const [{ x, y }, reach] = [jolt.offset, site.layout.cell * SHAKE_CELLS];
    this.pane.shake(x * reach, y * reach);
    aimAt(diorama.camera, this.setting, x * reach, y * reach);

    show.sparks.plenty = diorama.particles.plenty;
    show.blaze = 0;
    playback.advance();
    pieces.rest();
    pieces.drawBed();
    timeline.advance(seconds);
    this.pointer.draw(elapsedSeconds);
    pieces.draw();
    this.tomb.draw(pieces.dimness + (site.isBold ? 0.25 : 0), show.blaze, timeline.now);
    this.cast.draw(seconds, pieces.dimness);
    if (jolt.flashAlpha > 0)
      show.flats.in(jolt.flashColour, jolt.flashAlpha).add('block', 0, 0, EVERYWHERE_CELLS);
    diorama.render(seconds);
    this.wasBusy = this.isBusy;
  }

  private paint(site: Site): void {
    this.painted = site;
    this.pane.fit(site.layout);
    this.show.solids.setBold(site.isBold);
    this.tomb.build(site);
  }
}
