import type { ReadyAssignment } from '../../../classes/assignment.ts';
import { msg } from '../../../core/message.ts';

/** A win in 26 moves. */
const GOAL = 75_000;

export const ASSIGNMENTS: readonly ReadyAssignment[] = [
  {
    title: msg('Compound growth'),
    teaches: msg('Each rest adds 9%, and a jump needs energy for its length. How long is it worth waiting, and where?'),
    task: { kind: 'mode', game: 'zap', mode: 'baby-zap', goal: GOAL },
    allowed: { hint: false, auto: false, undo: false },
  },
];
