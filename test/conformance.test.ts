// What every game in the catalog must do, in every mode.

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { RecadeError } from '../src/core/errors.ts';
import { inEnglish } from '../src/core/message.ts';
import { Random } from '../src/core/random.ts';
import { formatReplay } from '../src/formats/replay.ts';
import { loadRecorder, verify } from '../src/library/any-game.ts';
import { everyLogic } from '../src/library/logic.ts';
import { manifestOf } from '../src/manifests.ts';
import { Recorder } from '../src/runs/run.ts';
import { Timeline } from '../src/runs/timeline.ts';
import { everyVersionOf } from './versions.ts';

const seeds = fc.oneof(fc.constantFrom('', '0'), fc.string({ unit: 'grapheme', maxLength: 12 }));
const steps = fc.array(fc.record({ pick: fc.nat(), early: fc.boolean(), wait: fc.nat(40) }), {
  maxLength: 80,
  size: 'max',
});
const junk = fc.oneof(fc.string(), fc.constantFrom('', 'go 0 0', 'fire 0 0', 'hold', '4', '__proto__', 'toString'));
const check = (property, numRuns = 20) => fc.assert(property, { numRuns, seed: 1 });

const snapshot = (run) => ({ view: run.view(), status: run.status() });

/** Favours the first move, which is a harmless one, so that runs get past their opening. */
function play(run, script, afterStep = () => {}) {
  for (const { pick, early, wait } of script) {
    const moves = run.moves();
    if (moves.length > 0) expect(run.apply(moves[early || pick % 4 ? pick % moves.length : 0])).toBeUndefined();
    afterStep();
    run.tick(wait);
  }
  return run;
}

function scribbleOn(value) {
  for (const key of Object.keys(value)) {
    if (typeof value[key] === 'object' && value[key] !== null) scribbleOn(value[key]);
    else value[key] = 'scribble';
  }
}

const cases = everyLogic.flatMap(({ game, coach }) =>
  everyVersionOf(game.id).map((version) => ({ game, coach, ...version })),
);

test.each(everyLogic)("the manifest of $game.id lists its rules' modes", ({ game }) => {
  const { modes, botMode } = manifestOf(game.id);
  expect(modes.map(({ id }) => id).sort()).toEqual([...game.modes].sort());
  expect(game.modes).toContain(botMode);
  expect(modes.filter(({ board, measure }) => board && !measure)).toEqual([]);
});

test.each(everyLogic)("a mode's options in $game.id start at the config's defaults", ({ game }) => {
  const modes = manifestOf(game.id).modes.filter(({ unlisted }) => !unlisted);
  const shown = modes.map(({ id, options = [] }) => {
    const chosen = options.map(({ field, choices, initial = choices[0].value }) => [field, initial]);
    return game.parseConfig({ mode: id, ...Object.fromEntries(chosen) });
  });
  expect(shown).toEqual(modes.map(({ id }) => game.parseConfig({ mode: id })));
});

describe.each(cases)('$game.id $mode, rules $rules', ({ game, coach, mode, rules }) => {
  const start = (seed) => Recorder.start(game, { mode }, seed, rules);
  const coached = (seed, turns) => {
    const run = start(seed);
    for (let turn = 0; turn < turns && run.playing; turn++) {
      const { inputs, wait } = coach.advise(run.view());
      for (const input of inputs) if (run.playing) expect(run.apply(input)).toBeUndefined();
      run.tick(wait);
    }
    return run;
  };

  test('a parsed config is complete JSON, and parses to itself', () => {
    const config = game.parseConfig({ mode });
    expect(game.parseConfig(JSON.parse(JSON.stringify(config)))).toStrictEqual(config);
  });

  test('a bad config is a RecadeError', () => {
    for (const config of [null, 3, [], { mode: 'none' }, { mode, misspelt: 1 }]) {
      expect(() => game.parseConfig(config)).toThrow(RecadeError);
    }
    const fields = Object.keys(game.parseConfig({ mode }));
    check(
      fc.property(fc.constantFrom(...fields), fc.jsonValue(), (field, value) => {
        try {
          expect(game.modes).toContain(Recorder.start(game, { mode, [field]: value }, 'a').view().mode);
        } catch (error) {
          expect(error).toBeInstanceOf(RecadeError);
        }
      }),
      100,
    );
  });

  test('a replay reproduces its run', () => {
    check(
      fc.property(seeds, steps, (seed, script) => {
        const run = play(start(seed), script);
        const text = formatReplay(run.replay());
        expect(verify(text)).toEqual({ valid: true, ...run.status() });
        expect(snapshot(loadRecorder(text))).toEqual(snapshot(run));
      }),
    );
  });

  test('clones are independent, and have the same future', () => {
    check(
      fc.property(seeds, steps, steps, steps, (seed, past, detour, future) => {
        const run = play(start(seed), past.slice(0, 10));
        const before = snapshot(run);
        const twin = run.clone();
        play(run.clone(), detour);
        expect(snapshot(run)).toEqual(before);
        expect(snapshot(play(twin, future))).toEqual(snapshot(play(run, future)));
        expect(twin.replay()).toEqual(run.replay());
        expect(verify(run.replay()).valid).toBe(true);
      }),
    );
  });

  test('a refusal changes nothing and emits nothing', () => {
    check(
      fc.property(seeds, steps, fc.array(junk, { minLength: 5 }), (seed, script, attempts) => {
        const run = start(seed);
        const everyMove = run.moves().slice(0, 12);
        play(run, script, () => {
          const refused = [...attempts, ...everyMove].filter((input) => run.clone().apply(input));
          run.listener = () => expect.unreachable('a refusal emitted an event');
          for (const input of refused) expect(run.apply(input)).toMatch(/^(malformed|illegal|finished)$/);
          run.listener = undefined;
        });
        expect(snapshot(run)).toEqual(snapshot(play(start(seed), script)));
      }),
      8,
    );
  });

  test('listening to events changes nothing', () => {
    check(
      fc.property(seeds, steps, (seed, script) => {
        const heard = start(seed);
        heard.listener = () => {};
        expect(snapshot(play(heard, script))).toEqual(snapshot(play(start(seed), script)));
      }),
    );
  });

  test('a view is detached JSON that names its game and hides the seed', () => {
    check(
      fc.property(steps, (script) => {
        const run = play(start('a secret seed'), script);
        const text = JSON.stringify(run.view());
        expect(run.view()).toMatchObject({ game: game.id, rules, mode, ticks: run.ticks });
        expect(text).not.toContain('a secret seed');
        expect(text).not.toMatch(/NaN|Infinity/);
        scribbleOn(run.view());
        expect(JSON.stringify(run.view())).toBe(text);
      }),
    );
  });

  test('two hundred random seeks agree with playing straight through', () => {
    const [script] = fc.sample(
      steps.filter((drawn) => drawn.length > 60),
      { numRuns: 1, seed: 2 },
    );
    const whole = play(coached('seek', 30), script);
    const straight = new Timeline(whole);
    const expected = [JSON.stringify(snapshot(straight.run))];
    while (straight.position < straight.length) {
      straight.step();
      expected.push(JSON.stringify(snapshot(straight.run)));
    }
    expect(snapshot(straight.run)).toEqual(snapshot(whole));
    const timeline = new Timeline(whole);
    const random = Random.fromSeed('seeks');
    for (let seek = 0; seek < 200; seek++) {
      const position = random.below(expected.length);
      timeline.seek(position);
      expect(JSON.stringify(snapshot(timeline.run))).toBe(expected[position]);
    }
  });

  test('advice is legal, repeatable and moves the run on, wherever a player has left it', () => {
    check(
      fc.property(seeds, steps, (seed, script) => {
        const run = play(start(seed), script.slice(0, 12));
        for (let turn = 0; turn < 6 && run.playing; turn++) {
          const advice = coach.advise(run.view());
          expect(coach.advise(JSON.parse(JSON.stringify(run.view())))).toEqual(advice);
          expect(inEnglish(advice.message)).not.toBe('');
          expect(game.tick ? advice.wait : advice.inputs.length).toBeGreaterThan(0);
          for (const input of advice.inputs) if (run.playing) expect(run.apply(input)).toBeUndefined();
          run.tick(advice.wait);
        }
      }),
      8,
    );
  });
});
