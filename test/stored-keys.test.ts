// Bests, stars, saves and boards are stored under these keys, as the first release spelled them.
import { expect, test } from 'vitest';
import { builtInLevels } from '../src/editor/kind.ts';
import { levelConfig } from '../src/formats/level-file.ts';
import { LEVELS as BUBBLES } from '../src/games/bubbles/screen/levels.tsx';
import { LEVELS as DASH } from '../src/games/dash/screen/levels.tsx';
import { logicOf } from '../src/library/any-game.ts';
import { manifests } from '../src/manifests.ts';
import { findBoard } from '../src/ranking/boards.ts';
import { dailyModes, dailyName } from '../src/ranking/daily.ts';
import { slotOf } from '../src/runs/slot.ts';
import { archivedText } from './engines/archived.ts';

const KEYS = JSON.parse(archivedText('keys.1.json'));

/** The game as a later release might have it, with one more option at the top and one inside each object. */
function withNewOptions(game) {
  const parseConfig = ({ skin = 'plain', ...raw }) => {
    const inner = ['level', 'world'].find((name) => name in game.parseConfig({ mode: raw.mode }));
    if (!inner) return { ...game.parseConfig(raw), skin };
    const { fog = 0, ...given } = raw[inner] ?? {};
    const config = game.parseConfig(raw[inner] ? { ...raw, [inner]: given } : raw);
    return { ...config, skin, [inner]: { ...config[inner], fog } };
  };
  return { ...game, parseConfig };
}

test.each(KEYS.slots)(
  'the slot of $game $config.mode stays $slot, also with new options',
  ({ game: id, config, slot }) => {
    const { game } = logicOf(id);
    const later = withNewOptions(game);
    expect(slotOf(game, game.parseConfig(config))).toBe(slot);
    expect(slotOf(later, later.parseConfig(config))).toBe(slot);
    expect(slotOf(later, later.parseConfig({ ...config, skin: 'gold' }))).not.toBe(slot);
  },
);

test('a new option inside a level makes another slot once it is changed', () => {
  const later = withNewOptions(logicOf('dash').game);
  const slots = [0, 1].map((fog) => slotOf(later, later.parseConfig(levelConfig({ tiles: '___', fog }))));
  expect(slots[0]).not.toBe(slots[1]);
});

test('every built-in level keeps its id and its slot', () => {
  const levels = [DASH, BUBBLES].flatMap((kind) =>
    builtInLevels(kind).map(({ id, level }) => ({ game: kind.game, id, slot: slotOf(kind.rules, levelConfig(level)) })),
  );
  expect(levels).toEqual(expect.arrayContaining(KEYS.levels));
});

test.each(KEYS.boards)('$name keeps its name, its order and its column', (board) => {
  expect(findBoard(board.name)).toMatchObject(board);
});

test('every daily keeps its seed', () => {
  const seeds = manifests.flatMap((manifest) =>
    dailyModes(manifest).map(({ id }) => dailyName(manifest.id, id, '2026-01-31')),
  );
  expect(seeds).toEqual(expect.arrayContaining(KEYS.dailies));
});
