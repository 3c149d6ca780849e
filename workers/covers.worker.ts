/** Paints the games' covers, banners and other slow pictures off the page's thread. */
import { expose, transfer } from 'comlink';
import { loadCovers } from '../src/games/covers.ts';
import type { CoverRequest } from '../src/kit/about.ts';

expose(async ({ game, kind, width, height, pixelRatio }: CoverRequest) => {
  const covers = await loadCovers(game);
  const paint = typeof kind === 'string' ? covers[kind] : (await covers.extras?.())?.[kind.extra];
  if (!paint) throw new Error(`${game} has no picture ${JSON.stringify(kind)}`);
  const canvas = new OffscreenCanvas(Math.round(width * pixelRatio), Math.round(height * pixelRatio));
  // Off the GPU, whose stalls the page would share, and where the picture might not outlive this worker.
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  if (!pen) throw new Error('The browser gave no 2D canvas to paint a cover on');
  pen.scale(canvas.width / width, canvas.height / height);
  paint(pen, width, height);
  const picture = canvas.transferToImageBitmap();
  return transfer(picture, [picture]);
});
