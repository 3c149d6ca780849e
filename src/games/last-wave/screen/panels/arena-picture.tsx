import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { paintCover } from '../../../../kit/covers-client.ts';
import { about } from '../../about.ts';
import type { ArenaId } from '../../content/arenas.ts';

const [WIDTH, HEIGHT] = [192, 112];

export function ArenaPicture({ id }: { id: ArenaId }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    let wanted = true;
    paintCover({ game: about.id, kind: { extra: id }, width: WIDTH, height: HEIGHT, pixelRatio: 1 })
      .then((picture) => wanted && canvas.current?.getContext('2d')?.drawImage(picture, 0, 0))
      .catch(console.error);
    return () => void (wanted = false);
  }, [id]);
  return <canvas ref={canvas} width={WIDTH} height={HEIGHT} aria-hidden />;
}
