/** What a message asks of the code that fills it. */
import { parse, type Token } from '@messageformat/parser';
import { PARTICLES } from '../../locales/josa.ts';

/** `value` is shown as it is, `number` is counted or formatted, and `choice` picks a branch of a `select`. */
export type Kind = 'value' | 'number' | 'choice';
export type Placeholders = ReadonlyMap<string, Kind>;

function kindOf(token: Exclude<Token, { type: 'content' | 'octothorpe' }>): Kind {
  if (token.type === 'argument') return 'value';
  if (token.type !== 'function') {
    if (!token.cases.some(({ key }) => key === 'other'))
      throw new Error(`{${token.arg}} has no "other" branch`);
    return token.type === 'select' ? 'choice' : 'number';
  }
  if (token.key === 'number') return 'number';
  if (token.key !== 'josa') throw new Error(`"${token.key}" is none of number, plural, select and josa`);
  const written = token.param?.map(({ ctx }) => ctx.text).join('');
  if (!PARTICLES.some((particle) => particle === written?.trim()))
    throw new Error(`josa takes one of ${PARTICLES.join(', ')}`);
  return 'value';
}

/** Throws if the message is malformed. */
export function placeholdersOf(message: string): Placeholders {
  const found = new Map<string, Kind>();
  function visit(token: Token): void {
    if (token.type === 'content' || token.type === 'octothorpe') return;
    const [kind, known = 'value'] = [kindOf(token), found.get(token.arg)];
    found.set(token.arg, known === 'value' ? kind : known);
    if ('cases' in token) token.cases.flatMap(({ tokens }) => tokens).forEach(visit);
  }
  parse(message).forEach(visit);
  return found;
}

/** How a translation's placeholders fail to match those of its source. */
export function placeholderFaults(source: Placeholders, translation: Placeholders): string[] {
  const lost = [...source.keys()].filter((name) => !translation.has(name));
  return [
    ...lost.map((name) => `lacks {${name}}`),
    ...[...translation].flatMap(([name, kind]) => {
      if (!source.has(name)) return `has {${name}}, which the English lacks`;
      if (kind !== 'number' || source.get(name) === 'number') return [];
      return `takes {${name}} for a number, so the English must say {${name}, number}`;
    }),
  ];
}
