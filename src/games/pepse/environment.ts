import {
  COUNT,
  COUNT_OR_NONE,
  codes,
  type Environment,
  type Field,
  FLAG,
  NONE,
  type NumberArray,
  type Picture,
  reals,
  type Spaces,
} from '../../core/environment.ts';
import { clamp } from '../../core/maths.ts';
import { FULL_ENERGY } from './rules/body.ts';
import { heightOn } from './rules/expedition/track.ts';
import { type ExpeditionView, SIGHT_AHEAD } from './rules/expedition/view.ts';
import { type PepseView, pepse } from './rules/game.ts';
import { KEYS, type Spot } from './rules/state.ts';
import { SIGHT, type WalkView } from './rules/view.ts';
import { BLOCK, columnAt } from './rules/world.ts';

const COLUMNS = 2 * SIGHT + 1;
const COLUMNS_AHEAD = SIGHT_AHEAD / BLOCK;
const NEAREST_FRUIT = 16;
/** In blocks. Whatever is further away is reported at this distance. */
const FAR = 1000;
const TICKS_PER_STEP = 4;

const PICTURE_ROWS = 24;
const COLOURS = { '@': '#e9edfb', '#': '#4f8f45', '|': '#7a5230', o: '#ff4d6d' };

function inBlocks(pixels: number): number {
  return clamp(pixels / BLOCK, -FAR, FAR);
}

function commonFields(keys: readonly string[]): Record<string, Field> {
  return {
    ground: reals([COLUMNS], FAR),
    fruit: reals([NEAREST_FRUIT, 3], FAR),
    velocity: reals([2], FAR),
    energy: reals([1], FULL_ENERGY, 0),
    grounded: FLAG,
    flying: FLAG,
    held: codes([keys.length], 1),
    chain: COUNT,
  };
}

/** Places are measured from the avatar's feet. */
function observeCommon(view: PepseView, keys: readonly string[], arrays: Record<string, NumberArray>): void {
  const { avatar } = view;
  const distanceTo = ({ x, y }: Spot): number => Math.hypot(x - avatar.x, y - avatar.y);
  const nearest = view.fruit.toSorted((one, other) => distanceTo(one) - distanceTo(other)).slice(0, NEAREST_FRUIT);
  arrays.ground.set(view.columns.map(({ ground }) => inBlocks(ground * BLOCK - avatar.y)));
  arrays.fruit.set(nearest.flatMap(({ x, y }) => [inBlocks(x - avatar.x), inBlocks(y - avatar.y), 1]));
  arrays.velocity.set([inBlocks(avatar.vx), inBlocks(avatar.vy)]);
  arrays.energy[0] = avatar.energy;
  arrays.grounded[0] = Number(avatar.grounded);
  arrays.flying[0] = Number(avatar.flying);
  for (const key of view.held) arrays.held[keys.indexOf(key)] = 1;
  arrays.chain[0] = view.chain;
}

/** An action is the set of keys to hold, a bit for each. */
function holding<View extends PepseView>(
  keys: readonly string[],
  ownFields: Record<string, Field>,
  observeOwn: (view: View, arrays: Record<string, NumberArray>) => void,
): Spaces<View> {
  return {
    fields: { ...commonFields(keys), ...ownFields },
    actionCount: 1 << keys.length,
    ticksPerStep: TICKS_PER_STEP,
    observe(view, arrays, mask): void {
      observeCommon(view, keys, arrays);
      observeOwn(view, arrays);
      mask.fill(1);
    },
    inputsFor: ({ held }, action) =>
      keys.flatMap((key, bit) => {
        const isWanted = ((action >> bit) & 1) === 1;
        if (isWanted === held.some((other) => other === key)) return [];
        return (isWanted ? '+' : '-') + key;
      }),
  };
}

const walking = holding<WalkView>(
  KEYS,
  { trunks: reals([COLUMNS], FAR, 0), ticks_left: COUNT_OR_NONE },
  (view, arrays) => {
    arrays.trunks.set(view.columns.map(({ trunk }) => trunk));
    arrays.ticks_left[0] = view.timeLimit === null ? NONE : view.timeLimit - view.ticks;
  },
);

const riding = holding<ExpeditionView>(
  ['dive'],
  { ahead: reals([COLUMNS_AHEAD], FAR), water: codes([COLUMNS_AHEAD], 1), night: reals([1], FAR) },
  ({ avatar, slopes, night }, arrays) => {
    for (let step = 0; step < COLUMNS_AHEAD; step++) {
      const x = avatar.x + step * BLOCK;
      const slope = slopes.find(({ to }) => x < to.x) ?? slopes[slopes.length - 1];
      const height = heightOn(slope, x);
      arrays.ahead[step] = inBlocks(height - avatar.y);
      arrays.water[step] = Number(slope.water !== null && height < slope.water);
    }
    arrays.night[0] = inBlocks(night - avatar.x);
  },
);

function draw({ avatar, columns, fruit }: PepseView): Picture {
  const [here, feet] = [columnAt(avatar.x), Math.round(avatar.y / BLOCK)];
  function letterAt({ column, ground, trunk }: PepseView['columns'][number], row: number): string {
    if (column === here && (row === feet || row === feet + 1)) return '@';
    if (fruit.some(({ x, y }) => columnAt(x) === column && Math.floor(y / BLOCK) === row)) return 'o';
    if (row < Math.round(ground)) return '#';
    return row < Math.round(ground) + trunk ? '|' : ' ';
  }
  const rows = Array.from({ length: PICTURE_ROWS }, (_, down) =>
    columns.map((column) => letterAt(column, feet + PICTURE_ROWS / 2 - down).repeat(2)).join(''),
  );
  return { rows, colours: COLOURS };
}

export const environment: Environment<PepseView> = {
  game: pepse,
  look: pepse.observe,
  spaces: { keys: ({ mode }) => (mode === 'expedition' ? riding : walking) },
  draw,
};
