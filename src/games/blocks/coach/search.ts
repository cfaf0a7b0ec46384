import { clamp } from '../../../core/maths.ts';
import { TERMS, type Terms } from '../rules/config.ts';
import { type Kind, moved, spawned } from '../rules/pieces.ts';
import { type Clear, classicPoints, isDifficult, modernPoints, type Spin } from '../rules/scoring.ts';
import { attackOf, MOST_RISING } from '../rules/versus.ts';
import type { BlocksView } from '../rules/view.ts';
import { HEIGHT, WIDTH, wellFrom } from '../rules/well.ts';
import { appraise, type Taste } from './appraise.ts';
import { Beam, Node } from './beam.ts';
import type { Choice } from './choices.ts';
import { countBits, heightOf, withoutRows } from './columns.ts';
import { appraiseDigging, type DigWeights, garbageIn } from './digging.ts';
import { findersFor, type Placement, type PlacementFinder } from './placements.ts';
import { clearRows, type Stack, stackOf, topOf } from './stack.ts';
import { type Threat, threatIn } from './threat.ts';

export interface Strategy extends Taste {
  /** How many positions of each depth are searched further, and through how many of the visible pieces. */
  width: number;
  depth: number;
  /** Whether it uses the hold, and moves pieces under overhangs. */
  holds: boolean;
  tucks: boolean;
  /** The rows that a new piece falls before its turn comes. */
  fall: number;
  /** Set where the aim is to clear the garbage in the well. */
  digging?: DigWeights;
  /** Points that settle close calls between the first choices. */
  liking?(choice: Choice): number;
}

export interface Verdict {
  choice: Choice;
  /** The points at level 1 that the best line from it earns and promises. Only differences mean anything. */
  rating: number;
}

const LOSS = -1e6;
/** More than any difference between stacks, so that a race takes the first finish it sees. */
const PIECE_SAVED = 1e4;
const ENTRY_ROW = 20;
/** What a row of attack is worth, about as much as the clears that send it would score. */
const ATTACK_POINTS = 350;

const covered: number[] = [];
const beams = new Map<number, [Beam, Beam]>();

/** How many open cells a placement covers. One that clears a row counts as covering none. */
function coveredBy(stack: Stack, { profiles }: PlacementFinder, placement: Placement): number {
  const { left, bottom, width, bottoms, columns } = profiles[placement.rotation];
  const x = placement.x + left;
  const y = placement.y + bottom;
  let cells = 0;
  for (let i = 0; i < width; i++) cells += Math.max(y + bottoms[i] - heightOf(stack[x + i]), 0);
  if (cells === 0) return 0;
  let full = -1;
  for (let column = 0; full !== 0 && column < WIDTH; column++) {
    const i = column - x;
    full &= i >= 0 && i < width ? stack[column] | (columns[i] << y) : stack[column];
  }
  return full === 0 ? cells : 0;
}

/** The rows that are filled in any of the columns where pieces enter. */
function middleOf(stack: Stack): number {
  return stack[3] | stack[4] | stack[5] | stack[6];
}

/** A beam search through the pieces that the player can see. */
class Search {
  private readonly terms: Terms;
  private readonly threat: Threat;
  private readonly pieces: Kind[];
  private readonly finders: Record<Kind, PlacementFinder>;
  private readonly clear: Clear = { rows: 0, spin: 'none', backToBack: false, combo: 0, perfect: false };
  private parents: Beam;
  private children: Beam;
  private depth = 0;
  /** The best line that reaches the goal, and so goes no deeper. */
  private readonly finish = { choice: 0, rating: Number.NEGATIVE_INFINITY };

  constructor(
    private readonly view: BlocksView,
    private readonly strategy: Strategy,
  ) {
    const { width } = strategy;
    const pair = beams.get(width) ?? [new Beam(width), new Beam(width)];
    beams.set(width, pair);
    [this.parents, this.children] = pair;
    this.terms = TERMS[view.mode];
    this.threat = threatIn(view);
    this.pieces = [view.piece.kind, ...view.queue] as Kind[];
    this.finders = findersFor(this.terms.modern);
  }

  run(choices: readonly Choice[]): Verdict {
    const { view, pieces } = this;
    const root = Object.assign(new Node(), { combo: view.combo, backToBack: view.backToBack, lines: view.lines });
    const { solid, waiting } = this.threat;
    root.stack.set(stackOf(wellFrom(view.rows)).map((column) => column >> solid));
    root.raised = solid;
    root.waiting = waiting;
    if (this.strategy.digging) root.garbage = garbageIn(wellFrom(view.rows));
    this.children.size = 0;
    choices.forEach((choice, index) => {
      const { hold, piece, spin } = choice;
      root.choice = index;
      root.earned = this.strategy.liking?.(choice) ?? 0;
      const placement = { rotation: piece.rotation, x: piece.x, y: piece.y - solid, spin };
      this.place(root, this.finders[piece.kind], placement, hold ? pieces[0] : view.hold, hold && !view.hold ? 2 : 1);
    });
    // Where every line runs out of room, the one that lasts longest is best.
    let best = { choice: 0, rating: Number.NEGATIVE_INFINITY };
    while (this.children.size > 0) {
      const [{ choice, rating }] = this.children.nodes;
      const isLast = ++this.depth === Math.min(this.strategy.depth, pieces.length);
      best = { choice, rating: isLast ? rating : rating + LOSS };
      if (isLast) break;
      this.deepen();
    }
    if (this.finish.rating >= best.rating) best = this.finish;
    return { choice: choices[best.choice], rating: best.rating };
  }

  private deepen(): void {
    [this.parents, this.children] = [this.children, this.parents];
    this.children.size = 0;
    for (let index = 0; index < this.parents.size; index++) {
      const node = this.parents.nodes[index];
      const { hold, used } = node;
      const next: Kind | null = this.pieces[used] ?? null;
      if (next) this.expand(node, next, hold, used + 1);
      if (!this.strategy.holds) continue;
      if (hold && hold !== next) this.expand(node, hold, next, used + 1);
      else if (!hold && this.terms.modern && used + 1 < this.pieces.length) {
        this.expand(node, this.pieces[used + 1], next, used + 2);
      }
    }
  }

  private expand(parent: Node, kind: Kind, hold: Kind | null, used: number): void {
    const finder = this.finders[kind];
    const headroom = ENTRY_ROW - parent.raised;
    if (headroom < 0) return;
    const fall = clamp(headroom - heightOf(middleOf(parent.stack)), 0, this.strategy.fall);
    const count = finder.find(parent.stack, moved(spawned(kind), 0, -parent.raised - fall), null);
    // Below the first move only the tidiest placements are worth rating. A T-spin's slot needs one covered cell.
    let tidiest = HEIGHT;
    for (let index = 0; index < count; index++) {
      covered[index] = coveredBy(parent.stack, finder, finder.found[index]);
      tidiest = Math.min(tidiest, covered[index]);
    }
    const tolerated = Math.max(tidiest, this.strategy.weights.slotForTwo === 0 ? 0 : 1);
    for (let index = 0; index < count; index++) {
      if (covered[index] <= tolerated) this.place(parent, finder, finder.found[index], hold, used);
    }
  }

  private place(parent: Node, finder: PlacementFinder, placement: Placement, hold: Kind | null, used: number): void {
    const { rotation, x, y, spin } = placement;
    const { weights, racing } = this.strategy;
    const { clear, terms, threat } = this;
    const child = this.children.spare;
    const { stack } = child;
    const { left, width, columns, bottoms } = finder.profiles[rotation];
    const bottom = y + finder.profiles[rotation].bottom;
    let resting = 0;
    for (let column = 0; column < WIDTH; column++) stack[column] = parent.stack[column];
    for (let i = 0; i < width; i++) {
      resting += (((stack[x + left + i] << 1) | 1) >> (bottom + bottoms[i])) & 1;
      stack[x + left + i] |= columns[i] << bottom;
    }
    const full = clearRows(stack);
    const rows = countBits(full);
    const difficult = isDifficult(rows, spin);
    clear.rows = rows;
    clear.spin = spin;
    clear.backToBack = difficult && parent.backToBack;
    clear.combo = rows > 0 ? parent.combo + 1 : 0;
    clear.perfect = rows > 0 && topOf(stack) === 0 && parent.raised <= threat.solid + threat.solidRising;
    const points = this.view.mode === 'versus' ? this.exchangeGarbage(parent, child) : this.score(child, resting);

    child.hold = hold;
    child.used = used;
    child.combo = clear.combo;
    child.backToBack = rows > 0 ? difficult : parent.backToBack;
    child.lines = parent.lines + rows;
    child.garbage = parent.garbage && withoutRows(parent.garbage, full);
    child.choice = parent.choice;
    child.earned = parent.earned + points + weights.landing * bottom + this.styleOf(finder.kind, rows, spin);
    const isDugOut = parent.garbage !== 0 && child.garbage === 0;
    if (isDugOut || (terms.goal !== null && child.lines >= terms.goal)) {
      this.finishAt(child.choice, child.earned + PIECE_SAVED * (racing ? HEIGHT - this.depth : 1));
      return;
    }
    if (bottom + parent.raised >= terms.visibleRows) child.earned += LOSS;
    child.rating = child.earned + this.promiseOf(child);
    this.children.offer();
  }

  /** Gives the points of a lock outside a match. */
  private score(child: Node, resting: number): number {
    child.raised = 0;
    child.waiting = 0;
    if (this.strategy.racing) return 0;
    return this.terms.modern ? modernPoints(this.clear) : classicPoints(resting, this.clear.rows);
  }

  /** Gives the worth of a lock in a match. Its attack cancels garbage; if it clears nothing, garbage rises. */
  private exchangeGarbage(parent: Node, child: Node): number {
    const { clear, threat, depth } = this;
    const { weights, racing } = this.strategy;
    const attack = attackOf(clear);
    // What is not ripe yet will be, a piece or two later.
    const rising = clear.rows > 0 ? 0 : depth === 0 ? threat.rising : Math.min(parent.waiting, MOST_RISING);
    child.waiting = Math.max(parent.waiting - attack, 0) - rising;
    child.raised = parent.raised + rising + (depth === 0 ? threat.solidRising : 0);
    return racing ? 0 : attack * (ATTACK_POINTS + weights.delay * depth) + weights.garbage * rising;
  }

  private finishAt(choice: number, rating: number): void {
    if (rating > this.finish.rating) Object.assign(this.finish, { choice, rating });
  }

  /** What a move costs or gains beyond its points: rows and T pieces can be spent only once. */
  private styleOf(kind: Kind, rows: number, spin: Spin): number {
    const { weights } = this.strategy;
    if (spin === 'full' && rows > 0) return weights.spunRows * rows + weights.spin;
    const wasted = kind === 'T' ? weights.plainT : 0;
    if (rows === 0) return wasted;
    return wasted + (rows === 4 ? weights.quad : weights.smallClear + weights.smallClearRows * rows);
  }

  private promiseOf({ stack, hold, backToBack, lines, raised, waiting, garbage }: Node): number {
    const { weights, digging } = this.strategy;
    const { goal } = this.terms;
    const held = hold === 'T' ? weights.heldT : hold === 'I' ? weights.heldI : 0;
    const crowded = raised > ENTRY_ROW || middleOf(stack) & (0b11 << (ENTRY_ROW - raised)) ? LOSS / 2 : 0;
    const rowsToGo = goal === null ? HEIGHT : goal - lines;
    const lift = raised + waiting + this.strategy.fall;
    const promise =
      appraise(stack, this.strategy, rowsToGo, lift) + held + (backToBack ? weights.backToBack : 0) + crowded;
    return digging ? promise + appraiseDigging(stack, garbage, digging) : promise;
  }
}

/** The best of some choices, of which there must be one at least. Given just one, this rates it. */
export function bestOf(view: BlocksView, choices: readonly Choice[], strategy: Strategy): Verdict {
  return new Search(view, strategy).run(choices);
}
