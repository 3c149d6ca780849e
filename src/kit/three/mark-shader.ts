/** Flat shapes that the fragment shader draws on a level quad, so that each costs one row and stays sharp. */

export const SHAPES = { pool: 0, stain: 1, ring: 2, fan: 3, lane: 4, slash: 5, streak: 6, web: 7, swirl: 8 };

/** A trail shows over the crowd that it cuts through. To show over the trail, bring a figure forward as far. */
export const AIR_FORWARD_METRES = 3;

export const MARK_VERTEX = /* glsl */ `
  attribute vec4 place; // x, y, z, heading
  attribute vec4 extent; // half the length, half the width, and two figures that the shape reads
  attribute vec4 style; // shape, colour, opacity, light
  varying vec2 vAt;
  varying vec4 vExtent, vStyle;
  varying vec3 vColour;
  void main() {
    vAt = position.xy * extent.xy;
    vExtent = extent;
    vStyle = style;
    int bits = int(style.y);
    vColour = vec3(bits >> 16, (bits >> 8) & 255, bits & 255) / 255.0;
    vec2 ahead = vec2(cos(place.w), sin(place.w));
    vec2 world = place.xz + ahead * vAt.x + vec2(-ahead.y, ahead.x) * vAt.y;
    vec3 view = (viewMatrix * vec4(world.x, place.y, world.y, 1.0)).xyz;
    gl_Position = projectionMatrix * vec4(view - normalize(view) * ${AIR_FORWARD_METRES}.0, 1.0);
  }
`;

/** Each shape returns its opacity, and how far its colour turns to white. */
export const MARK_FRAGMENT = /* glsl */ `
  uniform float seconds, contrast;
  varying vec2 vAt;
  varying vec4 vExtent, vStyle;
  varying vec3 vColour;
  const float PI = 3.14159265;

  // smoothstep is undefined when its edges are reversed, as a falling edge needs.
  float ramp(float from, float to, float value) {
    return smoothstep(0.0, 1.0, (value - from) / (to - from));
  }

  // 1 where the depth, in metres, is positive.
  float within(float depth) { return ramp(0.0, 0.035, depth); }

  // A warning is an edge, a pale body, and a fill that reaches the edge as the blow lands.
  // The edge has a light lining, by which it shows on warm ground and in torchlight.
  vec2 warning(float depth, float behindFill) {
    float edge = 1.0 - within(depth - 0.15 - contrast * 0.08);
    float fill = within(behindFill) * (0.2 + 0.25 * exp(-behindFill * 1.2));
    return vec2(within(depth) * max(edge, 0.26 + fill), edge * max(contrast, within(depth - 0.08) * 0.7));
  }

  vec2 fan(float reach, float angle) {
    float side = vExtent.z < PI ? sin(clamp(vExtent.z - abs(angle), -1.5, 1.5)) * reach : 9.0;
    return warning(min(vExtent.x - reach, side), vExtent.w * vExtent.x - reach);
  }

  vec2 lane() {
    float wide = vExtent.y;
    float depth = wide - length(vec2(max(vAt.x - vExtent.x + wide, 0.0), vAt.y));
    float run = vAt.x + vExtent.x;
    vec2 body = warning(depth, vExtent.w * vExtent.x * 2.0 - run);
    float stripe = fract((run + abs(vAt.y)) / (wide + 0.4) - seconds * 1.5);
    float arrow = ramp(0.0, 0.05, stripe) * ramp(0.38, 0.33, stripe);
    arrow *= within(wide * 0.55 - abs(vAt.y)) * within(depth - 0.15);
    return max(body, vec2(arrow * 0.8)) * vec2(ramp(0.0, 0.6, run), 1.0);
  }

  vec2 ring(float reach) {
    float depth = vExtent.x - reach;
    float line = 1.0 - within(depth - vExtent.z);
    float haze = vExtent.w * pow(reach / vExtent.x, 3.0);
    return vec2(within(depth) * max(line, haze), line * 0.6);
  }

  // The blade's tip has swept a share of the arc, and a crescent trails it. A negative arc runs the other way.
  vec2 slash(float reach, float angle) {
    float swept = 0.5 + angle / (2.0 * vExtent.z);
    float fresh = 1.0 - (vExtent.w - swept);
    if (swept < 0.0 || swept > 1.0 || fresh > 1.0 || fresh < 0.0) return vec2(0);
    float tips = min(1.0, swept * 4.0) * sqrt(min(1.0, min(1.0 - fresh, 1.0 - swept) * 9.0));
    float deep = (vExtent.x - reach) / (vExtent.x * 0.8 * fresh * tips + 0.001);
    float body = within(vExtent.x - reach) * ramp(1.0, 0.55, deep) * min(1.0, fresh * 2.5);
    return vec2(body, ramp(0.5, 0.15, deep) * within(vExtent.x - reach - 0.09));
  }

  vec2 streak() {
    float run = vAt.x / vExtent.x * 0.5 + 0.5;
    float across = abs(vAt.y) / (vExtent.y * mix(1.0, run, vExtent.z) + 0.001);
    float ends = mix(1.0, sqrt(run), vExtent.z) * ramp(1.0, 1.0 - 0.2 * vExtent.z - 0.02, run);
    return vec2(ramp(1.0, 0.7, across) * ends, ramp(0.35, 0.1, across));
  }

  vec2 web(float reach, float angle) {
    float fromSpoke = abs(fract(angle * 5.0 / PI) - 0.5) * PI / 5.0;
    float sagged = reach / vExtent.x * (1.06 + fromSpoke * 0.35);
    float fromHoop = abs(fract(sagged * 3.0 + 0.5) - 0.5) * vExtent.x / 3.0;
    float cord = min(fromSpoke * reach, fromHoop + step(1.15, sagged));
    return vec2(within(0.085 - cord) * within(vExtent.x - reach), within(0.045 - cord) * 0.75);
  }

  vec2 swirl(float reach, float angle) {
    float share = reach / vExtent.x;
    float arm = sin(angle * vExtent.z + share * 9.0 - vExtent.w);
    float body = (0.25 + 0.6 * ramp(0.2, 0.5, arm)) * ramp(1.0, 0.85, share) * (0.25 + share * 0.75);
    return vec2(body, ramp(0.8, 0.95, arm) * 0.7);
  }

  vec2 stain(float reach, float angle) {
    float ragged = 0.72 + 0.15 * sin(angle * 5.0 + vExtent.z) + 0.12 * sin(angle * 8.0 - vExtent.z * 3.0);
    return vec2(ramp(ragged, ragged - 0.12, reach / vExtent.x), 0);
  }

  vec2 drawn(int shape) {
    if (shape == ${SHAPES.lane}) return lane();
    if (shape == ${SHAPES.streak}) return streak();
    float reach = length(vAt);
    if (shape == ${SHAPES.pool}) return vec2(ramp(1.0, 0.0, reach / vExtent.x), 0);
    if (shape == ${SHAPES.ring}) return ring(reach);
    float angle = atan(vAt.y, vAt.x + 0.00001);
    if (shape == ${SHAPES.fan}) return fan(reach, angle);
    if (shape == ${SHAPES.slash}) return slash(reach, angle);
    if (shape == ${SHAPES.web}) return web(reach, angle);
    if (shape == ${SHAPES.swirl}) return swirl(reach, angle);
    return stain(reach, angle);
  }

  void main() {
    vec2 mark = drawn(int(vStyle.x + 0.5));
    float opacity = mark.x * vStyle.z;
    gl_FragColor = vec4(mix(vColour, vec3(1.0), mark.y) * opacity, opacity * (1.0 - vStyle.w));
  }
`;
