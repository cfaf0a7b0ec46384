// A link carries its sharer's name, which the host may have changed since.
import { callServer, Refused } from '../server.ts';

const PATIENCE_MS = 1500;
const LONGEST_NAME = 40;

/** Null if the link has no name, or its player has been removed. Without a server, the link's own word stands. */
export async function sharerOf(params: URLSearchParams, entry?: number): Promise<string | null> {
  const [given, player] = [params.get('by')?.trim().slice(0, LONGEST_NAME) || null, params.get('player')];
  if (given === null) return null;
  const id = player ?? entry;
  if (id === undefined) return given;
  try {
    const route = player === null ? 'GET /runs/{id}/player' : 'GET /players/{id}';
    return (await callServer(route, { params: { id }, patienceMs: PATIENCE_MS })).name;
  } catch (error) {
    return error instanceof Refused ? null : given;
  }
}
