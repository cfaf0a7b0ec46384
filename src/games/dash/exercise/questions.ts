// The exercise's three questions, and whether an answer to one is right.
import { RecadeError } from '../../../core/errors.ts';
import { inEnglish } from '../../../core/message.ts';
import { counted, grouped } from '../../../core/words.ts';
import { judgePlay } from '../rules/play.ts';
import type { Level } from '../rules/track.ts';
import { readCount, readPlay, saysUnplayable } from './cells.ts';

export interface Marking {
  success: boolean;
  reason: string;
}

const UNANSWERED = { success: false, reason: 'There is no answer.' };

/** With a `claim`, the question is whether the play succeeds, and the claim is the answer. */
export function markPlay(level: Level, play: string, claim?: boolean): Marking {
  const { success, message } = judgePlay(level, readPlay(play));
  const reason = inEnglish(message);
  if (claim === undefined) return { success, reason };
  return { success: claim === success, reason: `The play ${success ? 'succeeds' : 'fails'}. ${reason}` };
}

export function markShortest(level: Level, par: number | null, answer: string): Marking {
  if (saysUnplayable(answer)) {
    if (par === null) return { success: true, reason: 'The level cannot be won.' };
    return { success: false, reason: `The level can be won, in ${counted(par, 'move')}.` };
  }
  // The empty play wins a level of one tile.
  if (answer === '' && par !== 0) return UNANSWERED;
  const play = readPlay(answer);
  const marking = markPlay(level, play);
  if (par === null)
    return { success: false, reason: `The level cannot be won, so the answer is "unplayable". ${marking.reason}` };
  if (marking.success && play.length > par)
    return {
      success: false,
      reason: `The play succeeds in ${counted(play.length, 'move')}, but a shortest has ${par}.`,
    };
  if (marking.success || !judgePlay(level, play.padStart(par, '0')).success) return marking;
  return {
    success: false,
    reason: `${marking.reason} It would be right with zeros before it, which a spreadsheet may have dropped.`,
  };
}

/** `countOf` is asked only once there is an answer to mark. */
export function markCount(level: Level, countOf: (level: Level) => bigint, answer: string): Marking {
  if (level.energy === null)
    throw new RecadeError('bad-argument', 'A count needs an energy, since rests are endless without one.');
  if (answer === '') return UNANSWERED;
  const exact = countOf(level);
  const given = saysUnplayable(answer) ? 0n : readCount(answer, exact);
  const reason = `The level has ${grouped(exact)} successful ${exact === 1n ? 'play' : 'plays'}`;
  return given === exact
    ? { success: true, reason: `${reason}.` }
    : { success: false, reason: `${reason}, not ${grouped(given)}.` };
}
