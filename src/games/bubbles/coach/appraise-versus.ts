import type { Board } from '../rules/grid.ts';
import { EMPTY, INDESTRUCTIBLE } from '../rules/kinds.ts';
import type versus from './weights/versus.json';

/** In bubbles of attack, apart from the shares and rows that the search names. */
export type Weights = typeof versus;

export type BoardWeights = Pick<
  Weights,
  'lone' | 'pairs' | 'groups' | 'bubbles' | 'openPairs' | 'openBubbles' | 'openColours' | 'onCeiling' | 'depth'
>;

/** Stands for the bubbles of a row that is yet to come. It matches nothing. */
export const UNKNOWN = INDESTRUCTIBLE;

const seen = new Uint8Array(256);
const group = new Uint8Array(256);

/** The attack that a board promises, less the trouble in it. A group is open if it has a free cell beside it. */
export function appraiseForAttack({ grid: { cells }, kinds }: Board, weights: BoardWeights): number {
  let value = 0;
  let openColours = '';
  seen.fill(0, 0, kinds.length);
  for (let first = 0; first < kinds.length; first++) {
    const kind = kinds[first];
    if (kind === EMPTY) continue;
    const { row } = cells[first];
    value += weights.bubbles + (weights.depth * row * row) / 100;
    if (seen[first] || kind === UNKNOWN) continue;
    seen[first] = 1;
    group[0] = first;
    let size = 1;
    let isOpen = false;
    for (let at = 0; at < size; at++) {
      for (const other of cells[group[at]].neighbours) {
        if (kinds[other] === EMPTY) isOpen = true;
        if (kinds[other] !== kind || seen[other]) continue;
        seen[other] = 1;
        group[size++] = other;
      }
    }
    value += size === 1 ? weights.lone : size === 2 ? weights.pairs : weights.groups;
    if (row === 0) value += weights.onCeiling;
    if (size === 1 || !isOpen) continue;
    value += weights.openPairs + weights.openBubbles * (size - 2);
    if (!openColours.includes(kind)) openColours += kind;
  }
  return value + weights.openColours * openColours.length;
}
