// What a release has written must open for good. Nothing in test/archive is ever changed, only added to.

import { execFile } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { openLevelFile, unpackLevel } from '../src/formats/level-file.ts';
import { loadRun, verify, verifyMatch } from '../src/index.ts';
import { logicOf, solveLevel } from '../src/library/any-game.ts';
import { everyLogic } from '../src/library/logic.ts';
import { scratchFolder } from './cli.ts';
import { archivedPath, archivedText, MATCHES, probeScript, REPLAYS } from './engines/archived.ts';
import { SHELLS } from './engines/shells.ts';
import { everyVersionOf } from './versions.ts';

const folder = scratchFolder(afterAll);
const LEVELS = readdirSync(archivedPath('levels')).filter((file) => file.endsWith('.json'));

test('every mode has an archived replay with its result; scripts/archive-replays.ts adds missing ones', () => {
  const modes = everyLogic.flatMap(({ game }) =>
    everyVersionOf(game.id).map(({ mode, rules }) => `${game.id} ${mode} ${rules}`),
  );
  const archived = REPLAYS.map(({ text }) => JSON.parse(text)).map(
    ({ game, config, rules }) => `${game} ${config.mode} ${rules}`,
  );
  expect(new Set(archived)).toEqual(new Set(modes));
  expect(REPLAYS.map(({ file }) => file).sort()).toEqual(readdirSync(archivedPath('replays')).sort());
});

test.each(REPLAYS)('$file ends as it always did', ({ text, status, view }) => {
  expect(verify(text)).toMatchObject({ valid: true, ...status });
  expect(loadRun(text).view()).toMatchObject(view);
});

test('every version of versus has an archived match', () => {
  const files = REPLAYS.map(({ file }) => file).filter((file) => file.includes('.versus.'));
  expect(MATCHES.map(({ file }) => file)).toEqual(files.sort());
});

test.each(MATCHES)('the match $file ends as it always did', ({ text }) => {
  const { places, seats, log } = JSON.parse(text);
  expect(log.filter(({ amount }) => amount > 0).length).toBeGreaterThan(5);
  expect(verifyMatch(text)).toMatchObject({
    valid: true,
    outcome: 'ended',
    places,
    seats: seats.map(({ replay }) => ({ ...replay.claim, ticks: replay.ticks })),
  });
});

describe('other engines see every replay as Node does', () => {
  let script = null;
  let inNode = null;
  const findingsOf = async (shell) => JSON.parse((await promisify(execFile)(shell, [script])).stdout);
  beforeAll(async () => {
    script = folder.write('probe.js', `(globalThis.print ?? console.log)(${await probeScript()});`);
    inNode = await findingsOf(process.execPath);
    expect(inNode).toMatchObject(REPLAYS.map(({ status, view }) => ({ status, view })));
  });

  for (const { name, path } of SHELLS) {
    test.runIf(path)(name, async () => expect(await findingsOf(path)).toEqual(inNode));
  }
});

test('every game with levels has an archived one', () => {
  const archived = LEVELS.map((file) => JSON.parse(archivedText(`levels/${file}`)).game);
  expect(new Set(archived)).toEqual(new Set(everyLogic.filter(({ solver }) => solver).map(({ game }) => game.id)));
});

test.each(LEVELS)('%s opens whole, as a file and as a link, and can be won', (file) => {
  const text = archivedText(`levels/${file}`);
  const { game, name, seed, level } = JSON.parse(text);
  const logic = logicOf(game);
  const opened = openLevelFile(text, [logic.game]);
  expect(opened).toMatchObject({ game, name, seed, level });
  expect(unpackLevel(logic.game, archivedText(`levels/${file.replace('.json', '.link')}`))).toEqual(opened);
  expect(solveLevel(opened).solved).toBe(true);
});
