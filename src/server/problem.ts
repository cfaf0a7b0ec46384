import { STATUS_CODES } from 'node:http';
import { type ErrorCode, RecadeError } from '../core/errors.ts';
import { inEnglish, type Message, msg } from '../core/message.ts';
import { DatabaseUnavailable } from './storage/database.ts';

/** A refusal that the client is told about, as `application/problem+json`. */
export class Problem extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    /** What a page shows, in its own language. */
    private readonly text: Message,
    readonly retryAfterSeconds?: number,
    private readonly moreFields: object = {},
  ) {
    super(inEnglish(text));
  }

  toResponse(): Response {
    const { status, code, message: detail, text: message, retryAfterSeconds } = this;
    const headers = new Headers({ 'Content-Type': 'application/problem+json', 'Cache-Control': 'no-store' });
    if (retryAfterSeconds !== undefined) headers.set('Retry-After', String(retryAfterSeconds));
    if (status === 401) headers.set('WWW-Authenticate', 'Bearer');
    return new Response(
      JSON.stringify({
        type: 'about:blank',
        title: STATUS_CODES[status],
        status,
        code,
        detail,
        message,
        ...this.moreFields,
      }),
      {
        status,
        headers,
      },
    );
  }
}

const BUSY_SECONDS = 5;

export function busy(text: Message): Problem {
  return new Problem(503, 'busy', text, BUSY_SECONDS);
}

const STATUSES: Partial<Record<ErrorCode, number>> = { 'not-found': 404, 'too-large': 413 };

/** Undefined for a fault of the server's own. */
export function asProblem(error: unknown): Problem | undefined {
  if (error instanceof Problem) return error;
  if (error instanceof RecadeError) return new Problem(STATUSES[error.code] ?? 400, error.code, error.text);
  if (error instanceof DatabaseUnavailable)
    return new Problem(503, 'unavailable', msg('The database does not answer.'), 2);
  return undefined;
}
