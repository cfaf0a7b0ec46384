import { expect, test } from 'vitest';
import { itemsOf } from '../src/classes/assignment.ts';
import { levelConfig } from '../src/formats/level-file.ts';
import { bubbles } from '../src/games/bubbles/rules/game.ts';
import { ASSIGNMENTS as BUBBLES } from '../src/games/bubbles/screen/assignments.ts';
import { defeatsGreed } from '../src/games/dash/rules/greedy.ts';
import { ASSIGNMENTS as DASH } from '../src/games/dash/screen/assignments.ts';
import { ASSIGNMENTS as ZAP } from '../src/games/zap/screen/assignments.ts';
import { newRun } from '../src/index.ts';
import { playByCoach, solveLevel } from '../src/library/any-game.ts';
import { Recorder } from '../src/runs/run.ts';
import { checkTask } from '../src/server/services/assignments.ts';

test.each([...DASH, ...BUBBLES])('every level of $title.id is won at its par', ({ task }) => {
  expect(task.pack.levels.map((file) => solveLevel(file).moves)).toEqual(
    itemsOf(checkTask(task)).map(({ par }) => par),
  );
});

test("greed makes par in Dash's first three levels, and in no other", () => {
  const { levels } = DASH[0].task.pack;
  expect(levels.map((file) => defeatsGreed(file.level, solveLevel(file).moves))).toEqual(
    levels.map((_, index) => index >= 3),
  );
});

test("a straight shot bursts something in Bubbles' first two levels, and in no other", () => {
  const burstsStraight = ({ level, seed }, dx) => {
    const run = Recorder.start(bubbles, levelConfig(level), seed);
    const events = [];
    run.listener = ({ type }) => events.push(type);
    run.apply(`fire ${dx} 100`);
    run.tick(400);
    return run.score > 0 && !events.includes('bounce');
  };
  const aims = Array.from({ length: 101 }, (_, index) => index - 50);
  const { levels } = BUBBLES[0].task.pack;
  expect(levels.map((file) => aims.some((dx) => burstsStraight(file, dx)))).toEqual(
    levels.map((_, index) => index < 2),
  );
});

test("good play reaches Zap's goal on most seeds", () => {
  const { game, mode, goal } = ZAP[0].task;
  const reached = Array.from({ length: 20 }, (_, seed) => {
    const run = newRun(game, { mode }, `lesson-${seed}`);
    playByCoach(run);
    return run.status().value >= goal;
  });
  expect(reached.filter(Boolean).length).toBeGreaterThanOrEqual(14);
});
