import { type Message, msg } from '../../../core/message.ts';
import type { LevelKind } from '../../../editor/kind.ts';
import { type Puzzle, starsFor } from '../levels/built-in.ts';
import { CAMPAIGN } from '../levels/campaign.ts';
import { FREE_PLAY } from '../levels/free-play.ts';
import { bubbles } from '../rules/game.ts';
import { EMPTY } from '../rules/kinds.ts';
import { completeLevel, type Level, USUAL_ROWS } from '../rules/level.ts';
import { Thumbnail, WholeLevel } from './pictures.tsx';

function puzzleOf(level: Level): Puzzle | undefined {
  const wanted = JSON.stringify(level);
  return CAMPAIGN.flatMap(({ levels }) => levels).find((puzzle) => JSON.stringify(puzzle.level) === wanted);
}

/** Only a campaign level has a par, and only with its own deal. */
export function parOf(level: Level, seed: string): number | undefined {
  const puzzle = puzzleOf(level);
  return puzzle?.seed === seed ? puzzle.par : undefined;
}

/** A level without a par has all its stars once it is cleared. A campaign level on another deal has one. */
export function starsOfWin(level: Level, seed: string, shots: number): number {
  const par = parOf(level, seed);
  if (par !== undefined) return starsFor(shots, par);
  return puzzleOf(level) ? 1 : 3;
}

function caption(level: Level): Message {
  const par = puzzleOf(level)?.par;
  const count = level.rows.join('').replaceAll(EMPTY, '').length;
  if (par === undefined) return msg('{count, plural, one {# bubble} other {# bubbles}}', { count });
  return msg('Par {par}, limit {shots}', { par, shots: level.shots });
}

export const LEVELS: LevelKind<Level> = {
  game: 'bubbles',
  rules: bubbles,
  title: 'Bubbles',
  blank: completeLevel({ rows: Array(USUAL_ROWS).fill('') }),
  emptied: (level) => completeLevel({ ...level, rows: level.rows.map(() => '') }),
  campaign: CAMPAIGN,
  extras: [{ title: msg('Free play'), levels: FREE_PLAY }],
  thumbnail: (level) => <Thumbnail level={level} />,
  picture: (level, failures) => <WholeLevel level={level} failures={failures} />,
  caption,
  stars: ({ value, seed }, level) => starsOfWin(level, seed, value ?? 0),
};
