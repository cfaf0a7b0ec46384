import type { Game } from '../../core/game.ts';
import { msg, verbatim } from '../../core/message.ts';
import { levelConfig, openLevelFile } from '../../formats/level-file.ts';
import { openPack, soundPart } from '../../formats/pack.ts';
import { openStore } from '../device/key-value-store.ts';
import type { PlayRequest } from '../play/attempts.ts';
import { currentToken } from '../players/players.ts';
import { addressOf } from '../route.ts';
import { callServer, Refused } from '../server.ts';

/** What has been played is kept, so that a reload finds it while the server is away. */
const copies = openStore('gallery');

export function publishedHref(game: string, id: string, pack?: string): string {
  return addressOf([game, 'level'], { published: id, ...(pack && { in: pack }) });
}

async function fetchFile(route: 'GET /levels/{id}' | 'GET /packs/{id}', id: string): Promise<unknown> {
  const copy = await copies.get(id);
  try {
    const call = { token: currentToken(), params: { id }, patienceMs: copy ? 2000 : undefined };
    const file = await callServer(route, call);
    copies.put(id, file).catch(() => undefined);
    return file;
  } catch (error) {
    if (error instanceof Refused || !copy) throw error;
    return copy;
  }
}

/** A level of the gallery, by itself or within a pack. */
export async function publishedLevel(game: Game, id: string, pack: string | null): Promise<PlayRequest> {
  const files = pack ? soundPart(openPack(await fetchFile('GET /packs/{id}', pack), [game])).levels : [];
  const number = files.findIndex(({ source }) => source === id) + 1;
  const { name, level, seed } = files[number - 1] ?? openLevelFile(await fetchFile('GET /levels/{id}', id), [game]);
  const following = number > 0 ? files.at(number)?.source : undefined;
  const back = addressOf(['gallery', pack ?? id]);
  return {
    game,
    config: game.parseConfig(levelConfig(level)),
    start: {
      kind: 'published',
      id,
      seed,
      title: number > 0 ? msg('{number}. {name}', { number, name }) : verbatim(name),
    },
    back,
    next:
      pack && following
        ? { label: msg('Next level'), href: publishedHref(game.id, following, pack) }
        : { label: pack ? msg('Back to the pack') : msg('See the board'), href: back },
  };
}
