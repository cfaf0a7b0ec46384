import { describe, RecadeError } from '../../../core/errors.ts';
import { grouped } from '../../../core/words.ts';
import type { Level } from './track.ts';

/** The longest level that the library and the commands answer for. */
const MOST_TILES = 1_000_000;

function refuse(message: string): never {
  throw new RecadeError('bad-argument', message);
}

/** Names invisible characters by their code, so that people can find them. */
function characterAt(text: string, index: number): string {
  const code = text.codePointAt(index) ?? 0;
  const character = String.fromCodePoint(code);
  if (character === ' ') return 'a space';
  return /[\p{C}\p{Z}]/u.test(character) ? `U+${code.toString(16).toUpperCase().padStart(4, '0')}` : `"${character}"`;
}

export function checkTiles(tiles: unknown, most = MOST_TILES): string {
  if (typeof tiles !== 'string') refuse(`The level must be text, not ${describe(tiles)}.`);
  if (tiles === '') refuse('The level is empty. It needs at least one tile.');
  if (tiles.length > most) {
    const message = `The level has ${grouped(tiles.length)} tiles, more than the limit of ${grouped(most)}.`;
    throw new RecadeError('too-large', message);
  }
  const stray = tiles.search(/[^_^*]/);
  if (stray >= 0) {
    refuse(
      `The level has ${characterAt(tiles, stray)} at tile ${stray}. Tiles are _ (floor), ^ (spike) and * (teleport).`,
    );
  }
  return tiles;
}

export function checkMoves(play: unknown): string {
  if (typeof play !== 'string') refuse(`A play must be text, not ${describe(play)}.`);
  const stray = play.search(/[^0-3]/);
  if (stray >= 0) {
    refuse(`The play ${describe(play)} has ${characterAt(play, stray)} as move ${stray + 1}. Moves are 0, 1, 2 and 3.`);
  }
  return play;
}

export function checkEnergy(value: unknown, name: 'energy' | 'target'): number {
  if (typeof value !== 'number' || !Number.isSafeInteger(value) || value < 0) {
    const most = typeof value === 'number' && value > Number.MAX_SAFE_INTEGER ? ' to 2^53 − 1' : '';
    refuse(`The ${name} must be a whole number from 0${most}, not ${describe(value)}.`);
  }
  // Adding zero turns −0, which JSON cannot hold, into 0.
  return value + 0;
}

export function checkLevel(tiles: unknown, energy: unknown, target: unknown, mostTiles = MOST_TILES): Level {
  const level = {
    tiles: checkTiles(tiles, mostTiles),
    energy: energy === null ? null : checkEnergy(energy, 'energy'),
    target: checkEnergy(target, 'target'),
  };
  if (level.energy === null && level.target > 0) refuse(`A target of ${level.target} needs a starting energy.`);
  return level;
}
