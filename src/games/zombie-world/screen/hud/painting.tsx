import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Painter } from '../../../../kit/about.ts';
import type { BossId } from '../../content/bosses.ts';
import type { SurvivorId } from '../../content/survivors.ts';
import { BOSS_PAINTERS, FACE_PAINTERS } from '../portraits.ts';

const DENSITY = 2;
const FACE_PIXELS = 64;

/** A painter's picture, made at this size and shown at whatever size its style gives. */
export function Painting(props: {
  painter: Painter;
  width: number;
  height: number;
  class?: string;
}): JSX.Element {
  const { painter, width, height } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext('2d');
    if (!pen) return;
    pen.setTransform(DENSITY, 0, 0, DENSITY, 0, 0);
    pen.clearRect(0, 0, width, height);
    painter(pen, width, height);
  }, [painter]);
  return (
    <canvas
      ref={canvas}
      class={props.class}
      width={width * DENSITY}
      height={height * DENSITY}
      aria-hidden="true"
    />
  );
}

/** Its size comes from `--icon`. */
export function Face({ id }: { id: SurvivorId }): JSX.Element {
  return (
    <Painting painter={FACE_PAINTERS[id]} width={FACE_PIXELS} height={FACE_PIXELS} class="icon zw-face" />
  );
}

export function BossFace({ id }: { id: BossId }): JSX.Element {
  return <Painting painter={BOSS_PAINTERS[id]} width={FACE_PIXELS} height={FACE_PIXELS} class="icon" />;
}
