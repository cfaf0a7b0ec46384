import * as z from 'zod/mini';
import { msg } from '../../core/message.ts';
import { Random } from '../../core/random.ts';
import { validate } from '../../core/validate.ts';

const MODES = ['to-20', 'high'];
const GOAL = 20;

function status({ mode, sum, rolls }) {
  if (sum < GOAL) return { outcome: 'playing', score: sum, value: null, ticks: 0, message: null };
  return { outcome: 'won', score: sum, value: mode === 'high' ? sum : rolls, ticks: 0, message: msg('Twenty!') };
}

const game = {
  id: 'toy',
  modes: MODES,
  parseConfig: (raw) => validate(z.strictObject({ mode: z._default(z.enum(MODES), MODES[0]) }), raw, 'config'),
  start: ({ mode }, seed, rules) => ({ mode, rules, random: Random.fromSeed(seed), sum: 0, rolls: 0 }),
  apply(state, input) {
    if (input !== 'roll') return 'malformed';
    state.sum += state.random.between(1, 6);
    state.rolls++;
    return undefined;
  },
  clone: (state) => ({ ...state, random: state.random.clone() }),
  status,
  observe: ({ mode, rules, sum }) => ({ game: 'toy', rules, mode, ticks: 0, sum }),
  moves: () => ['roll'],
};

export const logic = { game, coach: { advise: () => ({ inputs: ['roll'], wait: 0, message: msg('Roll.') }) } };
