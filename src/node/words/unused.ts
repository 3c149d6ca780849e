/**
 * Finds the messages that no code reads. It asks the type checker, since most are reached by an id:
 * `text().zombies[id]` uses one message for each id of that type, and no other.
 */
import { dirname, join, relative, resolve, sep } from 'node:path';
import ts from 'typescript';
import { SOURCE_LANGUAGE } from '../../locales/languages.ts';
import { GENERATED } from './catalogues.ts';

/** Each message's declaration in a generated module, with its key. A list counts as one. */
function messagesIn(node: ts.Node, path: string[] = []): [ts.Node, string][] {
  if (ts.isSourceFile(node)) return node.statements.flatMap((statement) => messagesIn(statement));
  if (ts.isTypeAliasDeclaration(node)) return messagesIn(node.type);
  if (ts.isTypeLiteralNode(node)) return node.members.flatMap((member) => messagesIn(member, path));
  if (!ts.isPropertySignature(node) || !node.type || !ts.isStringLiteral(node.name)) return [];
  const inner = [...path, node.name.text];
  return ts.isTypeLiteralNode(node.type) ? messagesIn(node.type, inner) : [[node, inner.join('.')]];
}

/** The declarations of all the properties that these files read, or hand to something whose type asks for them. */
function propertiesUsed(
  checker: ts.TypeChecker,
  files: readonly ts.SourceFile[],
  areas: ReadonlySet<ts.SourceFile>,
): Set<ts.Node> {
  const used = new Set<ts.Node>();
  const alternatives = (type: ts.Type): readonly ts.Type[] => {
    const known = checker.getBaseConstraintOfType(type) ?? type;
    return known.isUnion() ? known.types : [known];
  };
  const use = (property?: ts.Symbol): void => property?.declarations?.forEach((node) => used.add(node));

  /** With no names, any property may be read. */
  function read(owner: ts.Node, names?: string[]): void {
    for (const type of alternatives(checker.getTypeAtLocation(owner)))
      (names?.map((name) => type.getProperty(name)) ?? type.getProperties()).forEach(use);
  }

  function namesIn(index: ts.Node): string[] | undefined {
    const types = alternatives(checker.getTypeAtLocation(index));
    const names = types.flatMap((type) => (type.isLiteral() ? String(type.value) : []));
    return names.length === types.length ? names : undefined;
  }

  /** Whether it is a group of messages, has one spread into it, or is a function that returns one. */
  function holdsWords(type: ts.Type): boolean {
    const returned = type.getCallSignatures()[0]?.getReturnType();
    return alternatives(returned ?? type).some((each) =>
      each
        .getProperties()
        .some(({ declarations }) => declarations?.some((node) => areas.has(node.getSourceFile()))),
    );
  }

  function handOver(given: ts.Type, wanted: ts.Type): void {
    for (const source of alternatives(given).filter(holdsWords)) {
      // Where the type stays the same, the reads on the other side count.
      for (const target of alternatives(wanted).filter((type) => type !== source)) {
        const [[gives], [wants]] = [source.getCallSignatures(), target.getCallSignatures()];
        if (gives && wants) handOver(gives.getReturnType(), wants.getReturnType());
        for (const property of source.getProperties()) {
          const asked = target.getProperty(property.name);
          const type = asked ? checker.getTypeOfSymbol(asked) : target.getStringIndexType();
          if (!type) continue;
          use(property);
          handOver(checker.getTypeOfSymbol(property), type);
        }
      }
    }
  }

  function visit(node: ts.Node): void {
    if (ts.isImportDeclaration(node) || ts.isTypeNode(node)) return;
    if (ts.isPropertyAccessExpression(node)) read(node.expression, [node.name.text]);
    if (ts.isElementAccessExpression(node)) read(node.expression, namesIn(node.argumentExpression));
    if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent)) {
      const name = node.propertyName ?? node.name;
      read(node.parent, ts.isIdentifier(name) || ts.isStringLiteral(name) ? [name.text] : undefined);
    }
    if (ts.isExpression(node)) {
      const wanted = checker.getContextualType(node);
      if (wanted) handOver(checker.getTypeAtLocation(node), wanted);
    }
    ts.forEachChild(node, visit);
  }

  files.forEach(visit);
  return used;
}

export function unusedMessages(tsconfig: string, locales: string): string[] {
  const { config } = ts.readConfigFile(tsconfig, ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, dirname(tsconfig));
  const folder = join(locales, GENERATED);
  const isGenerated = (file: string): boolean => resolve(file).startsWith(folder + sep);
  const importsWords = (file: string): boolean => ts.sys.readFile(file)?.includes(`/${GENERATED}/`) ?? false;
  const [areas, readers] = [fileNames.filter(isGenerated), fileNames.filter(importsWords)];
  const declarations = fileNames.filter((file) => file.endsWith('.d.ts'));
  const program = ts.createProgram([...areas, ...readers, ...declarations], options);
  const parsed = (files: string[]): ts.SourceFile[] =>
    files.flatMap((file) => program.getSourceFile(file) ?? []);
  const used = propertiesUsed(program.getTypeChecker(), parsed(readers), new Set(parsed(areas)));
  return parsed(areas).flatMap((area) => {
    const file = relative(folder, area.fileName).replaceAll(sep, '/').replace(/\.ts$/, '.json');
    return messagesIn(area)
      .filter(([declaration]) => !used.has(declaration))
      .map(([, key]) => `${SOURCE_LANGUAGE}/${file}: "${key}"`);
  });
}
