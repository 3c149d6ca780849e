/** Runs in the browser: draws a scene's frames side by side, with the game's own figures and cameras. */
import { Scene } from 'three';
import { blankActing } from '../../../src/games/gladiator/screen/figures/acting.ts';
import { FighterFigure } from '../../../src/games/gladiator/screen/figures/fighter-figure.ts';
import { portraits } from '../../../src/games/gladiator/screen/figures/sittings.ts';
import { covers } from '../../../src/games/gladiator/screen/covers.ts';
import { Framing } from '../../../src/games/gladiator/screen/field/framing.ts';
import { FreeCamera } from '../../../src/kit/three/free-camera.ts';
import { Lighting } from '../../../src/kit/three/lighting.ts';
import { openRenderer } from '../../../src/kit/three/renderer.ts';
import { filmOf } from '../../games/gladiator/scenes.ts';

const SHEET_PIXELS = 1600;
const COLUMNS = 8;
const FRAMES = 16;
const WALL_METRES = 12;
const CALM = { opening: 0, finish: 0, punch: 0, shake: { x: 0, y: 0 } };

/** A phone's screen, and the part of it that the fighters are in: left, top, width and height. */
const PHONES = {
  upright: { screen: [390, 844], crop: [0, 280, 390, 390] },
  sideways: { screen: [844, 390], crop: [100, 30, 560, 360] },
};
/** A view, and the side over whose shoulder it is seen. */
const SHOTS = { bout: ['bout', 0], 'duel-behind': ['duel', 0], 'duel-facing': ['duel', 1] } as const;

const { renderer } = openRenderer();
const [scene, lighting, batches] = [new Scene(), new Lighting(), []];
scene.matrixWorldAutoUpdate = false;
lighting.uniforms.inkMetres.value = 0.02;
renderer.setClearColor(0xdcc096);

function keep(batch) {
  batches.push(batch);
  scene.add(batch.mesh);
  return batch;
}

const figures = [0, 1].map(() => new FighterFigure({ keep, lighting }));

function sheetOf(height: number, width = SHEET_PIXELS) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return Object.assign(canvas.getContext('2d', { willReadFrequently: true }), { font: '13px sans-serif' });
}

/** Poses both for each tick in turn. */
function* perform({ fighters, frames }, view: string, own = 0) {
  figures.forEach((figure, side) => figure.dress(fighters[side], side ? 'away' : 'home'));
  for (const figure of figures) figure.snap();
  for (const [tick, actings] of frames.entries()) {
    figures.forEach((figure, side) =>
      figure.pose({ ...actings[side], sideOn: view === 'bout', mirrored: side !== own }, 1 / 60),
    );
    for (const batch of batches) batch.commit();
    yield tick;
  }
}

function blowTicks({ frames }): number[] {
  const lands = (tick: number, side: number) =>
    frames[tick][side].phase === 'active' && frames[tick - 1]?.[side].phase === 'wind-up';
  return [...frames.keys()].filter((tick) => lands(tick, 0) || lands(tick, 1));
}

/** One after another, around the last blow or in the middle of a walk. */
function consecutiveTicks(film): number[] {
  const first = (blowTicks(film).at(-1) ?? 24) - 10;
  return Array.from({ length: FRAMES }, (_, frame) => first + frame);
}

/** Every tick where the first side moves fast, fewer where it does not, and each one on which a blow begins. */
function ticksToShow(film): number[] {
  const { tip, head, foot, offFoot } = figures[0].points;
  let [before, sum] = [[], 0];
  const travelled = Array.from(perform(film, 'bout'), () => {
    const now = [tip, head, foot, offFoot].map((point) => point.vec);
    const moves = before.map((place, point) =>
      Math.hypot(...place.map((was, axis) => was - now[point][axis])),
    );
    before = now;
    return (sum += 0.1 + Math.min(0.3, Math.max(0, ...moves)));
  });
  const ticks = Array.from({ length: FRAMES }, (_, frame) =>
    travelled.findIndex((metres) => metres >= (sum * (frame + 0.5)) / FRAMES),
  );
  for (const tick of blowTicks(film)) {
    if (!ticks.includes(tick)) ticks[ticks.findLastIndex((shown) => shown < tick)] = tick;
  }
  return ticks;
}

export const darkroom = {
  /** The covers, and the menus' portraits of a cast. */
  pictures(cast: [fighter: string, look: string][]) {
    const pen = sheetOf(1100);
    const paint = (left: number, top: number, width: number, height: number, painter) => {
      const { canvas } = sheetOf(height, width);
      painter(canvas.getContext('2d'), width, height);
      pen.drawImage(canvas, left, top);
    };
    pen.fillStyle = '#1a2030';
    pen.fillRect(0, 0, SHEET_PIXELS, pen.canvas.height);
    paint(0, 0, 420, 480, covers.cover);
    paint(440, 0, 960, 480, covers.cover);
    paint(0, 490, 720, 240, covers.banner);
    const size = Math.floor(SHEET_PIXELS / cast.length);
    cast.forEach(([fighter, look], column) => {
      ['bust', 'whole'].forEach((crop, row) =>
        paint(column * size, 750 + row * 160, size, size, portraits()[`${fighter}/${look}/${crop}`]),
      );
    });
    return pen.canvas.toDataURL();
  },

  /** Two rows for each scene, as a PNG's data address. */
  strips(
    fighter: string,
    scenes: string[],
    shot: keyof typeof SHOTS,
    phone: keyof typeof PHONES,
    consecutive: boolean,
  ) {
    const [{ screen, crop }, [view, own]] = [PHONES[phone], SHOTS[shot]];
    const scale = SHEET_PIXELS / COLUMNS / crop[2];
    const [wide, tall] = [crop[2] * scale, Math.round(crop[3] * scale)];
    const pen = sheetOf(((scenes.length * FRAMES) / COLUMNS) * tall);
    renderer.setDrawingBufferSize(wide, tall, 1);
    renderer.setViewport(
      -crop[0] * scale,
      (crop[1] + crop[3] - screen[1]) * scale,
      screen[0] * scale,
      screen[1] * scale,
    );
    scenes.forEach((name, row) => {
      const [film, framing] = [filmOf(fighter, name), new Framing(view, WALL_METRES)];
      const shown = consecutive ? consecutiveTicks(film) : ticksToShow(film);
      framing.camera.fill(0, 0, screen[0], screen[1]);
      for (const tick of perform(film, view, own)) {
        const actings = film.frames[tick];
        const places = actings.map((acting, side) =>
          acting.action === 'fallen' ? figures[side].points.head : acting,
        );
        framing.follow(places[own], places[1 - own], false, CALM, 1 / 60);
        if (!shown.includes(tick)) continue;
        const { from, at } = framing.camera;
        lighting.uniforms.sun.value.subVectors(from, at).setY(4).normalize();
        renderer.render(scene, framing.camera.eye);
        const cell = row * FRAMES + shown.indexOf(tick);
        const [left, top] = [(cell % COLUMNS) * wide, Math.floor(cell / COLUMNS) * tall];
        pen.drawImage(renderer.domElement, left, top);
        pen.strokeRect(left, top, wide, tall);
        pen.fillText(
          `${tick} ${actings[0].action} ${actings[0].phase} ${actings[0].done}`,
          left + 4,
          top + 14,
        );
      }
    });
    return pen.canvas.toDataURL();
  },

  /** Each fighter in a look, large: from the front, the side and behind. */
  lineUp(cast: [fighter: string, look: string][]) {
    const [wide, tall, camera] = [SHEET_PIXELS / cast.length, 500, new FreeCamera()];
    const headings = [1.1, 0, -1.1];
    const pen = sheetOf(headings.length * tall);
    renderer.setDrawingBufferSize(wide, tall, 1);
    camera.fill(0, 0, wide, tall);
    camera.from.set(0, 1.8, 6);
    camera.at.set(0, 1.1, 0);
    camera.aim(1150, wide * 0.42, tall / 2);
    cast.forEach(([fighter, look], column) => {
      figures[0].dress(fighter, look);
      headings.forEach((heading, row) => {
        figures[0].snap();
        figures[0].pose({ ...blankActing(), heading }, 0.2);
        for (const batch of batches) batch.commit();
        renderer.render(scene, camera.eye);
        pen.drawImage(renderer.domElement, column * wide, row * tall);
        pen.fillText(
          `${fighter} ${look}: ${renderer.info.render.triangles} triangles`,
          column * wide + 4,
          14,
        );
      });
    });
    return pen.canvas.toDataURL();
  },
};
