import type { Coach } from './core/coach.ts';
import { describe, RecadeError } from './core/errors.ts';
import type { Game } from './core/game.ts';
import type { Judge } from './core/judge.ts';
import type { LevelSolver } from './core/solver.ts';
import { blocksCoach } from './games/blocks/coach/coach.ts';
import { blocksJudge } from './games/blocks/coach/judge.ts';
import { blocks } from './games/blocks/rules/game.ts';
import { bubblesCoach } from './games/bubbles/coach/coach.ts';
import { bubblesJudge } from './games/bubbles/coach/judge.ts';
import { bubblesSolver } from './games/bubbles/coach/solver.ts';
import { bubbles } from './games/bubbles/rules/game.ts';
import { dashCoach } from './games/dash/coach/coach.ts';
import { dashJudge } from './games/dash/coach/judge.ts';
import { dashSolver } from './games/dash/coach/solver.ts';
import { dash } from './games/dash/rules/game.ts';
import { pepseCoach } from './games/pepse/coach/coach.ts';
import { pepse } from './games/pepse/rules/game.ts';
import { coach as zapCoach } from './games/zap/coach/coach.ts';
import { judge as zapJudge } from './games/zap/coach/judge.ts';
import { zap } from './games/zap/rules/game.ts';

export interface Entry {
  readonly game: Game;
  readonly coach: Coach;
  /** Only a game that is played in separate decisions has one. */
  readonly judge?: Judge;
  /** Only a game that is played on designed levels has one. */
  readonly solver?: LevelSolver;
}

/** Every game, with each released version of its rules, newest first. */
export const catalog = {
  dash: [{ game: dash, coach: dashCoach, judge: dashJudge, solver: dashSolver }],
  zap: [{ game: zap, coach: zapCoach, judge: zapJudge }],
  blocks: [{ game: blocks, coach: blocksCoach, judge: blocksJudge }],
  bubbles: [{ game: bubbles, coach: bubblesCoach, judge: bubblesJudge, solver: bubblesSolver }],
  pepse: [{ game: pepse, coach: pepseCoach }],
} as const satisfies Record<string, readonly Entry[]>;

export type GameId = keyof typeof catalog;

export const entries: readonly Entry[] = Object.values(catalog).flat();

/** The given version of a game's rules, or the newest. */
export function findEntry(id: unknown, rules?: number): Entry {
  const versions = entries.filter(({ game }) => game.id === id);
  if (versions.length === 0) {
    const known = Object.keys(catalog).join(', ');
    throw new RecadeError('bad-argument', `There is no game named ${describe(id)}. The games are ${known}.`);
  }
  const entry = versions.find(({ game }) => rules === undefined || game.rules === rules);
  if (entry) return entry;
  if (rules !== undefined && rules > versions[0].game.rules) {
    throw new RecadeError('too-new', `This needs version ${rules} of the rules of ${id}. Update Recade to open it.`);
  }
  throw new RecadeError('bad-argument', `There is no version ${rules} of the rules of ${id}.`);
}
