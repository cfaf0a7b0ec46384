import * as z from 'zod/mini';
import { findEntry } from '../catalog.ts';
import type { Advice } from '../core/coach.ts';
import { messageOf, RecadeError } from '../core/errors.ts';
import type { BaseView } from '../core/game.ts';
import { validate } from '../core/validate.ts';
import type { Run } from './run.ts';

const viewFields = z.object({ game: z.string(), rules: z.int(), mode: z.string() });

/** What the game's coach would do, judged from the view alone. */
export function advise(view: BaseView): Advice {
  const { game, rules } = validate(viewFields, view, 'view');
  const { coach } = findEntry(game, rules);
  try {
    return coach.advise(view);
  } catch (error) {
    if (error instanceof RecadeError) throw error;
    throw new RecadeError('bad-argument', `This is not a whole view of ${game}: ${messageOf(error)}.`);
  }
}

/** Lets the coach play until the run ends or it has advised `mostTurns` times. */
export function playByCoach(run: Run, mostTurns = Number.POSITIVE_INFINITY): void {
  for (let turn = 0; turn < mostTurns && run.status().outcome === 'playing'; turn++) {
    const { inputs, wait } = advise(run.view());
    for (const input of inputs) run.apply(input);
    run.tick(wait);
  }
}
