/** A model for close views: rounder parts, each made in the space of a bone that the game moves. */
import { itemAt } from '../../sim/ids.ts';
import { Triple, type Bone } from './bones.ts';
import { Modeller, VERTEX_FLOATS, type Build, type Finish, type Model } from './model.ts';
import { lengthOf, minus, type Points, type Vec } from './vector.ts';

/** Makes the same shapes with twice the sides, so that a crowd figure's parts can be seen from near. */
class FineModeller extends Modeller {
  override ball(
    colour: string,
    at: Vec,
    radii: number | Vec,
    finish: Finish & { rings?: number } = {},
  ): void {
    super.ball(colour, at, radii, { ...finer(finish, 5), rings: Math.ceil((finish.rings ?? 4) * 1.5) });
  }

  override lathe(colour: string, profile: Points, finish: Finish & { gap?: number } = {}): void {
    super.lathe(colour, profile, finer(finish, 7));
  }

  override tube(colour: string, path: Points, radii: readonly number[], finish: Finish = {}): void {
    const halved = radii.flatMap((radius, ring) => {
      const next = radii[ring + 1];
      return next === undefined ? [radius] : [radius, Math.hypot(radius, next) * Math.SQRT1_2];
    });
    super.tube(colour, path, radii.length > 3 ? halved : radii, finer(finish, 4));
  }
}

function finer(finish: Finish, usualSides: number): Finish {
  return finish.faceted ? finish : { ...finish, sides: (finish.sides ?? usualSides) * 2 };
}

export interface Piece {
  readonly bone: number;
  readonly build: Build;
  /** Cloth and hair: the farther from `root`, the more it follows this second bone, and wholly at `tip`. */
  readonly bends?: { readonly bone: number; readonly root: Vec; readonly tip: Vec };
}

/** Where a vertex names its first bone, its second, and the second's share. */
const BONES_AT = 12;

const vecAt = (floats: Float32Array, from: number): Vec => [
  itemAt(floats, from),
  itemAt(floats, from + 1),
  itemAt(floats, from + 2),
];

export function riggedModel(pieces: readonly Piece[]): Model {
  const models = pieces.map(({ bone, build, bends }) => {
    const modeller = new FineModeller({});
    build(modeller);
    const model = modeller.finished();
    for (let first = 0; first < model.vertices.length; first += VERTEX_FLOATS) {
      const fromRoot = (place: Vec): number => (bends ? lengthOf(minus(place, bends.root)) : 0);
      const share = bends ? Math.min(1, fromRoot(vecAt(model.vertices, first)) / fromRoot(bends.tip)) : 0;
      model.vertices.set([bone, bends?.bone ?? bone, share], first + BONES_AT);
    }
    return model;
  });
  return joined(models);
}

function joined(models: readonly Model[]): Model {
  const vertices = new Float32Array(models.reduce((sum, model) => sum + model.vertices.length, 0));
  const indices = new Uint32Array(models.reduce((sum, model) => sum + model.indices.length, 0));
  let [floats, corners] = [0, 0];
  for (const model of models) {
    const moved = model.indices.map((index) => index + floats / VERTEX_FLOATS);
    vertices.set(model.vertices, floats);
    indices.set(moved, corners);
    floats += model.vertices.length;
    corners += model.indices.length;
  }
  return { vertices, indices };
}

/** Fixes a model in the pose of its bones, as the shader would, for a portrait. */
export function frozen({ vertices, indices }: Model, bones: readonly Bone[], scale = 1): Model {
  const still = vertices.slice();
  const [moved, bent] = [new Triple(), new Triple()];
  for (let first = 0; first < still.length; first += VERTEX_FLOATS) {
    const [one, other, share] = vecAt(still, first + BONES_AT);
    const [bone, second] = [itemAt(bones, one), itemAt(bones, other)];
    const [place, normal] = [vecAt(still, first), vecAt(still, first + 3)];
    bone
      .place(moved, ...place)
      .toward(second.place(bent, ...place), share)
      .scale(scale)
      .write(still, first);
    bone
      .direction(moved, ...normal)
      .toward(second.direction(bent, ...normal), share)
      .resize(1)
      .write(still, first + 3);
  }
  return { vertices: still, indices };
}
