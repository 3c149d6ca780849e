/** Runs in the browser: counts what really reaches WebGL, whatever the drawing kit believes. */

/** A muted frame does all but fill the pixels, which is slow without a GPU. */
export const drawn = { calls: 0, triangles: 0, muted: false };

const gl = WebGL2RenderingContext.prototype;
for (const [name, corners, copies] of [
  ['drawArrays', 2, -1],
  ['drawElements', 1, -1],
  ['drawArraysInstanced', 2, 3],
  ['drawElementsInstanced', 1, 4],
] as const) {
  const draw = gl[name] as (...figures: number[]) => void;
  gl[name] = function (this: WebGL2RenderingContext, ...figures: number[]) {
    drawn.calls++;
    drawn.triangles += (figures[corners] / 3) * (figures[copies] ?? 1);
    if (!drawn.muted || this.getParameter(this.FRAMEBUFFER_BINDING)) draw.apply(this, figures);
  };
}
