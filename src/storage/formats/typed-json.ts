/** JSON as people type it: comments and trailing commas are fine. */
import {
  getNodePath,
  getNodeValue,
  parseTree,
  printParseErrorCode,
  visit,
  type Node,
  type ParseError,
} from 'jsonc-parser';
import type { JsonObject } from '../../sim/game.ts';
import { quote, Refusal } from '../../sim/refusal.ts';
import { DEEPEST_NESTING } from './text.ts';

const LENIENT = { allowTrailingComma: true };

/** The parser recurses, so this stops it at the first fault or the first level too many. */
function checkSyntax(text: string, what: string): void {
  let depth = 0;
  const open = (): void => {
    if (++depth > DEEPEST_NESTING) throw new Refusal(`${what} is nested more than ${DEEPEST_NESTING} deep`);
  };
  const close = (): void => void depth--;
  const onError = (code: ParseError['error'], offset: number, length: number, line: number): void => {
    const fault = printParseErrorCode(code).replace(/\B[A-Z](?=[a-z])/g, ' $&');
    const near = length > 0 ? `, at ${quote(text.slice(offset, offset + length))}` : '';
    throw new Refusal(`${what} is not valid JSON: ${fault.toLowerCase()} on line ${line + 1}${near}`);
  };
  visit(
    text,
    { onObjectBegin: open, onArrayBegin: open, onObjectEnd: close, onArrayEnd: close, onError },
    LENIENT,
  );
}

/** Refuses what JSON would let pass in silence: a key given twice, and a number too large to hold. */
function checkNode(node: Node, what: string): void {
  const refuse = (fault: string, ...more: string[]): never => {
    const path = [...getNodePath(node), ...more].map((part) => quote(String(part))).join('.');
    throw new Refusal(`${what}: ${path} ${fault}`);
  };
  if (node.type === 'number' && !Number.isFinite(node.value)) refuse('should be a finite number');
  const keys = new Set<string>();
  for (const child of node.children ?? []) {
    const key = child.type === 'property' ? String(child.children?.[0]?.value) : null;
    if (key !== null && keys.has(key)) refuse('is given twice', key);
    if (key !== null) keys.add(key);
    checkNode(child, what);
  }
}

/** `what` names the text in a refusal. */
export function readTypedObject(typed: string, what: string): JsonObject {
  // Text copied from a web page is indented with no-break spaces, and text from a chat has a code fence.
  const text = typed.replaceAll('\u00a0', ' ').replace(/^```\w*/gm, '');
  checkSyntax(text, what);
  const tree = parseTree(text, [], LENIENT);
  if (tree?.type !== 'object') throw new Refusal(`${what} should be one JSON object, in { }`);
  checkNode(tree, what);
  // The parser's objects have no prototype, and a setup must be plain data.
  return JSON.parse(JSON.stringify(getNodeValue(tree)));
}
