// A run packed into a link. Gaps between inputs repeat where their ticks do not, so they compress far better.
// Presses would double a link's length, and are left out.
import * as z from 'zod/mini';
import { validate } from '../core/validate.ts';
import { packLink, unpackLink } from './link.ts';
import type { Replay } from './replay.ts';

export function packRun({ format: _, claim: __, presses: ___, inputs, ...header }: Replay): string {
  const gaps = inputs.map(([tick], index) => tick - (inputs[index - 1]?.[0] ?? 0));
  return packLink({ ...header, gaps, inputs: inputs.map(([, input]) => input) });
}

const packed = z.looseObject({ gaps: z.custom<unknown[]>(Array.isArray), inputs: z.custom<unknown[]>(Array.isArray) });

/** The replay in a link, still to be checked as any file is. */
export function unpackRun(code: string): unknown {
  const { gaps, inputs, ...header } = validate(packed, unpackLink(code), 'link', 'damaged');
  let tick = 0;
  const timed = inputs.map((input, index) => {
    tick += typeof gaps[index] === 'number' ? gaps[index] : Number.NaN;
    return [tick, input];
  });
  return { ...header, format: 'recade-replay', inputs: timed };
}
