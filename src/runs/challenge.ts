// A run packed into a link. Gaps between inputs repeat where their ticks do not, so they compress far better.
import * as z from 'zod/mini';
import { validate } from '../core/validate.ts';
import { packLink, unpackLink } from './link.ts';
import { loadRecorder } from './load.ts';
import type { Replay } from './replay.ts';
import type { Recorder } from './run.ts';

export function packRun({ format: _, claim: __, inputs, ...header }: Replay): string {
  const gaps = inputs.map(([tick], index) => tick - (inputs[index - 1]?.[0] ?? 0));
  return packLink({ ...header, gaps, inputs: inputs.map(([, input]) => input) });
}

const packed = z.looseObject({ gaps: z.custom<unknown[]>(Array.isArray), inputs: z.custom<unknown[]>(Array.isArray) });

export function unpackRun(code: string): Recorder {
  const { gaps, inputs, ...header } = validate(packed, unpackLink(code), 'link', 'damaged');
  let tick = 0;
  const timed = inputs.map((input, index) => {
    tick += typeof gaps[index] === 'number' ? gaps[index] : Number.NaN;
    return [tick, input];
  });
  return loadRecorder({ ...header, format: 'recade-replay', inputs: timed });
}
