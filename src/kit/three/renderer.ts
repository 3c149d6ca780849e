/** The WebGL context: opening it, and waiting for it without holding up the page. */
import { ColorManagement, LinearSRGBColorSpace, WebGLRenderer } from 'three';
import { Refusal } from '../../sim/refusal.ts';

const POLL_MS = 4;

/** Throws a `Refusal` if there is no WebGL. */
export function openRenderer(): { renderer: WebGLRenderer; context: WebGL2RenderingContext } {
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('webgl2', { antialias: true, alpha: false });
  if (!context) throw new Refusal({ code: 'no3d' });
  const renderer = new WebGLRenderer({ canvas, context });
  // Palettes are mixed in display colours, as a painter would, so nothing converts them.
  ColorManagement.enabled = false;
  renderer.outputColorSpace = LinearSRGBColorSpace;
  // The diorama keeps its batches in order.
  renderer.sortObjects = false;
  return { renderer, context };
}

/** Settles once the GPU has done all that it was given. Until then, any question to it would block the page. */
export async function caughtUp(context: WebGL2RenderingContext): Promise<void> {
  const fence = context.fenceSync(context.SYNC_GPU_COMMANDS_COMPLETE, 0);
  if (!fence) return;
  context.flush();
  // A hidden page has slow timers, and no one to keep waiting.
  while (!document.hidden && context.getSyncParameter(fence, context.SYNC_STATUS) === context.UNSIGNALED)
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  context.deleteSync(fence);
}
