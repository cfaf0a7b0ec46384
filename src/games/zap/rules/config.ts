import * as z from 'zod/mini';
import { RecadeError } from '../../../core/errors.ts';
import { validate } from '../../../core/validate.ts';

export const MODES = ['baby-q', 'baby-zap', 'gauntlet', 'voyage'] as const;
export type ClassicMode = Exclude<(typeof MODES)[number], 'voyage'>;

/** Whether a jump's price is subtracted, or only has to be there. */
export type Fuel = 'threshold' | 'spend';

export interface ClassicConfig {
  mode: ClassicMode;
  fuel: Fuel;
}

export interface VoyageConfig {
  mode: 'voyage';
  fuel: Fuel;
}

export type ZapConfig = ClassicConfig | VoyageConfig;

export interface Size {
  height: number;
  width: number;
}

/** The numbers of a classic mode. Energies are in hundredths. */
export interface Galaxy extends Size {
  openingEnergy: number;
  /** The most energy that a ship can hold, if there is a most. */
  cap: number | null;
  restPercent: number;
  hitPercent: number;
  /** The price of a jump of one cell. */
  jumpRate: number;
  /** Whether a mine that falls on a K-mine makes an L-mine. */
  stacking: boolean;
  limit: number;
  /** The first is the default. */
  fuels: readonly Fuel[];
}

const BABY_ZAP: Galaxy = {
  height: 11,
  width: 15,
  openingEnergy: 115_00,
  cap: null,
  restPercent: 9,
  hitPercent: 35,
  jumpRate: 105_00,
  stacking: true,
  limit: 100,
  fuels: ['threshold', 'spend'],
};

export const GALAXIES: Record<ClassicMode, Galaxy> = {
  'baby-q': {
    height: 9,
    width: 9,
    openingEnergy: 100_00,
    cap: null,
    restPercent: 10,
    hitPercent: 30,
    jumpRate: 100_00,
    stacking: false,
    limit: 100,
    fuels: ['spend'],
  },
  'baby-zap': BABY_ZAP,
  gauntlet: { ...BABY_ZAP, cap: 300_00, limit: 26, fuels: ['threshold'] },
};

const fields = z.strictObject({
  mode: z._default(z.enum(MODES), MODES[0]),
  fuel: z.optional(z.enum(['threshold', 'spend'])),
});

export function parseConfig(raw: unknown): ZapConfig {
  const { mode, fuel: chosen } = validate(fields, raw, 'config');
  const fuels: readonly Fuel[] = mode === 'voyage' ? ['spend'] : GALAXIES[mode].fuels;
  const fuel = chosen ?? fuels[0];
  if (!fuels.includes(fuel)) throw new RecadeError('bad-argument', `config.fuel is always "${fuels[0]}" in ${mode}.`);
  return { mode, fuel };
}
