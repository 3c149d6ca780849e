/** The sand and the sky, and all that lies flat on the sand: shadows, and the reach of a coming blow. */
import { LIGHTING_GLSL } from '../../../../../kit/three/lighting.ts';
import { ARCADE } from './walls.ts';

export const LIMBS_EACH = 9;

export const BACKDROP_VERTEX = /* glsl */ `
  attribute vec4 extent;
  varying vec3 vPlace;
  void main() {
    vPlace = position * extent.x;
    gl_Position = projectionMatrix * viewMatrix * vec4(vPlace, 1.0);
  }
`;

export const BACKDROP_FRAGMENT = /* glsl */ `
  ${LIGHTING_GLSL}
  uniform sampler2D sand, grain;
  uniform vec3 zenith, horizon, cloud;
  uniform vec3 site; // the radius of the walls, how far it is night, and the radius of the painted sand
  uniform vec4 limbs[${LIMBS_EACH * 2}]; // the two ends of each one's shadow
  uniform vec4 reaches[4]; // x, z, heading, length; then half the width, due, colour, opacity
  varying vec3 vPlace;
  const float WIDTHS[${LIMBS_EACH}] = float[](0.34, 0.3, 0.15, 0.15, 0.12, 0.12, 0.11, 0.05, 0.12);

  float fromLimb(vec2 place, vec4 limb) {
    vec2 along = limb.zw - limb.xy;
    vec2 away = place - limb.xy;
    return length(away - along * clamp(dot(away, along) / (dot(along, along) + 1e-5), 0.0, 1.0));
  }

  float fighterShade(vec2 place, int first) {
    if (distance(place, limbs[first + 1].xy) > 3.5) return 0.0;
    float outside = 1.0;
    for (int i = 0; i < ${LIMBS_EACH}; i++) outside = min(outside, fromLimb(place, limbs[first + i]) - WIDTHS[i]);
    return 1.0 - smoothstep(-0.035, 0.035, outside);
  }

  // Follows a ray to the top storey, which lets the sun through its arches.
  float wallShade(vec2 place) {
    vec2 way = normalize(sun.xz);
    float radius = site.x + ${ARCADE.depthMetres.toFixed(2)};
    float along = dot(place, way);
    float run = sqrt(along * along + radius * radius - dot(place, place)) - along;
    vec2 met = place + way * run;
    float height = run * sun.y / length(sun.xz) * 0.8 - ${ARCADE.footMetres.toFixed(2)};
    float across = (fract(atan(met.y, met.x) * radius / 2.4) - 0.5) * 2.4;
    float arch = min(0.72 - length(vec2(across, max(height - 1.35, 0.0))), height);
    return smoothstep(-0.06, 0.06, min(${(ARCADE.topMetres - ARCADE.footMetres).toFixed(2)} - height, -arch));
  }

  vec3 warned(vec3 colour, vec2 place, vec4 lane, vec4 style) {
    if (style.w == 0.0) return colour;
    vec2 way = vec2(cos(lane.z), sin(lane.z));
    vec2 at = vec2(dot(place - lane.xy, way), dot(place - lane.xy, vec2(-way.y, way.x)));
    float depth = min(lane.w - length(at), style.x * (0.4 + 0.6 * at.x / lane.w) - abs(at.y));
    float edge = 1.0 - smoothstep(0.05 + contrast * 0.04, 0.07 + contrast * 0.04, depth);
    float filled = 1.0 - smoothstep(-0.03, 0.0, length(at) - style.y * lane.w);
    float cover = smoothstep(0.0, 0.02, depth) * smoothstep(0.1, 0.6, at.x) * max(edge, 0.2 + filled * 0.42);
    return mix(colour, unpacked(style.z), cover * style.w);
  }

  vec3 ground(vec2 place) {
    vec3 paint = texture2D(sand, place / site.z * 0.5 + 0.5).rgb;
    paint = mix(paint, vec3(0.84, 0.68, 0.5), smoothstep(0.8, 1.0, length(place) / site.z));
    paint *= 1.0 + (texture2D(grain, place / 3.2).r - 0.5) * 0.9;
    vec3 cover = coverAt(place);
    float shade = max(wallShade(place) * 0.8 * (1.0 - site.y * site.y), cover.r);
    shade = max(shade, max(fighterShade(place, 0), fighterShade(place, ${LIMBS_EACH})));
    vec3 sky = vec3(0.06, 0.16, 0.6) * max(paint.g - paint.b, 0.0);
    vec3 colour = groundLight * mix(paint, paint * fillLight + sky, shade);
    colour += paint * lampLight * cover.b * (1.0 - shade * 0.7);
    colour = mix(colour * (1.0 - contrast * 0.35), fogColour, cover.g);
    return warned(warned(colour, place, reaches[0], reaches[1]), place, reaches[2], reaches[3]);
  }

  vec3 heavens(vec3 way) {
    vec3 colour = mix(horizon, zenith, smoothstep(0.16, 0.62, way.y));
    vec2 bearing = vec2(atan(way.z, way.x), way.y);
    vec2 cell = bearing * 46.0;
    vec2 luck = fract(sin(vec2(dot(floor(cell), vec2(12.9, 78.2)), dot(floor(cell), vec2(39.3, 11.1)))) * 437.5);
    float star = 1.0 - smoothstep(0.02, 0.05 + luck.y * 0.06, distance(fract(cell), 0.2 + luck * 0.6));
    colour += star * step(0.7, fract(luck.x * 17.0)) * site.y * site.y * (0.75 + 0.25 * sin(seconds * 2.0 + luck.x * 60.0));
    vec2 drift = bearing * vec2(${(7 / (Math.PI * 2)).toFixed(5)}, 1.7) + vec2(seconds * 0.004, 0.0);
    float thick = textureLod(grain, drift, 0.0).g;
    float lit = smoothstep(0.3, 0.4, textureLod(grain, drift - vec2(0.003, 0.012), 0.0).g);
    return mix(colour, mix(mix(cloud, zenith, 0.22), cloud, lit), smoothstep(0.3, 0.36, thick) * 0.92);
  }

  void main() {
    vec3 colour = vPlace.y < 0.001 ? ground(vPlace.xz) : heavens(normalize(vPlace - cameraPosition));
    gl_FragColor = vec4(colour, 1.0);
  }
`;
