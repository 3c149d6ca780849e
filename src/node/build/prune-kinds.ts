/**
 * three.js tells its classes apart by flags such as `texture.isCubeTexture`. Once a class is left out of the
 * bundle nothing sets its flag, so each test of it is false, and the minifier can drop the branch behind it.
 */
import { isObject } from '../../sim/schemas.ts';

const FLAG_SET = /\bis[A-Z]\w*(?= = true)/g;
/** `this.isMesh = true`, a key or a method of that name, and a call such as `Array.isArray(`. */
const FLAG_IN_USE = /\bis[A-Z]\w*(?=\s*(?:=(?!=)|\())|(?<![.\w])is[A-Z]\w*/g;

interface Test {
  start: number;
  end: number;
}

function flagTestsIn(node: unknown, flags: ReadonlySet<string>): Test[] {
  if (Array.isArray(node)) return node.flatMap((child) => flagTestsIn(child, flags));
  if (!isObject(node)) return [];
  const flag =
    node.type === 'MemberExpression' && !node.computed && isObject(node.property) && node.property.name;
  return typeof flag === 'string' && flags.has(flag)
    ? [{ start: Number(node.start), end: Number(node.end) }]
    : flagTestsIn(Object.values(node), flags);
}

/**
 * `tree` is the code's syntax tree, and `callers` is all other code that may set a flag. Only a flag that the whole
 * `library` sets can be dead: the browser has names of the same shape, such as `isConnected`.
 */
export function pruneKinds(code: string, tree: unknown, callers: string, library: string): string {
  const inUse = new Set((code + callers).replace(/\/\*\*[^]*?\*\//g, '').match(FLAG_IN_USE));
  const unset = new Set(library.match(FLAG_SET)?.filter((flag) => !inUse.has(flag)));
  const dead = flagTestsIn(tree, unset).sort((a, b) => b.start - a.start);
  return dead.reduce((left, { start, end }) => `${left.slice(0, start)}(void 0)${left.slice(end)}`, code);
}
