/**
 * A 3D picture that fills an element. A game says what it will draw, and awaits `load`. From then on,
 * each frame it calls `begin`, aims the camera, adds all that is to be seen, and calls `render`.
 */
import { CanvasTexture, Scene, type Texture, type WebGLRenderer } from 'three';
import { kitText } from '../../locales/generated/kit.ts';
import { idsOf } from '../../sim/ids.ts';
import { gauges } from '../gauges.ts';
import { runJobs, type Job, type Steps } from '../jobs.ts';
import { settings } from '../settings.ts';
import { ORDER, type Batch } from './batch.ts';
import { TiltedCamera, type Lens } from './camera.ts';
import { figureMaterial, Figures } from './figures.ts';
import type { FreeCamera } from './free-camera.ts';
import { Ground, type Painting } from './ground.ts';
import { Horde } from './horde.ts';
import { Lighting } from './lighting.ts';
import { Marks } from './marks.ts';
import { modelOf, type Build, type Finish } from './model.ts';
import { Particles } from './particles.ts';
import type { Projector } from './projector/projector.ts';
import { pixelRatioFor, QualityDial, type Quality } from './quality.ts';
import { caughtUp, openRenderer } from './renderer.ts';
import { Shadows } from './shadows.ts';
import { Sheet, type Picture } from './sheet.ts';
import { Sprites } from './sprites.ts';
import { packed } from './vector.ts';
import './diorama.css';

export interface DioramaOptions<Own extends string> {
  readonly lens: Lens;
  /** What shows where there is no ground. */
  readonly backdrop: string;
  /** The game's own sprites. */
  readonly pictures: Record<Own, Picture>;
  /** The height of trails in the air. */
  readonly airMetres: number;
  /** For a picture that is seen through free cameras, and has no horde. */
  readonly projector?: (context: WebGL2RenderingContext) => Projector;
  /** The picture is gone: pause the game. It is called again if a frame is drawn before the picture is back. */
  lost(): void;
  /** The picture must be drawn again, even while paused: the context is back, or the size has changed. */
  stale(): void;
}

function paintingsOf(batches: readonly Batch[]): Texture[] {
  const uniforms = batches.flatMap(({ mesh }) => Object.values<{ value: unknown }>(mesh.material.uniforms));
  return [...new Set(uniforms.flatMap(({ value }) => (value instanceof CanvasTexture ? [value] : [])))];
}

export class Diorama<Own extends string = never> {
  readonly lighting = new Lighting();
  readonly camera: TiltedCamera;
  readonly shadows: Shadows;
  /** Marks on the ground, under every figure. */
  readonly floor: Marks;
  /** Marks at `airMetres`. */
  readonly air: Marks;
  readonly sprites: Sprites<Own>;
  /** Sprites over everything: numbers, bars and pointers. */
  readonly labels: Sprites<Own>;
  readonly particles: Particles<Own>;

  private readonly renderer: WebGLRenderer;
  private readonly context: WebGL2RenderingContext;
  private readonly figureMaterial = figureMaterial(this.lighting);
  /** What `load` has to make, and then to photograph. */
  private readonly jobs: Job[] = [];
  private readonly sittings: (() => void)[] = [];
  private readonly scene = new Scene();
  private readonly dial = new QualityDial();
  private readonly sheet: Sheet<Own>;
  private readonly batches: Batch[] = [];
  private readonly hordes: Pick<Horde<string>, 'muster' | 'forget'>[] = [];
  private readonly notice = document.createElement('p');
  private readonly menus = new MutationObserver(() => this.raiseNotice());
  private readonly life = new AbortController();
  private readonly sizes: ResizeObserver;
  private projector: Projector | undefined;
  private size = { width: 1, height: 1 };
  private lastFrameMs = 0;

  /** Throws a `Refusal` if there is no WebGL. */
  constructor(
    private readonly root: HTMLElement,
    private readonly options: DioramaOptions<Own>,
  ) {
    ({ renderer: this.renderer, context: this.context } = openRenderer());
    this.renderer.setClearColor(packed(options.backdrop));
    this.projector = options.projector?.(this.context);
    // Every shader places its own vertices.
    this.scene.matrixWorldAutoUpdate = false;
    this.camera = new TiltedCamera(options.lens);
    this.sheet = new Sheet(options.pictures);
    this.prepare(() => this.sheet.paint());
    this.shadows = this.keep(new Shadows(this.lighting));
    this.floor = this.keep(new Marks(this.lighting, ORDER.stains, 0));
    this.air = this.keep(new Marks(this.lighting, ORDER.air, options.airMetres));
    this.sprites = this.keep(new Sprites(this.sheet, 'sprites'));
    this.labels = this.keep(new Sprites(this.sheet, 'labels'));
    this.particles = new Particles(this.sprites, this.labels);

    this.canvas.className = 'diorama';
    this.notice.className = 'diorama-notice';
    this.notice.setAttribute('role', 'alert');
    const listening = { signal: this.life.signal };
    this.canvas.addEventListener('webglcontextlost', () => this.loseContext(), listening);
    this.canvas.addEventListener('webglcontextrestored', () => this.regainContext(), listening);
    this.measure();
    this.sizes = new ResizeObserver(() => this.measure() && options.stale());
    this.sizes.observe(root);
  }

  get canvas(): HTMLCanvasElement {
    return this.renderer.domElement;
  }

  get quality(): Quality {
    return this.dial.quality;
  }

  /** What the last frame cost. */
  get cost(): { calls: number; triangles: number } {
    return this.projector?.cost ?? this.renderer.info.render;
  }

  /** One draw call in each frame that shows a copy. Give creatures `LEAN`. */
  figures(build: Build, lean = 0, defaults: Finish = {}): Figures {
    const figures = this.keep(new Figures(this.figureMaterial, lean));
    this.prepare(() => void figures.setModel(modelOf(build, defaults)));
    return figures;
  }

  /** One draw call for each kind that is near, and one for all that are far. */
  horde<Kind extends string>(builds: Record<Kind, Build>): Horde<Kind> {
    const kinds: Kind[] = idsOf(builds);
    const horde = new Horde(kinds, this.figureMaterial, this.lighting, this.camera.pitch);
    for (const batch of horde.batches) this.keep(batch);
    for (const kind of kinds) {
      this.prepare(() => void horde.setModel(kind, modelOf(builds[kind])));
      this.sittings.push(() => horde.photograph(this.renderer, kind));
    }
    this.hordes.push(horde);
    return horde;
  }

  ground(colours: Painting): Ground {
    return this.keep(new Ground(colours, this.lighting));
  }

  /** Adds a batch of the game's own, to be drawn and disposed of with the rest. */
  keep<Kept extends Batch>(batch: Kept): Kept {
    this.batches.push(batch);
    const shared = ({ mesh }: Batch): number => Number(mesh.material === this.figureMaterial);
    this.batches.sort(
      (one, other) => one.mesh.renderOrder - other.mesh.renderOrder || shared(other) - shared(one),
    );
    this.scene.clear().add(...this.batches.map(({ mesh }) => mesh));
    return batch;
  }

  /** Leaves work for `load`, such as painting the ground. */
  prepare(job: Job): void {
    this.jobs.push(job);
  }

  /**
   * Makes the models and the paintings, and hands them and the shaders to the GPU, so that no frame has to.
   * Await `loadFonts()` first, and set the light in which the run will start.
   */
  async load(progress: (share: number) => Promise<void>): Promise<void> {
    const { renderer, camera } = this;
    const rehearse = (batch: Batch): void => {
      batch.putBlank();
      batch.commit();
      if (this.projector) this.projector.rehearse(batch);
      else renderer.render(batch.mesh, camera.eye);
    };
    const byMaterial = new Map(this.batches.map((batch) => [batch.mesh.material, batch]));
    const forGpu = [
      () => this.fit(),
      () => this.projector?.compile(this.batches) ?? renderer.compileAsync(this.scene, camera.eye),
      // A shader's first draw would send all of its paintings in one task, which is long for a large ground.
      ...(this.projector ? [] : paintingsOf(this.batches)).map(
        (texture) => () => renderer.initTexture(texture),
      ),
      // Many drivers finish a shader only when it first draws.
      ...[...byMaterial.values()].map((batch) => () => rehearse(batch)),
      ...this.sittings.splice(0),
    ];
    await runJobs([...this.jobs.splice(0), ...forGpu.map((work) => () => this.onGpu(work))], progress);
    // On the page, it would have been shown after each step, and that waits for the GPU.
    this.root.prepend(this.canvas);
  }

  /** Starts a frame. Pass 0 for one that is drawn while paused. */
  begin(elapsedSeconds: number): void {
    const nowMs = performance.now();
    // The game's own clock is capped and can be stopped, so it does not tell how long a frame took.
    if (elapsedSeconds > 0 && this.lastFrameMs > 0) this.dial.note((nowMs - this.lastFrameMs) / 1000);
    this.lastFrameMs = nowMs;
    this.fit();
    this.particles.plenty = this.quality.ornament * (settings.value.reducedMotion ? 0.5 : 1);
    this.lighting.uniforms.contrast.value = Number(settings.value.highContrast);
    if (!settings.value.reducedMotion) this.lighting.uniforms.seconds.value += elapsedSeconds;
  }

  /** Moves the particles on by `elapsedSeconds`, and draws all that was added: with a projector, once for each of `cameras`. */
  render(elapsedSeconds: number, cameras: readonly FreeCamera[] = []): void {
    const { renderer } = this;
    this.particles.draw(elapsedSeconds);
    for (const horde of this.hordes) horde.muster(renderer, this.quality.solidFigures);
    for (const batch of this.batches) batch.commit();
    if (this.projector) this.projector.show(this.batches, cameras, renderer.getPixelRatio());
    else renderer.render(this.scene, this.camera.eye);
    gauges.drawing = this.cost;
    if (this.notice.isConnected && elapsedSeconds > 0) this.loseContext();
  }

  dispose(): void {
    this.life.abort();
    gauges.drawing = null;
    this.sizes.disconnect();
    this.menus.disconnect();
    for (const batch of this.batches) batch.dispose();
    this.sheet.painting.texture.dispose();
    this.lighting.uniforms.mask.value.dispose();
    this.renderer.dispose();
    // A browser allows only a few contexts, and would keep this one until the next collection.
    if (!this.context.isContextLost()) this.renderer.forceContextLoss();
    this.canvas.remove();
    this.notice.remove();
  }

  /** With the context lost it does nothing, and the first frame that needs the work does it. */
  private *onGpu(work: () => unknown): Steps {
    if (this.context.isContextLost()) return;
    yield work();
    yield caughtUp(this.context);
  }

  private fit(): void {
    const { width, height } = this.size;
    const ratio = pixelRatioFor(this.quality, devicePixelRatio, width, height);
    const resized = width !== this.camera.width || height !== this.camera.height;
    if (!resized && ratio === this.renderer.getPixelRatio()) return;
    this.renderer.setDrawingBufferSize(width, height, ratio);
    this.camera.resize(width, height);
  }

  /** Returns whether the size has changed. */
  private measure(): boolean {
    const before = this.size;
    this.size = { width: Math.max(1, this.root.clientWidth), height: Math.max(1, this.root.clientHeight) };
    return before.width !== this.size.width || before.height !== this.size.height;
  }

  private loseContext(): void {
    this.notice.textContent = kitText().lost3d;
    this.root.append(this.notice);
    this.canvas.hidden = true;
    this.raiseNotice();
    this.menus.observe(document.body, { subtree: true, attributeFilter: ['open'] });
    this.options.lost();
  }

  /** The pause menu dims all that is under it, and only a popover that opens later lies over it. */
  private raiseNotice(): void {
    const { notice } = this;
    // Safari has popovers from 17.
    if (!notice.isConnected || typeof notice.showPopover !== 'function') return;
    notice.popover = 'manual';
    if (notice.matches(':popover-open')) notice.hidePopover();
    notice.showPopover();
  }

  private regainContext(): void {
    this.menus.disconnect();
    this.notice.remove();
    this.canvas.hidden = false;
    this.renderer.setClearColor(packed(this.options.backdrop));
    this.projector = this.options.projector?.(this.context);
    for (const horde of this.hordes) horde.forget();
    this.options.stale();
  }
}
