/** Cut stones and metal: a window's reflection slides over each facet, and light that entered above leaves below. */
import { PANE_GLSL } from './pane.ts';

/** A model is drawn in runs of this many corners. Each run is a line of the texture. */
export const RUN_CORNERS = 144;
export const MOST_ROWS = 12;

export const SOLID_VERTEX = /* glsl */ `
  ${PANE_GLSL}
  uniform highp sampler2D models;
  uniform float ink;
  attribute vec4 place; // x, y, depth, scale
  attribute vec4 turn; // pitch, yaw, roll, stretch
  attribute vec4 dress; // run plus a half if framed, tint, wash, wash share
  varying vec3 vPaint, vFinish, vNormal, vCell;
  varying vec2 vLocal;
  varying vec4 vWash;

  void main() {
    ivec2 texel = ivec2(int(position.x) * 3, int(dress.x));
    vec4 corner = texelFetch(models, texel, 0);
    vec4 facing = texelFetch(models, texel + ivec2(1, 0), 0);
    vec4 paint = texelFetch(models, texel + ivec2(2, 0), 0);
    vec3 c = cos(turn.xyz), s = sin(turn.xyz);
    mat3 turned = mat3(c.z, s.z, 0, -s.z, c.z, 0, 0, 0, 1)
      * mat3(1, 0, 0, 0, c.x, s.x, 0, -s.x, c.x) * mat3(c.y, 0, -s.y, 0, 1, 0, s.y, 0, c.y);
    vec3 local = turned * corner.xyz;
    vNormal = turned * facing.xyz;
    vLocal = local.xy;
    local *= place.w * vec3(1.0 / turn.w, turn.w, 1.0);
    local += paint.w * ink * sqrt(place.w) * vec3(vNormal.xy / max(length(vNormal.xy), 0.35), -0.6);
    vPaint = min(paint.r, min(paint.g, paint.b)) > 0.999 ? unpacked(dress.y) : paint.rgb;
    vFinish = vec3(corner.w, facing.w, paint.w);
    vWash = vec4(unpacked(dress.z), dress.w);
    vCell = vec3(place.xy + local.xy * vec2(1, -1), fract(dress.x));
    gl_Position = onPane(vCell.xy, place.z - local.z * 0.04);
  }
`;

export const SOLID_FRAGMENT = /* glsl */ `
  uniform int openCells[${MOST_ROWS}];
  varying vec3 vPaint, vFinish, vNormal, vCell;
  varying vec2 vLocal;
  varying vec4 vWash;

  void main() {
    // What is framed passes behind the stone, as it falls in from above or across a gap.
    if (vCell.z > 0.25) {
      ivec2 cell = ivec2(floor(vCell.xy + 0.5));
      if (cell.y < 0 || ((openCells[min(cell.y, ${MOST_ROWS - 1})] >> max(cell.x, 0)) & 1) == 0) discard;
    }
    float shine = vFinish.x;
    vec3 normal = normalize(normalize(vNormal) + vec3(vLocal * 0.42 * shine, 0));
    float lit = dot(normal, vec3(-0.42, 0.66, 0.62));
    vec3 deep = vPaint * mix(vec3(0.56, 0.5, 0.68), vPaint * 0.5 + vec3(0.13, 0.1, 0.22), shine);
    vec3 colour = mix(deep, vPaint, smoothstep(-0.05, 0.72, lit));
    colour = mix(colour, sqrt(vPaint) * 0.75 + 0.3, smoothstep(0.74, 1.0, lit) * (0.25 + shine * 0.45));
    float through = smoothstep(0.8, 0.98, dot(normal, vec3(0.5, -0.6, 0.62)));
    colour += (vPaint * 0.42 + 0.05) * through * shine;
    colour = mix(colour, vec3(1), smoothstep(0.935, 0.965, lit) * shine * 0.8);
    float streak = abs(dot(normal.xy * 0.7 + vLocal, vec2(-0.62, 0.78)) - 0.17);
    colour += (1.0 - smoothstep(0.035, 0.05, streak)) * shine * 0.17;

    colour = mix(colour, vPaint, vFinish.y);
    colour = mix(colour, vWash.rgb, vWash.a);
    gl_FragColor = vec4(mix(colour, vPaint * 0.13 + vec3(0.06, 0.03, 0.08), vFinish.z), 1.0);
  }
`;
