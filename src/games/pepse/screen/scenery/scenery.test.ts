import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { inEnglish } from '../../../../core/message.ts';
import { parseConfig } from '../../rules/config.ts';
import { REGIONS } from '../../rules/regions.ts';
import { floorOf, paintGround } from '../art/ground.ts';
import { treesIn } from '../art/groves.ts';
import { paintGiant, paintLandmark } from '../art/landmarks.ts';
import { shotOf } from '../art/shot.ts';
import { paintPonds } from '../art/water.ts';
import { paintWeather } from '../art/weather.ts';
import { paintAnimals } from '../art/wildlife.ts';
import { either, SEASONS } from './geography.ts';
import { landOf } from './land.ts';
import { LOOKS } from './looks.ts';

vi.stubGlobal(
  'Path2D',
  class {
    constructor(path) {
      this.path = path;
    }
  },
);

const landIn = (mode, seed = 'scenery', start = 0) => landOf(parseConfig({ mode, start }), seed);
const range = (count, step = 1) => Array.from({ length: count }, (_, index) => index * step);

/** All that the painters ask of the brush for the picture round a column. */
function strokesAt(land, column, painters, more = {}) {
  const strokes = [];
  const brush = new Proxy(
    {},
    {
      get:
        (_, name) =>
        (...given) =>
          strokes.push([name, ...given]),
      set: (_, name, value) => strokes.push([name, value]) > 0,
    },
  );
  const framing = {
    brush,
    width: 1280,
    height: 720,
    left: column * 30 - 640,
    top: 400,
    zoom: 1,
    ticks: 0,
    focus: column * 30,
    parallax: true,
    ...more,
  };
  const shot = shotOf(land, framing, 0);
  for (const paint of painters) paint(shot);
  return strokes;
}

const weather = (shot) => paintWeather(shot, floorOf(shot));
const giant = (shot) => paintGiant(shot, 400);
const SCENERY = [
  weather,
  giant,
  (shot) => paintLandmark(shot, { paintHalo() {} }),
  (shot) => shot.brush.trees(treesIn(shot)),
  paintAnimals,
  paintGround,
  paintPonds,
];

test.each(['roam', 'expedition'])('in %s, scenery is equal whatever the order of visits', (mode) => {
  const columns = fc.array(fc.oneof(fc.integer({ min: -4000, max: 4000 }), fc.integer({ min: -2e9, max: 2e9 })), {
    minLength: 2,
    maxLength: 6,
  });
  const property = fc.property(fc.string(), columns, (seed, visits) => {
    const pictures = (land, order) => order.map((column) => JSON.stringify(strokesAt(land, column, SCENERY)));
    const forward = pictures(landIn(mode, seed), visits);
    expect(forward[0].length).toBeGreaterThan(5000);
    expect(pictures(landIn(mode, seed), visits.toReversed()).reverse()).toEqual(forward);
  });
  fc.assert(property, { numRuns: 20, seed: 1 });
});

test('a link to a landmark finds it as it was, and Expedition passes the same one', () => {
  for (const stretch of range(30)) {
    const landmark = landIn('roam').geography.landmarkOf(stretch);
    const linked = landIn('roam', 'scenery', landmark.column + 3).geography;
    expect(linked.nearestLandmark(landmark.column)).toEqual(landmark);
    expect(either(linked.regionsAt(landmark.column))).toBe(landmark.region);
    expect(landIn('expedition').geography.landmarkOf(stretch)).toEqual({ ...landmark, column: 400 * stretch });
  }
});

test('landmarks are of twelve kinds with many names, and one in twenty is a giant', () => {
  const { geography } = landIn('expedition');
  const landmarks = range(4000).map((stretch) => geography.landmarkOf(stretch));
  expect(new Set(landmarks.map(({ kind }) => kind)).size).toBe(12);
  expect(new Set(landmarks.map(({ title }) => inEnglish(title))).size).toBeGreaterThan(500);
  expect(Math.abs(landmarks.filter((landmark) => landmark.giant).length - 200)).toBeLessThan(40);
});

test('a giant is seen from 150 columns off, on either side', () => {
  const land = landIn('expedition');
  const landmarks = range(200).map((stretch) => land.geography.landmarkOf(stretch));
  const xOf = (isGiant, offset) => {
    const { column } = landmarks.find((landmark) => landmark.giant === isGiant);
    return strokesAt(land, column + offset, [giant]).find(([name]) => name === 'transform')?.[5];
  };
  for (const x of [xOf(true, -150), xOf(true, 150)]) expect(Math.abs(x - 640)).toBeLessThan(640);
  expect(xOf(false, -150)).toBeUndefined();
});

test('regions blend at their borders, and the seasons pass more slowly, in order', () => {
  const { geography } = landIn('expedition');
  const climates = range(4800).map((column) => geography.climateAt(column));
  const changes = (items) => items.filter((item, index) => item !== items[index - 1]);
  expect(changes(climates.map(({ regions }) => either(regions)))).toHaveLength(13);
  expect(climates.slice(0, 400).filter(({ regions: { share } }) => share > 0 && share < 1)).toHaveLength(47);
  expect(SEASONS.join().repeat(3).replaceAll('winterspring', 'winter,spring')).toContain(
    changes(climates.map(({ seasons }) => either(seasons))).join(),
  );
  expect(new Set(climates.map(({ seasons }) => either(seasons))).size).toBe(4);
});

test('no two regions share their soil, first tree, weather or animal', () => {
  for (const own of [(look) => look.soil[0], (look) => look.trees[0], (look) => look.weather, (look) => look.animal]) {
    expect(new Set(REGIONS.map((region) => own(LOOKS[region]))).size).toBe(6);
  }
});

test('with reduced motion, the weather stands still and is sparser', () => {
  const land = landIn('expedition');
  for (const stretch of range(6)) {
    const at = (ticks, parallax) =>
      strokesAt(
        land,
        400 * stretch + 100,
        [(shot) => paintWeather({ ...shot, climate: { ...shot.climate, weather: 1 } }, 9999)],
        { ticks, left: ticks * 20, parallax },
      );
    expect(at(30, false)).toEqual(at(0, false));
    expect(at(30, true)).not.toEqual(at(0, true));
    expect(at(0, false).length).toBeLessThan(at(0, true).length * 0.6);
  }
});
