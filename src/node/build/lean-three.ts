/**
 * The 3D kit draws with its own shaders alone, but three.js's renderer imports every feature that it has.
 * A build swaps the unused ones for inert parts. They follow three's internals, so its version is pinned,
 * and the browser tests, which run on a build, draw both 3D games.
 */
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { pruneKinds } from './prune-kinds.ts';
import { pruneMethods } from './prune-methods.ts';

const leftOut = (name: string): string =>
  `export function ${name}() { throw new Error('${name} is left out of this build of three.js'); }`;

const inert = (name: string, members: string): string =>
  `export function ${name}() { return { ${members} }; }`;

/** By the module's path under three/src. */
const STAND_INS: Record<string, string> = {
  'extras/BackgroundBlurGenerator.js': leftOut('BackgroundBlurGenerator'),
  'renderers/shaders/DFGLUTData.js': leftOut('getDFGLUT'),
  'renderers/shaders/ShaderLib.js': 'export const ShaderLib = {};',
  'renderers/shaders/ShaderChunk.js': `
    import colorspace_pars_fragment from './ShaderChunk/colorspace_pars_fragment.glsl.js';
    export const ShaderChunk = { colorspace_pars_fragment };`,
  'renderers/webgl/WebGLOutput.js': leftOut('WebGLOutput'),
  'renderers/webgl/WebGLEnvironments.js': inert('WebGLEnvironments', 'get: () => null, dispose() {}'),
  'renderers/webgl/WebGLMorphtargets.js': inert('WebGLMorphtargets', ''),
  'renderers/webgl/WebGLShadowMap.js': inert('WebGLShadowMap', 'enabled: false, render() {}'),
  'renderers/webgl/WebGLUniformsGroups.js': inert('WebGLUniformsGroups', 'dispose() {}'),
  'renderers/webgl/WebGLMaterials.js': inert(
    'WebGLMaterials',
    'refreshMaterialUniforms(_, material) { material.uniformsNeedUpdate = false; }',
  ),
  'renderers/webgl/WebGLLights.js': inert(
    'WebGLLights',
    `setup() {}, setupView() {},
    state: new Proxy({ version: 0 }, { get: (state, key) => (state[key] ??= key.startsWith('num') ? 0 : []) })`,
  ),
  'renderers/webxr/WebXRManager.js': inert(
    'WebXRManager',
    `enabled: false, isPresenting: false,
    getEnvironmentBlendMode() {}, addEventListener() {}, removeEventListener() {}, dispose() {}`,
  ),
};

/** What goes from a module that stays: the switches of three's own shaders, and compressed textures. */
const CUTS: Record<string, RegExp> = {
  'renderers/webgl/WebGLProgram.js': /^.*\? '#define .*: '',$/gm,
  'renderers/webgl/WebGLUtils.js': /\/\/ S3TC[^]*(?=if \( p === UnsignedInt248Type)/,
};

const pathInThree = (id: string): string => id.split('/three/src/')[1] ?? '';

export function leanThree(): Plugin {
  const entry = createRequire(import.meta.url).resolve('three/src/Three.js');
  return {
    name: 'holdout:lean-three',
    apply: 'build',
    enforce: 'pre',
    resolveId: (id) => (id === 'three' ? entry : null),
    load: (id) => STAND_INS[pathInThree(id)] ?? null,
    transform: {
      filter: { id: /\/three\/src\// },
      handler(code, id) {
        const cut = CUTS[pathInThree(id)];
        return cut ? code.replace(cut, '') : null;
      },
    },
    renderChunk(code, { name }, _, { chunks }) {
      if (name !== 'three') return null;
      const users = Object.values(chunks).filter(({ imports }) =>
        imports.some((file) => file.includes('/three-')),
      );
      const callers = users
        .flatMap(({ modules }) => Object.values(modules).map((module) => module.code))
        .join('\n');
      const library = readFileSync(join(entry, '../../build/three.core.js'), 'utf8');
      const lean = pruneKinds(code, this.parse(code), callers, library);
      return pruneMethods(lean, this.parse(lean), callers);
    },
  };
}
