import { levelFile } from '../../src/formats/level-file.ts';
import { packFile } from '../../src/formats/pack.ts';
import { newRun } from '../../src/index.ts';
import { solveLevel } from '../../src/library/any-game.ts';

/** Each number gives another Dash level, whose one hazard is a spike on tile 2. */
export function dashLevel(number, name = `Level ${number}`) {
  return levelFile('dash', name, { tiles: '__^____', energy: 20 + number, target: 0 });
}

export function play({ game, level, seed }, inputs, assists = []) {
  const run = newRun(game, { mode: 'level', level }, seed);
  for (const input of inputs) run.apply(input);
  return { ...run.replay(), assists };
}

export const packTask = (...numbers) => ({
  kind: 'pack',
  pack: packFile(
    'dash',
    'Pack',
    '',
    numbers.map((number) => dashLevel(number)),
  ),
});

export const keyIn = (link) => new URLSearchParams(link.split('?')[1]).get('key');

/** Adds the gallery's and the console's calls to a client. */
export function community(client) {
  return {
    ...client,
    get: async (path, who) => (await client.call('GET', path, { token: who?.token })).body,
    as: (who, method, path, body) => client.call(method, path, { token: who?.token, body }),
    offer: ({ token }, level, more = {}) =>
      client.call('POST', 'levels', { token, body: { level, replay: solveLevel(level).replay, ...more } }),
    async publish(who, level, more) {
      return (await this.offer(who, level, more)).body.id;
    },
    handIn: ({ token }, id, replay, tryId) =>
      client.call('POST', `levels/${id}/tries`, { token, body: { replay, id: tryId } }),
    async openClass(teacher, pupils, name = '7b') {
      const { code } = (await this.as(teacher, 'POST', 'classes', { name, pupils })).body;
      const at = `classes/${code}`;
      return {
        code,
        at,
        enter: async (pupil) => (await this.as(undefined, 'POST', `${at}/pupils`, { name: pupil })).body,
        progress: (query = '') => this.get(`${at}/progress?${query}`, teacher),
        set: async (task, terms) =>
          (await this.as(teacher, 'POST', `${at}/assignments`, { title: 'Work', task, ...terms })).body.id,
        handIn: (who, id, item, replay, tryId) =>
          this.as(who, 'POST', `${at}/assignments/${id}/items/${item}/tries`, { replay, id: tryId }),
      };
    },
    signIn: async (link) => (await client.call('POST', 'host/sessions', { body: { key: keyIn(link) } })).body,
  };
}
