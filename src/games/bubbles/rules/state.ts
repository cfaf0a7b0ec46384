import { type BaseView, TICKS_PER_SECOND } from '../../../core/game.ts';
import { incomingOf, type Ledger, newLedger } from '../../../core/garbage.ts';
import { Random } from '../../../core/random.ts';
import type { VersusView } from '../../../core/versus.ts';
import { filled, type Magazine } from './deal.ts';
import { type Board, boardOf, copyBoard, type Point, rowsOf } from './grid.ts';
import { dropLoose, isCleared, type Landing, type Placed } from './landing.ts';
import { type BubblesConfig, depthOf, type Level, levelOf } from './level.ts';
import { HOLDING_TICKS, hasPressure, pressureLimit, shotsPerRow } from './pressure.ts';
import { advanced, type Contact, type Leg } from './tracer.ts';

export const RELOAD_TICKS = 6;

export type Ending = 'cleared' | 'line' | 'shots';

/** It never changes. Positions are worked out from the leg, so no error builds up from tick to tick. */
export interface Shot {
  /** Its number in firing order. */
  readonly id: number;
  readonly colour: string;
  readonly firedAt: number;
  readonly leg: Leg;
  /** When the leg began. */
  readonly since: number;
  readonly contact: Contact;
  /** Earlier shots that it overlapped at the cannon, and has not yet parted from. */
  readonly passing: readonly number[];
}

export interface BubblesState {
  readonly rules: number;
  readonly mode: BubblesConfig['mode'];
  readonly level: Level;
  board: Board;
  readonly freePlay: boolean;
  magazine: Magazine;
  flying: Shot[];
  fired: number;
  /** The first tick at which the cannon can fire again. */
  readyAt: number;
  /** Where the cannon fires by itself: the ticks for which it has been ready. */
  held: number;
  firedAtLastRow: number;
  /** New rows have a generator of their own, so that they are the same for every seat. It is replaced, not changed. */
  rowRandom: Random;
  ledger: Ledger;
  /** These three stay 0 outside Survival. */
  pressure: number;
  streak: number;
  newRows: number;
  score: number;
  ticks: number;
  ending: Ending | null;
}

export interface FlyingBubble extends Leg {
  id: number;
  colour: string;
}

export interface BubblesView extends BaseView, VersusView {
  game: 'bubbles';
  mode: BubblesConfig['mode'];
  /** Every row that a shot can land in. */
  rows: string[];
  width: number;
  /** Whether the top row is a short one. */
  shifted: boolean;
  line: number | null;
  deal: Level['deal'];
  /** The loaded bubble first. */
  queue: string;
  /** Speeds are in radii a second. */
  flying: FlyingBubble[];
  fired: number;
  shotsLeft: number;
  /** Ticks until the cannon can fire. */
  reload: number;
  /** In a match and in Survival: the shots until a new row comes, and the ticks until the cannon fires by itself. */
  rowIn: number | null;
  fireIn: number | null;
  /** In Survival: the pressure, and how much of it brings a new row when the next shot lands. */
  pressure: number;
  pressureLimit: number | null;
  /** In Survival: the bursting shots in a row, and the rows that have come in. */
  streak: number;
  newRows: number;
  score: number;
  freePlay: boolean;
  ending: Ending | null;
}

export type BubblesEvent =
  | { type: 'fire'; colour: string; leg: Leg }
  | { type: 'bounce' | 'collide'; at: Point }
  | { type: 'miss'; at: Point; colour: string }
  | ({ type: 'land'; at: Point; shot: Placed } & Landing)
  | { type: 'swap' | 'hurry' | 'row' }
  | { type: 'tally'; points: number; streak: number; relief: number }
  | { type: 'malus'; bubbles: Placed[] }
  | { type: 'end'; ending: Ending };

export function start(config: BubblesConfig, seed: string, rules: number): BubblesState {
  const random = Random.fromSeed(seed);
  const level = levelOf(config, random);
  const board = boardOf(level, depthOf(level));
  const score = dropLoose(board).length;
  return {
    rules,
    mode: config.mode,
    level,
    board,
    freePlay: isCleared(board),
    magazine: filled({ queue: '', dealt: 0, random }, level, board),
    flying: [],
    fired: 0,
    readyAt: 0,
    held: 0,
    firedAtLastRow: 0,
    rowRandom: Random.fromSeed(`rows ${seed}`),
    ledger: newLedger(config.mode === 'versus' ? config.handicap : undefined),
    pressure: 0,
    streak: 0,
    newRows: 0,
    score,
    ticks: 0,
    ending: null,
  };
}

export function clone(state: BubblesState): BubblesState {
  return { ...state, board: copyBoard(state.board), flying: state.flying.slice() };
}

export function shotAt({ leg, since }: Shot, time: number): Leg {
  return advanced(leg, time - since);
}

function shotsUntilRow({ mode, fired, flying, ticks, firedAtLastRow, pressure }: BubblesState): number | null {
  const landed = fired - flying.length;
  if (mode === 'versus') return Math.max(1, shotsPerRow(ticks) - (landed - firedAtLastRow));
  if (mode !== 'survival') return null;
  let shots = 1;
  while (pressure + shots < pressureLimit(landed + shots)) shots++;
  return shots;
}

export function observe(state: BubblesState): BubblesView {
  const { mode, level, ticks, fired, score, freePlay, ending } = state;
  const flying = state.flying.map((shot) => {
    const { x, y, vx, vy } = shotAt(shot, ticks);
    return { id: shot.id, colour: shot.colour, x, y, vx: vx * TICKS_PER_SECOND || 0, vy: vy * TICKS_PER_SECOND || 0 };
  });
  return {
    game: 'bubbles',
    rules: state.rules,
    mode,
    ticks,
    rows: rowsOf(state.board),
    width: level.width,
    shifted: state.board.grid.shifted,
    line: level.line,
    deal: level.deal,
    queue: state.magazine.queue,
    flying,
    fired,
    shotsLeft: level.shots - fired,
    reload: Math.max(0, state.readyAt - ticks),
    rowIn: shotsUntilRow(state),
    fireIn: hasPressure(mode) ? HOLDING_TICKS[mode] - state.held : null,
    pressure: state.pressure,
    pressureLimit: mode === 'survival' ? pressureLimit(fired - flying.length + 1) : null,
    streak: state.streak,
    newRows: state.newRows,
    incoming: incomingOf(state.ledger, ticks),
    attack: state.ledger.attack,
    score,
    freePlay,
    ending,
  };
}
