import { describe, expect, test } from 'vitest';
import { newRun } from '../../../index.ts';
import { Recorder } from '../../../runs/run.ts';
import { heightOf } from './cube.ts';
import { beat } from './game.ts';
import { drawn } from './level.ts';
import { starsInScore } from './stars.ts';
import { TEMPO_OF, TEMPOS, TILE } from './tempo.ts';

/** A run at the level's first tile. At 150 BPM a tile is 6 ticks, a beat 24 and a bar 96. */
function start(phrases, { bpm = 150, ...more } = {}) {
  const run = Recorder.start(beat, { level: { bpm, phrases: [phrases].flat() }, ...more }, '');
  run.tick(TEMPO_OF[bpm].ticksPerBar);
  const events = [];
  run.listener = (event) => events.push(event);
  const first = run.ticks;
  const until = (tick) => run.tick(first + tick - run.ticks);
  const tap = (tick) => {
    until(tick);
    run.apply('+jump');
    run.apply('-jump');
  };
  const ticksOf = (wanted) => events.filter(({ type }) => type === wanted).map(({ tick }) => tick);
  return { run, events, until, tap, ticksOf, cube: () => run.view().cube };
}

function survives(phrase, taps, options) {
  const { run, tap, until } = start(phrase, options);
  for (const tick of taps) tap(tick);
  until(TEMPO_OF[options?.bpm ?? 150].ticksPerPhrase);
  return run.view().crashes === 0;
}

const range = (from, to) => Array.from({ length: to - from }, (_, index) => from + index);

describe.each([
  [128.6, { ticksPerBeat: 28, run: 240, gravity: 38, jump: 532 }, [19, 12, 5]],
  [150, { ticksPerBeat: 24, run: 280, gravity: 52, jump: 624 }, [17, 11, 5]],
  [180, { ticksPerBeat: 20, run: 336, gravity: 74, jump: 740 }, [13, 8, 3]],
])('at %d BPM', (bpm, figures, windows) => {
  const { ticksPerBeat, gravity, jump } = figures;

  test('a beat is four tiles and exactly one jump', () => {
    expect(TEMPO_OF[bpm]).toMatchObject(figures);
    expect(figures.run * ticksPerBeat).toBe(4 * 1680);
    const { tap, until, cube } = start('', { bpm });
    tap(0);
    for (const tick of range(1, ticksPerBeat + 1)) {
      until(tick);
      expect(cube()).toMatchObject({ y: jump * tick - (gravity * tick * tick) / 2, grounded: tick === ticksPerBeat });
    }
  });

  test('one, two and three spikes leave their windows', () => {
    const windowOf = (count) =>
      range(ticksPerBeat, 3 * ticksPerBeat).filter((tick) =>
        survives(`.........${'^'.repeat(count)}`, [tick], { bpm }),
      );
    expect([1, 2, 3].map((count) => windowOf(count).length)).toEqual(windows);
  });

  test("a fall stops growing at 1.4 times the jump's speed", () => {
    const { until, cube } = start('u', { bpm });
    const speeds = range(1, 2 * ticksPerBeat).map((tick) => until(tick) ?? cube().speed);
    expect(Math.min(...speeds)).toBe(-Math.floor(1.4 * jump + 1e-9));
  });
});

describe('the button', () => {
  test('it goes down and up in turn, and there is no other input', () => {
    const { run } = start('');
    const answers = ['-jump', '+jump', '+jump', 'jump', '-jump'].map((input) => run.apply(input));
    expect(answers).toEqual(['illegal', undefined, 'illegal', 'malformed', undefined]);
  });

  test.each([
    [17, [1]],
    [18, [1, 25]],
    [23, [1, 25]],
  ])('a press on tick %i of a jump is kept only if the landing comes within six', (tick, jumps) => {
    const { tap, until, ticksOf } = start('');
    tap(0);
    tap(tick);
    until(80);
    expect(ticksOf('land')).toEqual(jumps.map((each) => each + 23));
  });

  test('holding repeats the jump on every beat', () => {
    const { run, until, ticksOf } = start('');
    run.apply('+jump');
    until(90);
    expect(ticksOf('jump')).toEqual([0, 24, 48, 72]);
  });
});

describe('obstacles', () => {
  test("a spike kills once the cube's centre is over its tile", () => {
    const { until, events } = start('....^');
    until(30);
    expect(events).toEqual([{ type: 'crash', into: 'spike', tick: 22, height: 0 }]);
  });

  test('a hanging spike kills only a cube that rises into it', () => {
    const phrase = drawn('..v', '', '');
    expect([survives(phrase, []), survives(phrase, [0])]).toEqual([true, false]);
  });

  test('a wall kills when it reaches the core of 0.3 tiles', () => {
    const { until, events } = start('....#');
    until(30);
    // The first tick past 3.35 tiles.
    expect(events).toEqual([{ type: 'crash', into: 'wall', tick: 21, height: 0 }]);
  });

  test('a ledge lifts a cube that is up to 0.35 tiles short', () => {
    // The cube's edge reaches the block on tick 43, when this jump has sunk to 0.68 tiles.
    const { tap, until, cube } = start('........######');
    tap(21);
    until(43);
    expect(cube()).toMatchObject({ y: TILE, grounded: true });
    expect(survives('........######', [19])).toBe(false);
  });

  test('the cube stands on a block until it has left it altogether', () => {
    const { tap, until, cube } = start('...####');
    tap(0);
    until(41);
    expect(cube()).toMatchObject({ y: TILE, grounded: true });
    until(42);
    expect(cube().grounded).toBe(false);
  });
});

describe('pads, orbs, teleports and portals', () => {
  test('a pad launches at one and a half times the jump', () => {
    const { until, cube } = start('....=');
    until(24);
    expect(cube().speed).toBe(936);
    until(42);
    expect(cube().y).toBe((936 * 936) / 2 / 52);
  });

  test('a press within 1.1 tiles of an orb jumps again, once', () => {
    const orbJumps = (taps) => {
      const { tap, until, ticksOf } = start(drawn('..o', '', ''));
      for (const tick of [0, ...taps]) tap(tick);
      until(60);
      return ticksOf('orb');
    };
    // The cube is 1.05 tiles from it on ticks 6 and 18, and 1.27 on ticks 5 and 19.
    expect([[6], [18], [19], [5], [10, 12]].map(orbJumps)).toEqual([[6], [18], [], [6], [10]]);
  });

  test('holding does not set off an orb', () => {
    const { run, until, ticksOf } = start(drawn('..o', '', ''));
    run.apply('+jump');
    until(24);
    expect(ticksOf('orb')).toEqual([]);
  });

  test('a teleport carries four tiles through anything, and no further', () => {
    expect([survives('....*^#^', []), survives('....*^#^^', [])]).toEqual([true, false]);
  });

  test('a gravity portal turns the ceiling into the floor, until another turns it back', () => {
    const { until, tap, cube } = start('....u...............d');
    until(72);
    expect([heightOf(cube()), cube().grounded]).toEqual([7 * TILE, true]);
    tap(72);
    until(84);
    expect(heightOf(cube())).toBe(7 * TILE - 3744);
    until(170);
    expect(cube()).toMatchObject({ flipped: false, y: 0 });
  });

  test('the ship gains 0.45 g either way, up to 0.7 times the jump, and slides along floor and ceiling', () => {
    const { run, until, cube } = start('s');
    run.apply('+jump');
    until(2);
    expect(cube().speed).toBe(46);
    until(30);
    expect(cube().speed).toBe(436);
    until(80);
    expect(cube().y).toBe(7 * TILE);
    run.apply('-jump');
    until(82);
    expect(cube().speed).toBe(-46);
    until(160);
    expect(run.view()).toMatchObject({ crashes: 0, cube: { y: 0 } });
  });
});

describe('crashes and the finish', () => {
  test.each([
    ['....^', 192 + 96],
    // Less than a beat before a bar line.
    ['..............^', 192 + 192],
  ])("a crash at %s returns the cube to its phrase's start on a bar line", (phrase, restart) => {
    const { run, until, cube } = start(['', phrase]);
    until(restart - 1);
    expect(run.view()).toMatchObject({ crashes: 1, crashesByPhrase: [0, 1], restartIn: 1, cube: { tick: 192 } });
    until(restart + 1);
    expect(cube().tick).toBe(193);
  });

  test('the cube restarts on what is stacked there, the way up that it was, and the ship in mid-air', () => {
    const restarts = [
      ['.u', drawn('..v', '~')],
      ['.s', '..^^^^^^^^^^'],
    ].map((phrases) => {
      const { until, cube } = start(phrases);
      until(260);
      return cube();
    });
    expect(restarts).toMatchObject([
      { tick: 192, y: 0, flipped: true },
      { tick: 192, y: 4 * TILE, ship: true },
    ]);
    expect(start(['', '#/#'], { practice: { first: 2, last: 2 } }).cube().y).toBe(2 * TILE);
  });

  test.each([
    [0, 3],
    [1, 2],
    [3, 2],
    [4, 1],
  ])('a finish with %i crashes has %i stars, and its ticks as its value', (crashes, stars) => {
    const { run, tap, until } = start('....^');
    tap(96 * crashes + 12);
    until(2000);
    const ticks = 96 + 96 * crashes + 192;
    expect(run.status()).toMatchObject({ outcome: 'won', value: ticks, ticks });
    expect(starsInScore(run.score, run.view().level)).toBe(stars);
  });

  test('a random level ends after a hundred crashes, and a designed one never does', () => {
    const outcomes = ['random', 'level'].map((mode) => {
      const run = newRun('beat', { mode }, 'a');
      run.tick(30_000);
      return [run.status().outcome, Math.min(101, run.view().crashes)];
    });
    expect(outcomes).toEqual([
      ['lost', 100],
      ['playing', 101],
    ]);
  });

  test('practice goes round its phrases for ever, also in mid-jump', () => {
    const { run, tap, until, cube } = start(['^', '', '^'], { practice: { first: 2, last: 2 } });
    tap(180);
    until(192);
    expect(cube()).toMatchObject({ tick: 192, y: 3744 });
    until(192 * 5);
    expect(run.view()).toMatchObject({ crashes: 0, streak: 5, ending: null });
  });
});

describe('levels', () => {
  test('equal levels are equal as text', () => {
    expect(beat.parseConfig({ level: { phrases: ['..../.o../..^...'] } }).level.phrases).toEqual(['.o/..^']);
  });

  test.each([
    [{ level: { phrases: ['', '..x'] } }, 'Phrase 2 has "x"'],
    [{ level: { phrases: ['.'.repeat(33)] } }, 'Phrase 1 is larger than 8 rows of 32 tiles'],
    [{ level: { phrases: ['/'.repeat(8)] } }, 'Phrase 1 is larger'],
    [{ level: { phrases: Array(49).fill('') } }, 'at most 48 items'],
    [{ level: { phrases: [] } }, 'at least 1 items'],
    [{ level: { bpm: 120, phrases: [''] } }, 'must be 128.6 or 150 or 180'],
    [{ level: { phrases: [''] }, practice: { first: 1, last: 2 } }, 'the level has phrases 1 to 1'],
    [{ mode: 'random', practice: { first: 1, last: 1 } }, 'are for mode "level"'],
  ])('%j is refused', (config, words) => {
    expect(() => beat.parseConfig(config)).toThrow(words);
  });

  test('every seed gives other phrases, and the same 48 bars', () => {
    const levels = ['0', '1', '2'].map((seed) => newRun('beat', { mode: 'random' }, seed).view().level);
    expect(new Set(levels.map(({ phrases }) => phrases.join())).size).toBe(3);
    for (const { bpm, phrases } of levels) expect([bpm, phrases.length]).toEqual([TEMPOS[1], 24]);
  });
});
