import { type Kind, spawned } from '../rules/pieces.ts';
import type { BlocksView } from '../rules/view.ts';
import { type Choice, placementsOf } from './choices.ts';
import type { Stack } from './stack.ts';

/** The pieces that a plan can count on: the falling one first, then the queue; and the held one. */
export interface Hand {
  pieces: string;
  held: Kind | null;
}

export function handIn({ piece, queue, hold, practice }: BlocksView): Hand {
  return { pieces: piece.kind + (practice?.known ?? queue), held: hold };
}

export function sizeOf({ pieces, held }: Hand): number {
  return pieces.length + (held ? 1 : 0);
}

export function handAfter({ pieces, held }: Hand, { hold }: Choice): Hand {
  if (!hold) return { pieces: pieces.slice(1), held };
  return { pieces: pieces.slice(held ? 1 : 2), held: (pieces.at(0) ?? null) as Kind | null };
}

/** Every placement of a new piece, and of the one that a hold would bring. */
export function choicesWith(stack: Stack, { pieces, held }: Hand): Choice[] {
  const [first, second] = [...pieces] as (Kind | undefined)[];
  const swapped = held ?? second;
  return [
    ...(first ? placementsOf(stack, spawned(first), false, null, true) : []),
    ...(swapped && swapped !== first ? placementsOf(stack, spawned(swapped), true, null, true) : []),
  ];
}
