/** Plays the games in order, several at once. After an error in one, no more are started. */
export async function inLanes<Game>(
  games: Iterable<Game>,
  lanes: number,
  play: (game: Game) => Promise<void>,
): Promise<void> {
  // The lanes share this one iterator, and so each game is played once.
  const queue = games[Symbol.iterator]();
  let isOver = false;
  async function lane(): Promise<void> {
    for (let next = queue.next(); !next.done && !isOver; next = queue.next()) await play(next.value);
  }
  try {
    await Promise.all(Array.from({ length: lanes }, lane));
  } finally {
    isOver = true;
  }
}
