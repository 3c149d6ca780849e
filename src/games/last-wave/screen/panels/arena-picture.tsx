import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { ArenaId } from '../../content/arenas.ts';
import { arenaPictures } from '../arena/pictures.ts';

const [WIDTH, HEIGHT] = [192, 112];

export function ArenaPicture({ id }: { id: ArenaId }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const pen = canvas.current?.getContext('2d');
    if (pen) arenaPictures[id](pen, WIDTH, HEIGHT);
  }, [id]);
  return <canvas ref={canvas} width={WIDTH} height={HEIGHT} aria-hidden />;
}
