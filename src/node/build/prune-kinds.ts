/**
 * three.js tells its classes apart by flags such as `texture.isCubeTexture`. Once a class is left out of the
 * bundle nothing sets its flag, so each test of it is false, and the minifier can drop the branch behind it.
 */
import { isObject } from '../../sim/schemas.ts';

const FLAG = /^is[A-Z]/;
/** `this.isMesh = true`, a key or a method of that name, and a call such as `Array.isArray(`. */
const FLAG_IN_USE = /\bis[A-Z]\w*(?=\s*(?:=(?!=)|\())|(?<![.\w])is[A-Z]\w*/g;

interface Test {
  flag: string;
  start: number;
  end: number;
}

function flagTestsIn(node: unknown): Test[] {
  if (Array.isArray(node)) return node.flatMap(flagTestsIn);
  if (!isObject(node)) return [];
  const flag =
    node.type === 'MemberExpression' && !node.computed && isObject(node.property) && node.property.name;
  return typeof flag === 'string' && FLAG.test(flag)
    ? [{ flag, start: Number(node.start), end: Number(node.end) }]
    : Object.values(node).flatMap(flagTestsIn);
}

/** `tree` is the code's syntax tree, and `callers` is all other code that may set a flag. */
export function pruneKinds(code: string, tree: unknown, callers: string): string {
  const inUse = new Set((code + callers).replace(/\/\*\*[^]*?\*\//g, '').match(FLAG_IN_USE));
  const dead = flagTestsIn(tree)
    .filter(({ flag }) => !inUse.has(flag))
    .sort((a, b) => b.start - a.start);
  return dead.reduce((left, { start, end }) => `${left.slice(0, start)}(void 0)${left.slice(end)}`, code);
}
