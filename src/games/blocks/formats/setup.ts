// A position to practise, and its address.
import type { BlocksConfig } from '../rules/config.ts';
import { takeNext } from '../rules/deal.ts';
import { blocks } from '../rules/game.ts';
import type { Kind } from '../rules/pieces.ts';
import type { BlocksView } from '../rules/view.ts';
import { EMPTY_ROW, SOLID_ROW } from '../rules/well.ts';

export interface Position {
  /** Top row first. */
  rows: string[];
  /** The falling piece first. */
  queue: string;
  hold: Kind | null;
}

export interface PracticeSetup extends Position {
  gravity: boolean;
}

/** How much of a run's own sequence goes with a position. */
const PIECES_TAKEN = 42;

export function withoutEmptyTop(rows: readonly string[]): string[] {
  const top = rows.findIndex((row) => row !== EMPTY_ROW);
  return top < 0 ? [] : rows.slice(top);
}

export function queryOf({ rows, queue, hold, gravity }: Position & { gravity?: boolean }): string {
  const fields = { rows: withoutEmptyTop(rows).join('/'), queue, hold: hold ?? '', gravity: gravity ? 'on' : '' };
  const query = Object.entries(fields).filter(([, value]) => value !== '');
  return query.map(([name, value]) => `${name}=${value.replaceAll('#', 'X')}`).join('&');
}

/** An X stands for a grey cell, since a # would end the address. What it reads is still to be checked. */
export function setupIn(params: URLSearchParams): PracticeSetup {
  const [rows, queue, hold] = ['rows', 'queue', 'hold'].map((name) => (params.get(name) ?? '').toUpperCase());
  return {
    rows: rows === '' ? [] : rows.replaceAll('X', '#').split('/'),
    queue,
    hold: hold === '' ? null : (hold as Kind),
    gravity: params.get('gravity') === 'on',
  };
}

/** The well and hold of a moment, with the pieces that the run went on to deal. */
export function positionAt(config: BlocksConfig, seed: string, view: BlocksView): Position {
  const dealer = blocks.start(config, seed, view.rules);
  const dealt = view.pieces + (view.hold && !config.hold ? 1 : 0);
  const sequence = Array.from({ length: dealt + PIECES_TAKEN }, () => takeNext(dealer)).slice(dealt);
  const rows = withoutEmptyTop(view.rows.filter((row) => row !== SOLID_ROW));
  return { rows, queue: view.piece.kind + sequence.join(''), hold: view.hold };
}
