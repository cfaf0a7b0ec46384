// Bundled, this runs in every engine: it has no imports from Node, and uses nothing of the browser.
import { newPlayer, PLAYERS } from '../../src/games/blocks/coach/research/players.ts';
import { randomPieces, Table } from '../../src/games/blocks/coach/research/protocol.ts';
import { compileKernel } from '../../src/games/blocks/coach/research/vector-judge.ts';

/** Whether the engine took the kernel, and a few games of every player. */
export function probe(kernelBytes) {
  const kernel = compileKernel(Uint8Array.from(kernelBytes));
  const games = Object.keys(PLAYERS).map((name) => {
    const table = new Table(newPlayer(name, 5, kernel), 0, randomPieces('engines'));
    return Array.from({ length: 8 }, () => table.playGame());
  });
  return JSON.stringify({ hasVectors: kernel !== undefined, games });
}
