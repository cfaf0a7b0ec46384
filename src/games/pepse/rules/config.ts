import * as z from 'zod/mini';
import { validate, wholeNumber } from '../../../core/validate.ts';

export const MODES = ['roam', 'harvest', 'expedition'] as const;
export type PepseMode = (typeof MODES)[number];
export type WalkMode = Exclude<PepseMode, 'expedition'>;

/** All are whole percentages of the usual world, but for the share of cells with a leaf and the day's seconds. */
export const PARAMETERS = {
  hillHeight: { least: 0, usual: 100, most: 200 },
  treeDensity: { least: 0, usual: 100, most: 200 },
  treeHeight: { least: 60, usual: 100, most: 130 },
  crownSize: { least: 60, usual: 100, most: 130 },
  leafSize: { least: 60, usual: 100, most: 150 },
  leafDensity: { least: 30, usual: 80, most: 100 },
  dayLength: { least: 10, usual: 30, most: 600 },
} as const;

export type Parameter = keyof typeof PARAMETERS;
export type WorldParameters = Record<Parameter, number>;

export interface PepseConfig {
  mode: PepseMode;
  /** The column that the avatar starts on. */
  start: number;
  world: WorldParameters;
}

function parameter(name: Parameter): z.ZodMiniDefault<z.ZodMiniNumberFormat> {
  const { least, usual, most } = PARAMETERS[name];
  return z._default(wholeNumber(least, most), usual);
}

const world = z.strictObject({
  hillHeight: parameter('hillHeight'),
  treeDensity: parameter('treeDensity'),
  treeHeight: parameter('treeHeight'),
  crownSize: parameter('crownSize'),
  leafSize: parameter('leafSize'),
  leafDensity: parameter('leafDensity'),
  dayLength: parameter('dayLength'),
});

const fields = z.strictObject({
  mode: z._default(z.enum(MODES), MODES[0]),
  start: z._default(wholeNumber(-0x8000_0000, 0x7fff_ffff), 0),
  world: z.prefault(world, {}),
});

export function parseConfig(raw: unknown): PepseConfig {
  return validate(fields, raw, 'config');
}
