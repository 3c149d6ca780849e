/** Phaser's Arcade physics alone, with nothing drawn, in its quickest form: one collider for the whole group. */
import { JSDOM } from 'jsdom';
import { RADIUS, serveChase, SHOT_RADIUS, starts, TICKS_PER_SECOND } from './chase.ts';

/** Phaser looks for a browser as it loads, and waits for its default pictures before it starts. */
function pretendBrowser() {
  const { window } = new JSDOM('<body></body>', { pretendToBeVisual: true });
  const pixels = () => ({ data: [0, 0, 0, 0] });
  const pen = new Proxy({}, { get: () => pixels });
  window.HTMLCanvasElement.prototype.getContext = () => pen;
  window.focus = () => {};
  Object.defineProperty(window.HTMLImageElement.prototype, 'src', {
    set() {
      setTimeout(() => this.onload?.());
    },
  });
  const names = [
    'document',
    'navigator',
    'screen',
    'Element',
    'Image',
    'HTMLCanvasElement',
    'HTMLVideoElement',
  ];
  for (const name of ['window', 'self', ...names])
    Object.defineProperty(globalThis, name, { value: window[name], configurable: true });
}

pretendBrowser();
const Phaser = await import('phaser');
const scene = await new Promise((resolve) => {
  new Phaser.Game({
    type: Phaser.HEADLESS,
    banner: false,
    audio: { noAudio: true },
    physics: { default: 'arcade', arcade: { fps: TICKS_PER_SECOND, fixedStep: false } },
    scene: {
      create() {
        resolve(this);
      },
    },
  });
});
scene.game.loop.stop();

const { physics } = scene;
const group = physics.add.group();
const bodies = starts.map(({ x, y }) => {
  const zone = scene.add.zone(x, y, 2 * RADIUS, 2 * RADIUS);
  group.add(zone);
  return zone.body.setCircle(RADIUS);
});
physics.add.collider(group);

const TICK_MS = 1000 / TICKS_PER_SECOND;
let nowMs = 0;

serveChase({
  move(target) {
    for (const body of bodies) {
      const dx = target.x - body.center.x;
      const dy = target.y - body.center.y;
      const share = TICKS_PER_SECOND / (Math.sqrt(dx * dx + dy * dy) || 1);
      body.setVelocity(dx * share, dy * share);
    }
    physics.world.update((nowMs += TICK_MS), TICK_MS);
    physics.world.postUpdate();
  },
  hits: (x, y) => physics.overlapCirc(x, y, SHOT_RADIUS).length,
  places: () => bodies.map(({ center }) => center),
});
