// Random input is refused at its first byte. A good file with a little damage gets deep into a parser.
import fc from 'fast-check';

const HOSTILE_VALUES = [
  null,
  true,
  -1,
  0,
  0.5,
  2 ** 31,
  2 ** 53,
  1e308,
  '',
  '__proto__',
  'constructor',
  '\ud800',
  [],
  [[]],
  {},
];
const HOSTILE_TEXTS = [
  '\n',
  '\r',
  '\t',
  ' ',
  '"',
  "'",
  '\\',
  ',',
  ';',
  '-',
  '.000',
  '[',
  '}',
  '9'.repeat(20),
  '\u0000',
  '\ufeff',
  '李',
];

const value = fc.oneof(
  fc.constantFrom(...HOSTILE_VALUES),
  fc.integer({ min: -3, max: 300 }),
  fc.jsonValue({ maxDepth: 2 }),
);
const anywhere = fc.noBias(fc.nat());

/** Goes down a path, and there puts the value in, or removes the field if there is none. */
function edit(tree, [step, ...rest], replacement) {
  const keys = typeof tree === 'object' && tree !== null ? Object.keys(tree) : [];
  if (step === undefined || keys.length === 0) return replacement;
  const key = keys[step % keys.length];
  return Object.assign(Array.isArray(tree) ? [] : {}, tree, { [key]: edit(tree[key], rest, replacement) });
}

/** JSON texts: one of the samples with a value or two changed, up to some depth. */
export function editedJson(samples, depth = 4) {
  const change = fc.tuple(fc.array(anywhere, { minLength: 1, maxLength: depth }), fc.option(value, { nil: undefined }));
  return fc
    .tuple(fc.constantFrom(...samples), fc.array(change, { minLength: 1, maxLength: 2 }))
    .map(([sample, changes]) =>
      JSON.stringify(changes.reduce((tree, [path, put]) => edit(tree, path, put), JSON.parse(sample))),
    );
}

/** One of the samples with a few stretches cut out, repeated or written over. */
export function editedText(samples) {
  const put = fc.oneof(fc.constantFrom(...HOSTILE_TEXTS), fc.string({ maxLength: 2 }), fc.constant(null));
  const change = fc.tuple(anywhere, fc.constantFrom(0, 0, 1, 1, 2, 17, 1e6), put);
  const apply = (text, [place, length, insert]) => {
    const at = place % (text.length + 1);
    return text.slice(0, at) + (insert ?? text.slice(at, at + length).repeat(2)) + text.slice(at + length);
  };
  return fc
    .tuple(fc.constantFrom(...samples), fc.array(change, { minLength: 1, maxLength: 3 }))
    .map(([sample, changes]) => changes.reduce(apply, sample));
}

/** Files: the texts in each encoding, and now and then mere bytes. */
export function asBytes(...texts) {
  const encoded = fc
    .tuple(fc.oneof(...texts), fc.constantFrom('utf8', 'utf8', 'utf16le', 'latin1'))
    .map(([text, encoding]) => Buffer.from(text, encoding));
  return fc.oneof({ arbitrary: encoded, weight: 19 }, { arbitrary: fc.uint8Array(), weight: 1 });
}
