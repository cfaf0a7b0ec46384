// All that touches a submitted run happens here, off the server's main thread: parsing it too.
import { createHash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import * as z from 'zod/mini';
import { type ErrorCode, RecadeError } from '../core/errors.ts';
import { validate } from '../core/validate.ts';
import { parseJsonObject } from '../formats/json-file.ts';
import { openReplay } from '../formats/replay.ts';
import { logicOf } from '../library/any-game.ts';
import { rankedValue, replayUnderTicket, type Terms } from '../ranking/ranked-run.ts';

export interface Accepted {
  value: number;
  /** Equal for the same run, however its file was laid out. */
  hash: string;
  packed: string;
}

/** An error's class does not survive the way between threads, so refusals travel as values. */
export type Answer<Value> = { value: Value } | { refusal: { code: ErrorCode; message: string } };

const submission = z.object({
  ticket: z.string().check(z.maxLength(100)),
  replay: z.union([z.string(), z.looseObject({})], 'must be an object'),
});

function open(body: Uint8Array): z.output<typeof submission> {
  return validate(submission, parseJsonObject(body, 'request'), 'request');
}

function answer<Value>(work: () => Value): Answer<Value> {
  try {
    return { value: work() };
  } catch (error) {
    if (!(error instanceof RecadeError)) throw error;
    return { refusal: { code: error.code, message: error.message } };
  }
}

export function readTicket(body: Uint8Array): Answer<string> {
  return answer(() => open(body).ticket);
}

export function judge({ body, terms }: { body: Uint8Array; terms: Terms }): Answer<Accepted> {
  return answer(() => {
    const replay = openReplay(open(body).replay);
    const run = replayUnderTicket(logicOf(replay.game).game, replay, terms);
    const value = rankedValue(run);
    // What is stored is the server's own record of the run, without whatever else the file carried.
    const text = JSON.stringify(run.replay());
    return { value, hash: createHash('sha256').update(text).digest('hex'), packed: gzipSync(text).toString('base64') };
  });
}
