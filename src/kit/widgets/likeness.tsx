import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Painter } from '../about.ts';
import './likeness.css';

const SHARPEST = 2;

/** A thing's square picture. It is painted when it comes into sight, since a figure can take a few frames' time. */
export function Likeness(props: { id: string; picture: Painter; known?: boolean }): JSX.Element {
  const { id, picture, known = true } = props;
  const element = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const canvas = element.current;
    if (!canvas) return undefined;
    const paint = (): void => {
      const [side, context] = [canvas.clientWidth, canvas.getContext('2d')];
      if (!context || side === 0) return;
      canvas.width = canvas.height = Math.round(side * Math.min(SHARPEST, devicePixelRatio));
      context.scale(canvas.width / side, canvas.width / side);
      picture(context, side, side);
    };
    const observer = new IntersectionObserver((sightings) => {
      if (!sightings.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      setTimeout(paint);
    });
    observer.observe(canvas);
    return () => observer.disconnect();
  }, [id]);
  return (
    <span class={known ? 'likeness' : 'likeness unknown'}>
      <canvas ref={element} aria-hidden="true" />
    </span>
  );
}
