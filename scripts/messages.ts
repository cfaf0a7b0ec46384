// Finds the messages in the source, and their translations.
import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';

export const SOURCE = fileURLToPath(new URL('../src/', import.meta.url));

export const LANGUAGES = readdirSync(`${SOURCE}locales`).map((name) => name.replace('.json', ''));

export function catalogueOf(language: string): Record<string, string> {
  return JSON.parse(readFileSync(`${SOURCE}locales/${language}.json`, 'utf8'));
}

export function sourcePaths(): string[] {
  return readdirSync(SOURCE, { recursive: true, encoding: 'utf8' })
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => /(?<!\.test|\.d)\.tsx?$/.test(path))
    .sort();
}

export function descendants(node: ts.Node): ts.Node[] {
  const found = [node];
  ts.forEachChild(node, (child) => void found.push(...descendants(child)));
  return found;
}

export function isMessageCall(node: ts.Node): node is ts.CallExpression {
  return ts.isCallExpression(node) && ts.isIdentifier(node.expression) && /^(msg|t|rich)$/.test(node.expression.text);
}

const callsByFile = new Map<string, ts.CallExpression[]>();

function callsIn(file: string): ts.CallExpression[] {
  const parse = (): ts.Node => ts.createSourceFile(file, readFileSync(file, 'utf8'), ts.ScriptTarget.Latest, true);
  const calls = callsByFile.get(file) ?? descendants(parse()).filter(isMessageCall);
  callsByFile.set(file, calls);
  return calls;
}

/** The ids in those files, each once and in the order in which they stand. */
export function messagesIn(files: readonly string[], counts: (call: ts.Node) => boolean = () => true): string[] {
  const calls = files.flatMap(callsIn);
  return [
    ...new Set(
      calls.filter(counts).flatMap(({ arguments: [id] }) => (id && ts.isStringLiteralLike(id) ? id.text : [])),
    ),
  ];
}

export function allMessages(): string[] {
  return messagesIn(sourcePaths().map((path) => SOURCE + path));
}
