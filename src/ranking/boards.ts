import { entries } from '../catalog.ts';
import { describe, RecadeError } from '../core/errors.ts';
import type { BaseConfig, Game } from '../core/game.ts';
import { DAILY_MODES, isRealDay } from './daily.ts';

export type Best = 'highest' | 'lowest';

/** What a value counts. A time is in ticks. */
export type Unit = 'Score' | 'Time' | 'Shots';

/** The modes that are ranked. Dash ships an exact solver and Baby-Q is mostly ties, so they have no board. */
const RANKED: Record<string, Unit | undefined> = {
  'zap.baby-zap': 'Score',
  'zap.gauntlet': 'Score',
  'blocks.classic': 'Score',
  'blocks.marathon': 'Score',
  'blocks.sprint': 'Time',
  'blocks.ultra': 'Score',
  'bubbles.random': 'Shots',
  'pepse.harvest': 'Score',
};

export interface Board {
  /** `game.mode.RULES`, with `@YYYY-MM-DD` after it for a daily. */
  name: string;
  /** The same without the rules number. A daily's is also its seed. */
  shortName: string;
  game: Game;
  mode: string;
  unit: Unit;
  best: Best;
  day: string | null;
}

const NAME = /^([a-z]+)\.([a-z-]+)(?:\.([1-9]\d{0,5}))?(?:@(\d{4}-\d\d-\d\d))?$/;

function boardOf(game: Game, mode: string, unit: Unit, day: string | null): Board {
  const suffix = day ? `@${day}` : '';
  return {
    name: `${game.id}.${mode}.${game.rules}${suffix}`,
    shortName: `${game.id}.${mode}${suffix}`,
    game,
    mode,
    unit,
    best: unit === 'Score' ? 'highest' : 'lowest',
    day,
  };
}

/** Every board but the dailies, those of older rules too. */
export function standingBoards(): Board[] {
  return entries.flatMap(({ game }) =>
    game.modes.flatMap((mode) => {
      const unit = RANKED[`${game.id}.${mode}`];
      return unit ? [boardOf(game, mode, unit, null)] : [];
    }),
  );
}

/** A name without a rules number means the newest. */
export function findBoard(name: string): Board {
  const [, id, mode, rules, day] = NAME.exec(name) ?? [];
  const boards = standingBoards();
  const board = boards.find(
    (each) => each.shortName === `${id}.${mode}` && (!rules || each.game.rules === Number(rules)),
  );
  if (!board) {
    const known = [...new Set(boards.map(({ shortName }) => shortName))].join(', ');
    throw new RecadeError('not-found', `There is no board named ${describe(name)}. The boards are ${known}.`);
  }
  if (!day) return board;
  if (DAILY_MODES[id] !== mode) throw new RecadeError('not-found', `${board.shortName} has no daily board.`);
  if (!isRealDay(day)) throw new RecadeError('not-found', `There is no such day as ${day}.`);
  return boardOf(board.game, mode, board.unit, day);
}

/** Only the newest rules take new runs. */
export function isOpen(board: Board): boolean {
  return findBoard(board.shortName).name === board.name;
}

/** A board takes only runs with the mode's default settings. */
export function configOf({ game, mode }: Board): BaseConfig {
  return game.parseConfig({ mode });
}

/** The board that runs with these rules and this complete config belong on, if any. */
export function boardFor(game: Game, config: BaseConfig): Board | undefined {
  const board = standingBoards().find((each) => each.game === game && each.mode === config.mode);
  return board && JSON.stringify(config) === JSON.stringify(configOf(board)) ? board : undefined;
}

/** The board of the same mode for one day, if the mode has one. */
export function dailyOf({ game, mode, unit }: Board, day: string): Board | undefined {
  return DAILY_MODES[game.id] === mode ? boardOf(game, mode, unit, day) : undefined;
}
