import { parseAst } from 'vite';
import { expect, test } from 'vitest';
import { leanShader } from '../../src/node/build/lean-shaders.ts';
import { pruneKinds } from '../../src/node/build/prune-kinds.ts';

test('a shader loses its comments and spacing, and keeps its signs and its scripts', () => {
  const shader = '`\n  float a = b - ${-1 / 2}; // why\n  if (a > 0.0) return a;\n  else\n    discard;\n`';
  expect(leanShader(shader)).toBe('`\nfloat a=b - ${-1 / 2};if(a>0.0)return a;else\ndiscard;`');
});

test("only a library's flag that nothing sets is taken for false", () => {
  const library = ['Mesh', 'Line', 'Mine', 'Keyed', 'Array'].map((kind) => `this.is${kind} = true;`).join('');
  const code =
    'this.isMesh = true; f(a.isMesh, a.b.isLine === true, a.isMine, a.isKeyed, Array.isArray(a), node.isConnected);';
  expect(pruneKinds(code, parseAst(code), 'x.isMine = 1; y = { isKeyed: true };', library)).toBe(
    code.replace('a.b.isLine', '(void 0)'),
  );
});
