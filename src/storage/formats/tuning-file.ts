/** A tuning file is JSON as people type it: comments and trailing commas are fine. */
import {
  getNodePath,
  getNodeValue,
  parseTree,
  printParseErrorCode,
  type Node,
  type ParseError,
} from 'jsonc-parser';
import type { JsonObject } from '../../sim/game.ts';
import { quote, Refusal } from '../../sim/refusal.ts';
import { readText, refuseDeepNesting } from './text.ts';

export const MOST_TUNING_BYTES = 1e6;

function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split(/\r\n|\r|\n/).length;
}

/** Refuses what JSON would let pass in silence: a key given twice, and a number too large to hold. */
function checkNode(node: Node): void {
  const refuse = (fault: string, ...more: string[]): never => {
    throw new Refusal(
      `tuning: ${[...getNodePath(node), ...more].map((part) => quote(String(part))).join('.')} ${fault}`,
    );
  };
  if (node.type === 'number' && !Number.isFinite(node.value)) refuse('should be a finite number');
  const keys = new Set<string>();
  for (const child of node.children ?? []) {
    const key = child.type === 'property' ? String(child.children?.[0]?.value) : null;
    if (key !== null && keys.has(key)) refuse('is given twice', key);
    if (key !== null) keys.add(key);
    checkNode(child);
  }
}

export function readTuningFile(file: Uint8Array | string): JsonObject {
  const text = readText(file, MOST_TUNING_BYTES).replaceAll('\u00a0', ' ');
  refuseDeepNesting(text);
  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { allowTrailingComma: true });
  const [first] = errors;
  if (first) {
    const fault = printParseErrorCode(first.error)
      .replace(/\B[A-Z]/g, ' $&')
      .toLowerCase();
    throw new Refusal(`the tuning is not valid JSON: ${fault} on line ${lineAt(text, first.offset)}`);
  }
  if (tree?.type !== 'object')
    throw new Refusal('the tuning should be one JSON object, with a key for each table');
  checkNode(tree);
  // The parser's objects have no prototype, and a setup must be plain data.
  return JSON.parse(JSON.stringify(getNodeValue(tree)));
}
