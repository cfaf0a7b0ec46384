import { describe, RecadeError } from '../core/errors.ts';
import type { BaseConfig, Game } from '../core/game.ts';
import type { Measure } from '../core/measures.ts';
import { msg } from '../core/message.ts';
import { findMode, manifests, modeOf } from '../manifests.ts';
import { isRealDay } from './daily.ts';

export interface Board extends Pick<Measure, 'unit' | 'best'> {
  /** `game.mode.RULES`, with `@YYYY-MM-DD` after it for a daily. */
  name: string;
  /** The same without the rules number. A daily's is also its seed. */
  shortName: string;
  game: string;
  mode: string;
  rules: number;
  day: string | null;
}

const NAME = /^([a-z]+\.[a-z][a-z\d-]*)(?:\.([1-9]\d{0,5}))?(?:@(\d{4}-\d\d-\d\d))?$/;

/** Every board but the dailies: one for each version of a ranked mode's rules, the newest first. */
export const standingBoards: readonly Board[] = manifests.flatMap(({ id: game, modes }) =>
  modes.flatMap(({ id: mode, board, measure, rules: newest }) => {
    if (!board || !measure) return [];
    const shortName = `${game}.${mode}`;
    return Array.from({ length: newest }, (_, age): Board => {
      const rules = newest - age;
      return {
        name: `${shortName}.${rules}`,
        shortName,
        game,
        mode,
        rules,
        unit: measure.unit,
        best: measure.best,
        day: null,
      };
    });
  }),
);

export const [RANK_FILE_BOARD] = standingBoards.filter(({ game, mode }) => modeOf(game, mode).rankFile);

/** A standing board's counterpart for one day, if its mode has a daily. */
export function dailyOf(board: Board, day: string): Board | undefined {
  if (!modeOf(board.game, board.mode).daily) return undefined;
  return { ...board, name: `${board.name}@${day}`, shortName: `${board.shortName}@${day}`, day };
}

/** A name without a rules number means the newest. */
export function findBoard(name: string): Board {
  const [, shortName, rules, day] = NAME.exec(name) ?? [];
  const board = standingBoards.find((each) => each.shortName === shortName && (!rules || each.rules === Number(rules)));
  if (!board) {
    const boards = [...new Set(standingBoards.map((each) => each.shortName))].join(', ');
    throw new RecadeError(
      'not-found',
      msg('There is no board named {board}. The boards are {boards}.', { board: describe(name), boards }),
    );
  }
  if (!day) return board;
  const daily = dailyOf(board, day);
  if (!daily) throw new RecadeError('not-found', msg('{board} has no daily board.', { board: shortName }));
  if (!isRealDay(day)) throw new RecadeError('not-found', msg('There is no such day as {day}.', { day }));
  return daily;
}

/** Only a mode's newest rules take new runs. */
export function isOpen({ game, mode, rules }: Board): boolean {
  return modeOf(game, mode).rules === rules;
}

/** The open board that runs with this complete config belong on. A board takes only its mode's default settings. */
export function boardFor(game: Game, config: BaseConfig): Board | undefined {
  const { mode } = config;
  if (!findMode(game.id, mode)?.board || !hasDefaults(game, config)) return undefined;
  return findBoard(`${game.id}.${mode}`);
}

export function hasDefaults(game: Game, config: BaseConfig): boolean {
  return JSON.stringify(config) === JSON.stringify(game.parseConfig({ mode: config.mode }));
}
