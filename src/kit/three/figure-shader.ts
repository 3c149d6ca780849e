/** The one material of every solid thing: limbs in the vertex shader; key, fill and rim light in the other. */
import { LIGHTING_GLSL } from './lighting.ts';
import { BONES } from './model.ts';
import { ACTIONS } from './pose.ts';

/** Six joints an action: three wound up, then three struck. */
export const STANCES = new Float32Array(Object.values(ACTIONS).flat(3));

export const FIGURE_INPUTS = /* glsl */ `
  ${LIGHTING_GLSL}
  attribute vec3 paint;
  attribute vec3 finish; // shine, glow, ink
  attribute vec4 joint; // pivot and bone, or a rigged model's two bones and the second's share
  varying vec3 vPaint, vFinish, vNormal, vToEye, vCover;
  varying vec4 vWash;
`;

/** The end of a vertex shader that has worked out `world`, `vNormal` and the metres of `ink`. */
export const FIGURE_PROJECTION = /* glsl */ `
  vToEye = cameraPosition - world;
  vFinish = finish;
  vec4 view = viewMatrix * vec4(world, 1.0);
  vec2 outward = (mat3(viewMatrix) * vNormal).xy;
  view.xy += ink * outward / max(length(outward), 0.35);
  view.xyz += ink * 0.5 * normalize(view.xyz);
  gl_Position = projectionMatrix * view;
`;

export const FIGURE_VERTEX = /* glsl */ `
  ${FIGURE_INPUTS}
  attribute vec4 place; // x, y, z, scale
  attribute vec4 turn; // heading, tilt, roll, stretch
  attribute vec4 motion; // phase, stride, wound share, struck share
  attribute vec4 dress; // action plus lean, tint, wash, wash share
  uniform vec4 stances[${STANCES.length / 4}];

  mat3 pitch(float a) { float c = cos(a), s = sin(a); return mat3(1, 0, 0, 0, c, s, 0, -s, c); }
  mat3 yaw(float a) { float c = cos(a), s = sin(a); return mat3(c, 0, -s, 0, 1, 0, s, 0, c); }
  mat3 roll(float a) { float c = cos(a), s = sin(a); return mat3(c, s, 0, -s, c, 0, 0, 0, 1); }
  mat3 turned(vec3 by) { return yaw(by.y) * pitch(by.x) * roll(by.z); }

  vec4 acted(int part) {
    int first = int(dress.x) * 6 + part;
    return stances[first] * motion.z + stances[first + 3] * motion.w;
  }

  // Pitch, yaw, roll and push of one bone.
  vec4 bent(int bone, float gait) {
    if (bone == ${BONES.head}) return vec4(-0.1, 0, gait * 0.1, 0);
    if (bone == ${BONES.weaponArm}) return acted(0) - vec4(gait * 0.3, 0, 0, 0);
    if (bone == ${BONES.offArm}) return acted(1) + vec4(gait * 0.3, 0, 0, 0);
    if (bone == ${BONES.tail}) return vec4(motion.y * 0.35, gait * 0.25 + sin(motion.x) * 0.05, 0, 0);
    if (bone == ${BONES.legA}) return vec4(gait * 0.9, 0, 0, 0);
    if (bone == ${BONES.legB}) return vec4(-gait * 0.9, 0, 0, 0);
    if (bone == ${BONES.spin}) return vec4(0, motion.x, 0, 0);
    return vec4(0);
  }

  vec3 blown(int bone, vec3 fromPivot) {
    float gust = seconds * 3.0 + place.x + place.z + joint.x;
    if (bone == ${BONES.cloth}) {
      return vec3(0.5, 0, 1) * fromPivot.y * 0.05 * sin(gust + fromPivot.y * 2.0);
    }
    if (bone != ${BONES.flame}) return vec3(0);
    return fromPivot.y * 0.16 * vec3(sin(gust * 3.0 - fromPivot.y * 4.0), sin(gust * 4.3), 0);
  }

  void main() {
    int bone = int(joint.w + 0.5);
    float lean = fract(dress.x);
    float gait = sin(motion.x) * motion.y;
    vec4 bend = bent(bone, gait);
    mat3 limb = turned(bend.xyz);
    vec3 fromPivot = position - joint.xyz;
    vec3 local = joint.xyz + limb * fromPivot + vec3(0, 0, bend.w) + blown(bone, fromPivot);
    vec3 facing = limb * normal;

    if (bone >= ${BONES.body} && bone <= ${BONES.tail}) {
      const vec3 WAIST = vec3(0, 0.4, 0);
      vec4 trunk = acted(2) + vec4(motion.y * 0.1, 0, gait * 0.07, 0);
      mat3 twist = turned(trunk.xyz);
      local = WAIST + twist * (local - WAIST) + vec3(0, sin(motion.x) * 0.014, trunk.w);
      facing = twist * facing;
    }
    if (bone >= ${BONES.body} && bone <= ${BONES.legB}) local.y += abs(cos(motion.x)) * motion.y * 0.1;
    local *= place.w * vec3(inversesqrt(turn.w), turn.w, inversesqrt(turn.w));

    // Figures tip away from the camera, so that a steep view shows faces and not only hats.
    mat3 toWorld = pitch(-lean) * turned(vec3(turn.y, ${Math.PI / 2} - turn.x, turn.z));
    vec3 world = place.xyz + toWorld * local;
    vNormal = toWorld * facing;
    vPaint = min(paint.r, min(paint.g, paint.b)) > 0.999 ? unpacked(dress.y) : paint;
    vWash = vec4(unpacked(dress.z), dress.w);
    vCover = coverAt(lean > 0.0 ? place.xz : world.xz);
    float ink = finish.z * inkMetres * sqrt(place.w);
    ${FIGURE_PROJECTION}
  }
`;

export const FIGURE_FRAGMENT = /* glsl */ `
  uniform vec3 sun, keyLight, fillLight, rimLight, lampLight, fogColour;
  varying vec3 vPaint, vFinish, vNormal, vToEye, vCover;
  varying vec4 vWash;

  void main() {
    vec3 normal = normalize(vNormal);
    vec3 eye = normalize(vToEye);
    float sunward = dot(normal, sun);
    float unshaded = 1.0 - vCover.r * 0.35;
    vec3 warm = keyLight * (0.8 + 0.14 * sunward + 0.08 * smoothstep(0.62, 0.7, sunward));
    vec3 light = mix(fillLight * (1.0 + 0.14 * normal.y), warm, smoothstep(0.14, 0.3, sunward) * unshaded);
    vec3 colour = vPaint * (light + lampLight * min(vCover.b, 0.6) * 0.45);

    float edge = smoothstep(0.42, 0.56, 1.0 - dot(normal, eye));
    float backlit = smoothstep(0.15, 0.5, dot(normal, vec3(0.8, 0.35, -0.45)));
    colour += rimLight * (0.3 + vPaint) * edge * backlit * 0.75;
    float glint = smoothstep(0.94, 0.96, dot(normal, normalize(sun + eye)));
    colour += keyLight * vFinish.x * unshaded * glint * 0.34;

    colour = mix(colour, vPaint * 1.05, vFinish.y);
    colour = mix(colour, vWash.rgb, vWash.a);
    colour = mix(colour, vPaint * 0.14 + vec3(0.11, 0.06, 0.12), vFinish.z);
    gl_FragColor = vec4(mix(colour, fogColour, vCover.g), 1.0);
  }
`;
