import { STATUS_CODES } from 'node:http';
import { type ErrorCode, RecadeError } from '../core/errors.ts';
import { DatabaseUnavailable } from './storage/database.ts';

/** A refusal that the client is told about, as `application/problem+json`. */
export class Problem extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    detail: string,
    readonly retryAfterSeconds?: number,
    private readonly moreFields: object = {},
  ) {
    super(detail);
  }

  toResponse(): Response {
    const { status, code, message: detail, retryAfterSeconds } = this;
    const headers = new Headers({ 'Content-Type': 'application/problem+json', 'Cache-Control': 'no-store' });
    if (retryAfterSeconds !== undefined) headers.set('Retry-After', String(retryAfterSeconds));
    if (status === 401) headers.set('WWW-Authenticate', 'Bearer');
    return new Response(
      JSON.stringify({ type: 'about:blank', title: STATUS_CODES[status], status, code, detail, ...this.moreFields }),
      {
        status,
        headers,
      },
    );
  }
}

const BUSY_SECONDS = 5;

export function busy(detail: string): Problem {
  return new Problem(503, 'busy', detail, BUSY_SECONDS);
}

const STATUSES: Partial<Record<ErrorCode, number>> = { 'not-found': 404, 'too-large': 413 };

/** Undefined for a fault of the server's own. */
export function asProblem(error: unknown): Problem | undefined {
  if (error instanceof Problem) return error;
  if (error instanceof RecadeError) return new Problem(STATUSES[error.code] ?? 400, error.code, error.message);
  if (error instanceof DatabaseUnavailable) return new Problem(503, 'unavailable', 'The database does not answer.', 2);
  return undefined;
}
