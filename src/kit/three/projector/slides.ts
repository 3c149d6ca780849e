/** The textures on the GPU. Each keeps a unit of its own, of the 16 that every device has, so no frame binds one. */
import { DataTexture, RepeatWrapping, type Texture } from 'three';

export class Slides {
  private readonly loaded = new Map<Texture, { unit: number; version: number }>();

  constructor(private readonly gl: WebGL2RenderingContext) {}

  /** Loads it, if it is new or has been painted again. */
  unitOf(texture: Texture): number {
    const slide = this.loaded.get(texture);
    if (slide?.version === texture.version) return slide.unit;
    const { gl } = this;
    const unit = slide?.unit ?? this.loaded.size;
    gl.activeTexture(gl.TEXTURE0 + unit);
    if (!slide) gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
    this.load(texture);
    this.loaded.set(texture, { unit, version: texture.version });
    return unit;
  }

  private load(texture: Texture): void {
    const { gl } = this;
    const { TEXTURE_2D, RGBA, UNSIGNED_BYTE } = gl;
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, texture.premultiplyAlpha);
    if (texture instanceof DataTexture) {
      const { width, height, data } = texture.image;
      gl.texImage2D(TEXTURE_2D, 0, RGBA, width, height, 0, RGBA, UNSIGNED_BYTE, data);
    } else if (texture.image instanceof HTMLCanvasElement)
      gl.texImage2D(TEXTURE_2D, 0, RGBA, RGBA, UNSIGNED_BYTE, texture.image);
    const wrap = texture.wrapS === RepeatWrapping ? gl.REPEAT : gl.CLAMP_TO_EDGE;
    gl.texParameteri(TEXTURE_2D, gl.TEXTURE_WRAP_S, wrap);
    gl.texParameteri(TEXTURE_2D, gl.TEXTURE_WRAP_T, wrap);
    const shrinking = texture.generateMipmaps ? gl.LINEAR_MIPMAP_LINEAR : gl.LINEAR;
    gl.texParameteri(TEXTURE_2D, gl.TEXTURE_MIN_FILTER, shrinking);
    if (texture.generateMipmaps) gl.generateMipmap(TEXTURE_2D);
    const slanted = texture.anisotropy > 1 && gl.getExtension('EXT_texture_filter_anisotropic');
    if (!slanted) return;
    const most = Number(gl.getParameter(slanted.MAX_TEXTURE_MAX_ANISOTROPY_EXT));
    gl.texParameterf(TEXTURE_2D, slanted.TEXTURE_MAX_ANISOTROPY_EXT, Math.min(texture.anisotropy, most));
  }
}
