// A beam search over the next few seconds, with the rules' own motion, on the land that is in view.
import {
  BEST_CHAIN,
  type Body,
  copyBody,
  eat,
  FINE,
  FULL_ENERGY,
  type Land,
  move,
  pointsFor,
  pressJump,
  touches,
} from '../rules/body.ts';
import type { Spot } from '../rules/state.ts';
import { bodyOf, type WalkView } from '../rules/view.ts';
import { BLOCK, columnAt } from '../rules/world.ts';

export const STEP_TICKS = 10;
const STEPS = 17;
const BEAM = 24;

export interface Step {
  direction: number;
  lift: 'none' | 'jump' | 'fly';
}

/** What each thing is worth, in points. Heading right is worth something because fresh trees lie that way. */
interface Taste {
  pixel: number;
  energy: number;
  chain: number;
  height: number;
  /** The price of a jump or a step of travel by air, which makes a stroll keep to the ground. */
  airborne: number;
}

const TASTES: Record<WalkView['mode'], Taste> = {
  harvest: { pixel: 0.02, energy: 0.08, chain: 2, height: 0.008, airborne: 0 },
  roam: { pixel: 0.016, energy: 0.012, chain: 0, height: 0.002, airborne: 0.3 },
};

/** A point that comes one step later is worth this much, which keeps a plan from being put off for ever. */
const PATIENCE = 0.98;
/** Height over the ground beyond this reaches no more crowns. */
const USEFUL_HEIGHT = 400;

const CHOICES: readonly Step[] = [1, 0, -1].flatMap((direction) =>
  (['none', 'fly', 'jump'] as const).map((lift) => ({ direction, lift })),
);

interface Path {
  body: Body;
  first: Step | undefined;
  eaten: readonly Spot[];
  chain: number;
  gain: number;
  worth: number;
}

class Surroundings implements Land {
  readonly harvest: boolean;
  readonly taste: Taste;
  private readonly first: number;
  private readonly tops: number[];
  /** For each column, the fruit that an avatar in it might touch. */
  private readonly near: Spot[][];

  constructor(private readonly view: WalkView) {
    this.harvest = view.mode === 'harvest';
    this.taste = TASTES[view.mode];
    this.first = view.columns[0].column;
    this.tops = view.columns.map(({ ground, trunk }) => ground + trunk);
    this.near = view.columns.map(({ column }) => view.fruit.filter(({ x }) => Math.abs(columnAt(x) - column) <= 1));
  }

  top(column: number): number {
    return this.tops[column - this.first];
  }

  fruitNear(x: number): Spot[] {
    return this.near[columnAt(x) - this.first];
  }

  /** What being in this position promises. */
  promise(body: Body, chain: number): number {
    const { taste, view } = this;
    const y = body.y / FINE;
    const ceiling = view.columns[columnAt(body.x) - this.first].ground * BLOCK + USEFUL_HEIGHT;
    return (
      taste.energy * body.energy +
      taste.chain * Math.min(chain, BEST_CHAIN - 1) * Math.min(1, 0.3 + body.energy / 40) +
      taste.height * Math.min(y, ceiling)
    );
  }
}

function extend(path: Path, step: Step, ticks: number, weight: number, around: Surroundings): Path {
  const body = copyBody(path.body);
  let { eaten, chain, gain } = path;
  if (step.lift === 'jump') pressJump(body);
  for (let tick = 0; tick < ticks; tick++) {
    move(body, around, step.direction, step.lift === 'fly', around.harvest);
    for (const fruit of around.fruitNear(body.x)) {
      if (!touches(body, fruit.x, fruit.y) || eaten.includes(fruit)) continue;
      eaten = [...eaten, fruit];
      eat(body);
      chain++;
      // A stroll has no score, and fruit grows again: it must not be worth turning back for.
      gain += weight * (around.harvest ? pointsFor(chain) : 0.5);
    }
    if (body.grounded) chain = 0;
  }
  gain += weight * around.taste.pixel * (body.x - path.body.x);
  if (step.lift === 'jump' || (body.flying && body.x !== path.body.x)) gain -= around.taste.airborne;
  const worth = gain + around.promise(body, chain);
  return { body, first: path.first ?? step, eaten, chain, gain, worth };
}

/** Nothing comes of waiting when rested. A coach without memory that chose it once would choose it for ever. */
function isIdle(before: Body, after: Body): boolean {
  return before.grounded && after.grounded && before.x === after.x && before.energy === FULL_ENERGY;
}

/** Keeps only the best path to each neighbourhood, so that the beam does not fill with twins. */
function prune(paths: Path[], origin: Body): Path[] {
  const best = new Map<number, Path>();
  for (const path of paths) {
    const { x, y, rise, grounded } = path.body;
    const place = Math.round((x - origin.x) / 50) * 256 + Math.round((y - origin.y) / FINE / 45);
    const key = place * 4 + (grounded ? 0 : rise > 0 ? 1 : 2);
    const rival = best.get(key);
    if (!rival || path.worth > rival.worth) best.set(key, path);
  }
  return [...best.values()].sort((one, other) => other.worth - one.worth).slice(0, BEAM);
}

/** The first step of the best path found, and the fruit along it. */
export function plan(view: WalkView): { step: Step; fruit: readonly Spot[] } {
  const around = new Surroundings(view);
  const origin = bodyOf(view.avatar);
  const horizon = Math.min(STEPS * STEP_TICKS, (view.timeLimit ?? Number.POSITIVE_INFINITY) - view.ticks);
  let beam: Path[] = [{ body: origin, first: undefined, eaten: [], chain: view.chain, gain: 0, worth: 0 }];
  for (let passed = 0, weight = 1; passed < horizon; passed += STEP_TICKS, weight *= PATIENCE) {
    const next: Path[] = [];
    for (const path of beam) {
      for (const step of CHOICES) {
        if (step.lift === 'jump' && path.body.footing === 0) continue;
        if (step.lift === 'fly' && path.body.energy === 0) continue;
        const longer = extend(path, step, Math.min(STEP_TICKS, horizon - passed), weight, around);
        if (!isIdle(path.body, longer.body)) next.push(longer);
      }
    }
    beam = prune(next, origin);
  }
  return { step: beam[0].first ?? CHOICES[0], fruit: beam[0].eaten };
}
