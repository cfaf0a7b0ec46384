// Holds all of src/ to the rules for text, so that every word on a page can be found and translated.
import { readFileSync } from 'node:fs';
import ts from 'typescript';
import { describe, expect, test } from 'vitest';
import {
  allMessages,
  catalogueOf,
  descendants,
  isMessageCall,
  LANGUAGES,
  SOURCE,
  sourcePaths,
} from '../scripts/messages.ts';
import { englishFormat, keyOfMessage } from '../src/core/message.ts';

/** They define `msg`, `t` and `rich`, and so pass ids on. */
const DEFINITIONS = ['core/message.ts', 'ui/text.ts'];
const RICH_TAGS = ['b', 'bdi', 'unseen'];
const SPOKEN_ATTRIBUTES = /^(label|aria-label|aria-valuetext|title|placeholder|alt|note|unit)$/;
const WORD = /\p{L}{2}/u;
// Kinds of node in a compiled message.
const [LITERAL, SELECT, POUND, TAG] = [0, 5, 7, 8];

const paths = sourcePaths().filter((path) => !DEFINITIONS.includes(path));

/** What an expression may come to, through its conditions and fallbacks. */
function outcomesOf(node) {
  if (ts.isParenthesizedExpression(node) || ts.isJsxExpression(node))
    return node.expression ? outcomesOf(node.expression) : [];
  if (ts.isConditionalExpression(node)) return [node.whenTrue, node.whenFalse].flatMap(outcomesOf);
  if (ts.isBinaryExpression(node) && ['&&', '||', '??', '+'].includes(node.operatorToken.getText()))
    return [node.left, node.right].flatMap(outcomesOf);
  return [node];
}

function writtenText(node) {
  if (ts.isTemplateExpression(node))
    return [node.head, ...node.templateSpans.map(({ literal }) => literal)].map(({ text }) => text).join(' ');
  return ts.isStringLiteralLike(node) || ts.isJsxText(node) ? node.text : undefined;
}

function namesIn(elements) {
  return elements.flatMap(({ type, value, options = {}, children = [] }) => {
    if (type === LITERAL || type === POUND) return [];
    const inner = [...children, ...Object.values(options).flatMap((option) => option.value)];
    return [type === TAG ? `<${value}>` : value, ...namesIn(inner)];
  });
}

/** The values and tags that a message needs. Undefined if it does not compile. */
function namesOf(id) {
  try {
    return [...new Set(namesIn(englishFormat(id).getAst()))];
  } catch {
    return undefined;
  }
}

/** The names of the values that a call passes. Undefined if they are not written out in it. */
function valuesGiven(values) {
  if (!values) return [];
  if (!ts.isObjectLiteralExpression(values) || values.properties.some(ts.isSpreadAssignment)) return undefined;
  return values.properties.map(({ name }) => name.text);
}

function faultsOfCall({ expression: { text: callee }, arguments: [id, values] }) {
  if (!ts.isStringLiteralLike(id)) {
    // `t` also takes a message that was made elsewhere.
    const isMessage = callee === 't' && !values && outcomesOf(id).every((node) => writtenText(node) === undefined);
    return isMessage ? [] : ['the id is not written out'];
  }
  const names = namesOf(id.text);
  if (!names) return ['the id does not compile'];
  const tags = callee === 'rich' ? RICH_TAGS.map((tag) => `<${tag}>`) : [];
  const given = valuesGiven(values);
  const isKnown = (name) => (name.startsWith('<') ? tags.includes(name) : (given?.includes(name) ?? true));
  return [
    ...names.filter((name) => !isKnown(name)).map((name) => `${name} is not given`),
    ...(given ?? []).filter((name) => !names.includes(name)).map((name) => `${name} is not used`),
  ];
}

function shownBy(node) {
  if (ts.isJsxElement(node) || ts.isJsxFragment(node)) return node.children;
  return ts.isJsxAttribute(node) && SPOKEN_ATTRIBUTES.test(node.name.getText()) && node.initializer
    ? [node.initializer]
    : [];
}

function inspect(path, text) {
  const file = ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true);
  const nodes = descendants(file);
  const at = (node) => `${path}:${file.getLineAndCharacterOfPosition(node.getStart()).line + 1}`;
  const calls = nodes.filter(isMessageCall);
  const shown = nodes.flatMap((node) => [...shownBy(node)]).flatMap(outcomesOf);
  return {
    calls: calls.length,
    faults: [
      ...calls.flatMap((call) => faultsOfCall(call).map((fault) => `${at(call)}: ${fault}`)),
      ...shown.filter((node) => WORD.test(writtenText(node) ?? '')).map((node) => `${at(node)}: bare text`),
    ],
  };
}

test('every message is written out, compiles and gets its values, and no page has bare text', () => {
  const files = paths.map((path) => inspect(path, readFileSync(SOURCE + path, 'utf8')));
  expect(files.flatMap(({ faults }) => faults)).toEqual([]);
  expect(files.reduce((sum, { calls }) => sum + calls, 0)).toBeGreaterThan(1000);
});

test.each([
  ['msg(id)', 'the id is not written out'],
  ["t('Level ' + level)", 'the id is not written out'],
  ["t(won ? 'Won' : 'Lost')", 'the id is not written out'],
  ["t('{rows, plural, one {# row}}', { rows })", 'the id does not compile'],
  ["t('Play {game}')", 'game is not given'],
  ["t('{won, select, true {Beat {name}} other {Lost}}', { won })", 'name is not given'],
  ["t('Play', { game })", 'game is not used'],
  ["t('<b>Play</b>')", '<b> is not given'],
  ["rich('<i>Play</i>')", '<i> is not given'],
  ['<p>Play</p>', 'bare text'],
  ["<p>{won && 'Won'}</p>", 'bare text'],
  ['<input placeholder="Name" />', 'bare text'],
  ["<Button label={name ?? 'Nobody'} />", 'bare text'],
])('%s is caught', (code, fault) => {
  expect(inspect('page.tsx', code).faults).toEqual([`page.tsx:1: ${fault}`]);
});

describe('translations', () => {
  const ids = allMessages();

  test('no two messages have the same key', () => expect(new Set(ids.map(keyOfMessage)).size).toBe(ids.length));

  /** Every choice of a `select`. Plural forms differ between languages, so they are not compared. */
  const choicesOf = (elements) =>
    elements.flatMap(({ type, value, options = {}, children = [] }) => [
      ...(type === SELECT ? Object.keys(options).map((choice) => `${value} ${choice}`) : []),
      ...choicesOf([...children, ...Object.values(options).flatMap((option) => option.value)]),
    ]);
  const partsOf = (text) =>
    namesOf(text) && [...new Set([...namesOf(text), ...choicesOf(englishFormat(text).getAst())])].sort();

  test.each(LANGUAGES)('%s has every message and no other: see `npm run locales`', (language) => {
    const catalogue = catalogueOf(language);
    expect(ids.filter((id) => !catalogue[id])).toEqual([]);
    expect(Object.keys(catalogue).filter((id) => !ids.includes(id))).toEqual([]);
  });

  test.each(LANGUAGES)(
    'each message in %s compiles, and has the values, tags and choices of its English',
    (language) => {
      const wrong = Object.entries(catalogueOf(language)).filter(
        ([id, text]) => String(partsOf(text)) !== String(partsOf(id)),
      );
      expect(wrong).toEqual([]);
    },
  );
});
