// Adds a replay of each new mode or rules version to test/archive, with its result, and for `versus` a whole match.
// What is there is never rewritten.
//   npx tsx scripts/archive-replays.ts
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import type { Game } from '../src/core/game.ts';
import { Random } from '../src/core/random.ts';
import { VERSUS } from '../src/core/versus.ts';
import { formatMatch } from '../src/formats/match.ts';
import { formatReplay } from '../src/formats/replay.ts';
import { CAMPAIGN_LEVELS } from '../src/games/beat/levels/campaign.ts';
import { advise, playByCoach } from '../src/library/any-game.ts';
import { everyLogic } from '../src/library/logic.ts';
import { modeOf } from '../src/manifests.ts';
import { LocalMatch } from '../src/matches/match.ts';
import { playOut, type SeatPlayer } from '../src/matches/play.ts';
import { Referee } from '../src/matches/referee.ts';
import { Recorder } from '../src/runs/run.ts';

const RESULTS = 'test/archive/results.jsonl';
const COACHED_TURNS = 400;
const MOST_STRAY_TURNS = 300;
const TRIES = 3;

/** Settings that reach rules which the modes' defaults leave out. */
const VARIANTS: Record<string, Record<string, object>> = {
  'zap.baby-zap': { spend: { fuel: 'spend' } },
  'blocks.marathon': { practice: { rows: ['##........', '#...######', '##.#######'], queue: 'TIO' } },
  'blocks.dig': { long: { garbage: 100 } },
  'blocks.practice': {
    falling: { gravity: true, hold: 'T' },
    lesson: {
      rows: ['####......', '###...####', '####.#####'],
      queue: 'IT',
      lesson: { shapes: ['...ttt..../....t.....', 'IIII......'] },
    },
  },
  'bubbles.level': {
    specials: {
      level: { rows: ['bg@pr~yc*', 'wbo#grpy', 'cc#wo*bg@', 'r~yppgow'], width: 9, line: null, deal: 'any' },
    },
  },
  'beat.level': {
    everything: { level: CAMPAIGN_LEVELS[11].level },
    practice: { level: CAMPAIGN_LEVELS[7].level, practice: { first: 8, last: 12 } },
    quick: { level: CAMPAIGN_LEVELS[8].level },
  },
  'pepse.roam': { far: { start: -2_000_000_000, world: { hillHeight: 200, treeDensity: 200, dayLength: 10 } } },
  'pepse.expedition': { far: { start: -2_000_000_000, world: { hillHeight: 150 } } },
};

/** The coach alone would never hesitate, crash or lose, so stray inputs come between its turns and after them. */
function play(run: Recorder, random: Random): Recorder {
  const stray = (): void => {
    const moves = run.moves();
    if (moves.length > 0) run.apply(random.pick(moves));
    run.tick(random.below(40));
  };
  // In Beat, any hesitation is a crash.
  const [straysOneIn, longestHesitation] = run.game.id === 'beat' ? [30, 0] : [8, 19];
  for (let turn = 0; turn < COACHED_TURNS && run.playing; turn++) {
    if (run.game.tick && random.below(straysOneIn) === 0) stray();
    playByCoach(run, 1);
    run.tick(random.between(0, longestHesitation));
  }
  for (let turn = 0; turn < MOST_STRAY_TURNS && run.playing; turn++) stray();
  return run;
}

/** Archives a match with teams and handicaps, and returns the runs of its seats. */
function archiveMatch(game: Game, file: string): Recorder[] {
  const settings = { seats: 4, teams: [0, 1, 2, 0], handicaps: [100, 150, 200, 75] };
  const players = [6, 8, 7, 4].map((level) => ({ name: `é李🎲 ${level}`, level }));
  const referee = new Referee({ game, settings, players, seed: 'archive é李🎲', garbageSeed: file });
  const random = Random.fromSeed(file);
  const hesitantCoach =
    (level: number): SeatPlayer =>
    (view) => {
      const { inputs, wait } = advise(view, { level });
      return { inputs, wait: wait + random.below(40) };
    };
  playOut(
    new LocalMatch(referee),
    players.map(({ level }) => hesitantCoach(level)),
  );
  mkdirSync('test/archive/matches', { recursive: true });
  writeFileSync(`test/archive/matches/${file}`, formatMatch(referee.replay()));
  return referee.seats.map(({ run }) => run);
}

const results = existsSync(RESULTS) ? readFileSync(RESULTS, 'utf8').trimEnd().split('\n') : [];
for (const { game } of everyLogic) {
  for (const mode of game.modes) {
    for (const [variant, settings] of Object.entries({ '': {}, ...VARIANTS[`${game.id}.${mode}`] })) {
      const file = `${[game.id, mode, modeOf(game.id, mode).rules, variant].filter(Boolean).join('.')}.json`;
      if (existsSync(`test/archive/replays/${file}`)) continue;
      const runs =
        mode === VERSUS
          ? archiveMatch(game, file)
          : Array.from({ length: TRIES }, (_, index) =>
              play(Recorder.start(game, { mode, ...settings }, `archive ${index} é李🎲`), Random.fromSeed(file)),
            );
      const run = runs.reduce((longest, each) => (each.inputCount > longest.inputCount ? each : longest));
      // Sentences may improve, so the reason is no part of the result.
      const { reason, message: _, ...status } = run.status();
      writeFileSync(`test/archive/replays/${file}`, formatReplay(run.replay()));
      results.push(JSON.stringify({ file, status, view: run.view() }));
      writeFileSync(RESULTS, `${results.join('\n')}\n`);
      console.log(file, status, reason);
    }
  }
}
