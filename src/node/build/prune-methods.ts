/**
 * A bundler drops unused functions, but never a class's unused methods, and those are a fifth of three.js.
 * This drops every method whose name no live code writes after a dot.
 */
import { isObject } from '../../sim/schemas.ts';

interface Method {
  name: string;
  start: number;
  end: number;
}

function nameOf(key: unknown): string | null {
  return isObject(key) && typeof key.name === 'string' ? key.name : null;
}

/** The name of a class's method, or of one that a constructor sets as `this.name = function`. */
function methodName(node: Record<string, unknown>): string | null {
  if (node.type === 'MethodDefinition')
    return node.kind === 'method' && !node.computed ? nameOf(node.key) : null;
  if (node.type !== 'ExpressionStatement' || !isObject(node.expression)) return null;
  const { left, right } = node.expression;
  const isOwn =
    isObject(left) && !left.computed && isObject(left.object) && left.object.type === 'ThisExpression';
  return isOwn && isObject(right) && right.type === 'FunctionExpression' ? nameOf(left.property) : null;
}

/** In the order of the source, and none inside another. */
function methodsIn(node: unknown): Method[] {
  if (Array.isArray(node)) return node.flatMap(methodsIn);
  if (!isObject(node)) return [];
  const name = methodName(node);
  return name
    ? [{ name, start: Number(node.start), end: Number(node.end) }]
    : Object.values(node).flatMap(methodsIn);
}

function without(code: string, methods: readonly Method[]): string {
  const kept = methods.map(({ start }, index) => code.slice(methods[index - 1]?.end ?? 0, start));
  return kept.join('') + code.slice(methods.at(-1)?.end ?? 0);
}

function membersNamedIn(code: string): string[] {
  return code.replace(/\/\*\*[^]*?\*\//g, '').match(/(?<=\.)[\w$]+/g) ?? [];
}

/** `tree` is the code's syntax tree, and `callers` is all other code that may use it. */
export function pruneMethods(code: string, tree: unknown, callers: string): string {
  const methods = methodsIn(tree).sort((a, b) => a.start - b.start);
  const live = new Set(membersNamedIn(without(code, methods) + callers));
  for (const name of live) {
    for (const { start, end } of methods.filter((method) => method.name === name)) {
      for (const used of membersNamedIn(code.slice(start, end))) live.add(used);
    }
  }
  return without(
    code,
    methods.filter(({ name }) => !live.has(name)),
  );
}
