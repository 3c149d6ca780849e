/** A minifier leaves strings alone, so this takes the comments and the spacing out of those marked as GLSL. */
import type { Plugin } from 'vite';

const SHADER = /\/\* glsl \*\/ `[^`]*`/g;
const SCRIPT = /(\$\{[^}]*\})/;

function squeeze(glsl: string): string {
  return glsl
    .replace(/\n\s*/g, '\n')
    .replace(/ *([=*/,;(){}<>?:]) */g, '$1')
    .replace(/([;{},])\n/g, '$1');
}

export function leanShader(template: string): string {
  const parts = template.replace(/\/\/.*/g, '').split(SCRIPT);
  return parts.map((part) => (SCRIPT.test(part) ? part : squeeze(part))).join('');
}

export function leanShaders(): Plugin {
  return {
    name: 'holdout:lean-shaders',
    apply: 'build',
    enforce: 'pre',
    transform: {
      filter: { id: { exclude: /node_modules/ }, code: '/* glsl */' },
      handler: (code) => code.replace(SHADER, (shader) => leanShader(shader.slice(shader.indexOf('`')))),
    },
  };
}
