import { preference } from '../../engine/preferences.ts';
import { standingBoards } from '../../ranking/boards.ts';

/** The board last looked at or entered, where Rankings opens. */
export const lastBoard = preference<string | null>('board', null, (stored) =>
  standingBoards.some(({ name }) => name === stored),
);
