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
import type { Coded, Subject, ValueFaults } from '../../sim/reasons.ts';
import { quote, Refusal } from '../../sim/refusal.ts';
import { DEEPEST_NESTING } from './text.ts';

const LENIENT = { allowTrailingComma: true };

/** The parser recurses, so this stops it at the first fault or the first level too many. */
function checkSyntax(text: string, subject: Subject): void {
  let depth = 0;
  const open = (): void => {
    if (++depth > DEEPEST_NESTING) throw new Refusal({ code: 'tooDeep', subject, levels: DEEPEST_NESTING });
  };
  const close = (): void => void depth--;
  const onError = (code: ParseError['error'], offset: number, length: number, line: number): void => {
    const fault = printParseErrorCode(code);
    const near = quote(text.slice(offset, offset + length));
    throw new Refusal({ code: 'badJson', subject, fault, line: line + 1, atEnd: length === 0, near });
  };
  visit(
    text,
    { onObjectBegin: open, onArrayBegin: open, onObjectEnd: close, onArrayEnd: close, onError },
    LENIENT,
  );
}

/** Refuses what JSON would let pass in silence: a key given twice, and a number too large to hold. */
function checkNode(node: Node, subject: Subject): void {
  const refuse = (fault: Coded<ValueFaults>, ...more: string[]): never => {
    const path = [...getNodePath(node), ...more].map((part) => quote(String(part))).join('.');
    throw new Refusal({ ...fault, subject, path });
  };
  if (node.type === 'number' && !Number.isFinite(node.value))
    refuse({ code: 'wrongType', expected: 'finite', found: String(node.value) });
  const keys = new Set<string>();
  for (const child of node.children ?? []) {
    const key = child.type === 'property' ? String(child.children?.[0]?.value) : null;
    if (key !== null && keys.has(key)) refuse({ code: 'givenTwice' }, key);
    if (key !== null) keys.add(key);
    checkNode(child, subject);
  }
}

/** `subject` names the text in a refusal. */
export function readTypedObject(typed: string, subject: Subject): JsonObject {
  // Text copied from a web page is indented with no-break spaces, and text from a chat has a code fence.
  const text = typed.replaceAll('\u00a0', ' ').replace(/^```\w*/gm, '');
  checkSyntax(text, subject);
  const tree = parseTree(text, [], LENIENT);
  if (tree?.type !== 'object') throw new Refusal({ code: 'notOneObject', subject });
  checkNode(tree, subject);
  // The parser's objects have no prototype, and a setup must be plain data.
  return JSON.parse(JSON.stringify(getNodeValue(tree)));
}
