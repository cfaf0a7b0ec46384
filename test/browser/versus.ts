import { logic as blocks } from '../../src/games/blocks/logic.ts';
import { logic as bubbles } from '../../src/games/bubbles/logic.ts';
import { garbageSeedFrom, LocalMatch } from '../../src/matches/match.ts';
import { playOut } from '../../src/matches/play.ts';
import { Referee } from '../../src/matches/referee.ts';
import { botName } from '../../src/matches/roster.ts';
import { runFrames } from './fixtures.ts';

export const matchEnd = (page) => page.getByRole('dialog', { name: 'End of the match' });
export const seat = (page, name) => page.getByRole('region', { name, exact: true });

/** In a held game. */
export const passCountdown = (page) => runFrames(page, 23, 10);

export const person = (name, controller = null, more = {}) => ({
  name,
  level: null,
  controller,
  team: 0,
  handicap: 100,
  ...more,
});
export const bot = (level, more = {}) => person('', null, { level, ...more });

/** Leaves a game's lobby with these seats. Call it before opening the page. */
export const setLineup = (page, game, seats, more = {}) =>
  page.addInitScript(
    ([key, lineup]) => localStorage.setItem(key, localStorage.getItem(key) ?? JSON.stringify(lineup)),
    [`recade.${game}.lineup`, { seats, inTeams: false, firstTo: 1, ...more }],
  );

/** A finished match between the coach's levels, of which the first is said to be a person. */
export function playedMatch(game, levels, seed) {
  const { game: rules, coach } = { blocks, bubbles }[game];
  const players = levels.map((level, index) =>
    index ? { name: botName(level), level } : { name: 'Ada', level: null },
  );
  const settings = { seats: levels.length };
  const match = new LocalMatch(
    new Referee({ game: rules, settings, players, seed, garbageSeed: garbageSeedFrom(seed) }),
  );
  playOut(
    match,
    levels.map((level) => (view) => coach.advise(view, level)),
  );
  return match.replay();
}

/** What is stored of the matches on the device, newest first. Poll it to know that a save has been written. */
export const savedMatches = (page) =>
  page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open('recade').onsuccess = ({ target: { result: database } }) => {
          const store = database.transaction('shelves').objectStore('shelves');
          const [summaries, replays] = ['matches', 'match replays'].map((name) =>
            store.getAll(IDBKeyRange.bound([name], [name, []])),
          );
          replays.onsuccess = () => {
            database.close();
            const matches = summaries.result.map((saved, index) => ({ ...saved, replay: replays.result[index] }));
            resolve(matches.sort((one, other) => other.savedAt - one.savedAt));
          };
        };
      }),
  );
