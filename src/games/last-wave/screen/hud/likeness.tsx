/** A figure's picture outside the arena. */
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { pixelRatio } from '../../../../kit/canvas/pen.ts';
import { Shelf } from '../../../../kit/canvas/sprite.ts';
import type { Steps } from '../../../../kit/jobs.ts';
import { modelOf, type Build } from '../../../../kit/three/model.ts';
import { portrait, portraitInSteps } from '../../../../kit/three/portrait.ts';
import type { EnemyId } from '../../content/enemies.ts';
import { ENEMY_LOOKS } from '../looks/enemies.ts';

const PIXELS_PER_METRE = 44;
/** A gate on a desktop shows a figure at twice the size that a phone does. */
const LEAST_PIXEL_RATIO = 2.5;
const POSTURE = { yaw: 0.3 };
const shelf = new Shelf<string>();

const pixelsPerMetre = (): number => PIXELS_PER_METRE * Math.max(LEAST_PIXEL_RATIO, pixelRatio());
const buildOf = (id: EnemyId): Build => ENEMY_LOOKS[id].likeness ?? ENEMY_LOOKS[id].build;

/** Draws an enemy ahead of need, so that no frame of play has to. */
export function* prepareLikeness(id: EnemyId): Steps {
  if (shelf.find(id)) return;
  const model = modelOf(buildOf(id));
  yield;
  const sprite = yield* portraitInSteps(model, pixelsPerMetre(), POSTURE);
  shelf.get(id, () => sprite);
}

/** `name` tells one figure from another. It is drawn once, and fitted to the box that its style gives. */
export function Likeness({ name, build }: { name: string; build: Build }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { image, height } = shelf.get(name, () => portrait(modelOf(build), pixelsPerMetre(), POSTURE));
  useLayoutEffect(() => canvas.current?.getContext('2d')?.drawImage(image, 0, 0), [image]);
  return (
    <canvas
      key={name}
      ref={canvas}
      class="wave-likeness"
      width={image.width}
      height={image.height}
      style={{ '--metres': height }}
      aria-hidden
    />
  );
}

export function EnemyLikeness({ id }: { id: EnemyId }): JSX.Element {
  return <Likeness name={id} build={buildOf(id)} />;
}
