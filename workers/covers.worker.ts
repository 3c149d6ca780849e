/** Paints the games' covers and banners off the page's thread. */
import { expose, transfer } from 'comlink';
import { loadCovers } from '../src/games/covers.ts';
import type { CoverRequest } from '../src/kit/about.ts';

expose(async ({ game, kind, width, height, pixelRatio }: CoverRequest) => {
  const covers = await loadCovers(game);
  const canvas = new OffscreenCanvas(Math.round(width * pixelRatio), Math.round(height * pixelRatio));
  // Off the GPU, whose stalls the page would share, and where the picture might not outlive this worker.
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  if (!pen) throw new Error('The browser gave no 2D canvas to paint a cover on');
  pen.scale(canvas.width / width, canvas.height / height);
  covers[kind](pen, width, height);
  const picture = canvas.transferToImageBitmap();
  return transfer(picture, [picture]);
});
