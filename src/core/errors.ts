import { inEnglish, type Message, verbatim } from './message.ts';

/** What is wrong with a file that cannot be opened. */
export type FileErrorCode = 'damaged' | 'too-new' | 'too-large' | 'mismatch';

export type ErrorCode = FileErrorCode | 'bad-argument' | 'not-found' | 'unplayable';

/** Every error that Recade throws on purpose. The code is stable; the wording may improve. */
export class RecadeError extends Error {
  override name = 'RecadeError';
  readonly code: ErrorCode;
  /** What `message` says in English, for a page to say in its own language. */
  readonly text: Message;

  constructor(code: ErrorCode, text: Message | string) {
    super(typeof text === 'object' ? inEnglish(text) : text);
    this.code = code;
    this.text = typeof text === 'object' ? text : verbatim(this.message);
  }
}

const LONGEST_QUOTE = 40;

/** Names a value in a message: briefly, and without looking inside it, since it may be huge. */
export function describe(value: unknown): string {
  if (typeof value === 'string') {
    return JSON.stringify(value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value);
  }
  if (value === undefined) return 'nothing';
  if (Array.isArray(value)) return 'a list';
  if (typeof value === 'function') return 'a function';
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : describe(error);
}

/** Why something failed, for a page. */
export function causeOf(error: unknown): Message {
  return error instanceof RecadeError ? error.text : verbatim(messageOf(error));
}

/** What would be a bad argument in a call is damage in a file. An unforeseen error is kept as the cause. */
export function asFileError(error: unknown, text = causeOf(error)): RecadeError {
  if (!(error instanceof RecadeError)) return Object.assign(new RecadeError('damaged', text), { cause: error });
  return error.code === 'bad-argument' ? new RecadeError('damaged', text) : error;
}
