import { advise, newRun } from '../../src/index.ts';
import { playByCoach } from '../../src/library/any-game.ts';

/** A client of the HTTP routes. `send` is `fetch`, or anything like it, given a path under api/v1. */
export function clientOf(send) {
  async function call(method, path, { token, body, headers } = {}) {
    const response = await send(path, {
      method,
      headers: { ...(token && { Authorization: `Bearer ${token}` }), ...headers },
      body: body === undefined || typeof body === 'string' ? body : JSON.stringify(body),
    });
    const text = await response.text();
    return {
      status: response.status,
      headers: response.headers,
      body: /json/.test(response.headers.get('content-type')) ? JSON.parse(text) : undefined,
    };
  }
  const client = {
    call,
    join: async (name) => (await call('POST', 'players', { body: { name } })).body,
    ticket: async ({ token }, board) => (await call('POST', 'tickets', { token, body: { board } })).body,
    submit: ({ token }, { ticket }, replay) => call('POST', 'runs', { token, body: { ticket, replay } }),
    board: async (name, query = '') => (await call('GET', `boards/${name}?${query}`)).body,
    async enter(player, board = 'blocks.classic') {
      const ticket = await client.ticket(player, board);
      const replay = quickRun(ticket);
      return { ticket, replay, ...(await client.submit(player, ticket, replay)) };
    },
  };
  return client;
}

export const clientAt = (url) => clientOf((path, init) => fetch(`${url}api/v1/${path}`, init));

/** A finished run on a ticket's seed. Blocks is lost within about a second of game time, at a legal pace. */
export function quickRun({ game, config, seed }, ticksAPiece = 4) {
  const run = newRun(game, config, seed);
  if (game !== 'blocks') playByCoach(run);
  while (run.status().outcome === 'playing') {
    run.apply('drop');
    run.tick(ticksAPiece);
  }
  return run.replay();
}

/** Blocks played well for some pieces, and then given up. */
export function coachedRun({ config, seed }, pieces, ticksAPiece) {
  const run = newRun('blocks', config, seed);
  for (let piece = 0; run.status().outcome === 'playing'; piece++) {
    for (const input of piece < pieces ? advise(run.view()).inputs : ['drop']) run.apply(input);
    run.tick(ticksAPiece);
  }
  return run.replay();
}
