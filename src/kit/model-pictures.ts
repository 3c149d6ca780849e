/** A game's 3D models in the menus and on its covers. They need no WebGL. */
import type { Painter } from './about.ts';
import { haze } from './canvas/glow.ts';
import { placed, type Pen } from './canvas/pen.ts';
import { stamp } from './canvas/sprite.ts';
import { figurePicture } from './square-pictures.ts';
import { modelOf, type Build, type Finish } from './three/model.ts';
import { portrait, type Posture } from './three/portrait.ts';

/** A square picture. The model is built only when it is painted. */
export function modelPicture(build: Build, posture: Posture, defaults?: Finish): Painter {
  return (...sheet) => {
    const model = modelOf(build, defaults);
    figurePicture((density) => portrait(model, density, posture))(...sheet);
  };
}

type Stand = (pen: Pen, build: Build, x: number, y: number, scale: number, posture: Posture) => void;

/** Stands the figures of one cover on its ground: each is seen from the same `pitch`, and has the same shadow. */
export function standing(pitch: number, shadow: { x: number; colour: string; alpha: number }): Stand {
  return (pen, build, x, y, scale, posture) =>
    placed(pen, { x, y, scale }, () => {
      haze(pen, shadow.x, 0, 1, shadow.colour, shadow.alpha, 0.25);
      stamp(pen, portrait(modelOf(build), pen.getTransform().a, { pitch, ...posture }));
    });
}
