import type { Advice } from '../../core/coach.ts';
import type { BaseView } from '../../core/game.ts';
import { TOP_LEVEL } from '../../core/versus.ts';
import type { BotTurn, TakeTurn } from './bot.ts';

type Move = Pick<Advice, 'inputs' | 'wait'>;
export type BotAdviser = (view: BaseView, level: number) => Promise<Move>;

/** In a game whose coach has no levels, each level below the top adds these: ticks of thought, and chances of a slip. */
const THOUGHT_TICKS = { top: 20, perLevel: 10 };
const SLIP_CHANCE_PER_LEVEL = 0.025;
const DAWDLE: Move = { inputs: [], wait: 90 };

function weakened(advice: Move, level: number, { run, view, random }: BotTurn): Move {
  if (run.game.versus) return advice;
  const below = TOP_LEVEL - level;
  const slips = random.fraction() < below * SLIP_CHANCE_PER_LEVEL;
  if (run.game.tick) return slips ? DAWDLE : advice;
  const wait = THOUGHT_TICKS.top + below * THOUGHT_TICKS.perLevel;
  return { inputs: slips ? [random.pick(run.game.moves(view))] : advice.inputs, wait };
}

/** The coach as a room's bot, in any game. */
export function coachAt(level: number, advise: BotAdviser): TakeTurn {
  return async (turn) => {
    // A coach that fails costs the bot a moment, and the room nothing.
    const advice = await advise(turn.view, level).catch(() => undefined);
    const { inputs, wait } = advice ? weakened(advice, level, turn) : DAWDLE;
    for (const input of inputs) turn.apply(input);
    return wait;
  };
}
