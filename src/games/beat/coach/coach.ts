import type { Advice, Coach } from '../../../core/coach.ts';
import { type Message, msg } from '../../../core/message.ts';
import { PRESS, RELEASE } from '../rules/game.ts';
import type { BeatView } from '../rules/state.ts';
import type { Tempo } from '../rules/tempo.ts';
import { type Press, routeFrom, solverOf } from './route.ts';

export interface BeatAdvice extends Advice {
  /** The next press, if there is one. */
  press: Press | null;
  /** In a review: how many ticks after that the player pressed. */
  late?: number;
}

export function describePress({ kind, tick }: Press, { ticksPerBeat, ticksPerBar }: Tempo): Message {
  if (kind === 'thrust') return msg('Hold to climb, and let go to sink.');
  const beats = (((tick % ticksPerBar) + ticksPerBar) % ticksPerBar) / ticksPerBeat;
  const nearestEighth = Math.round(beats * 2) % 8;
  const values = { kind, beat: Math.floor(nearestEighth / 2) + 1 };
  return nearestEighth % 2 === 0
    ? msg('{kind, select, orb {Press at the orb} other {Jump}} on beat {beat}.', values)
    : msg('{kind, select, orb {Press at the orb} other {Jump}} on the “and” after beat {beat}.', values);
}

function advise({ level, cube, held, restartIn, practice }: BeatView): BeatAdvice {
  const solver = solverOf(level, practice);
  const { tempo, length } = solver.course;
  const letGo = held ? [RELEASE] : [];
  if (restartIn > 0) {
    return { inputs: letGo, wait: restartIn, press: null, message: msg('The cube sets off on the next bar line.') };
  }
  const toEnd = (practice ? practice.last * tempo.ticksPerPhrase : length) - cube.tick;
  const [press, following] = routeFrom(solver, cube, held);
  if (!press) {
    return solver.worthOf(cube) > 0
      ? { inputs: letGo, wait: Math.max(1, toEnd), press: null, message: msg('The way to the finish is clear.') }
      : { inputs: letGo, wait: tempo.ticksPerTile, press: null, message: msg('There is no way on from here.') };
  }
  const message = describePress(press, tempo);
  if (press.tick > cube.tick) return { inputs: letGo, wait: Math.min(toEnd, press.tick - cube.tick), press, message };
  if (press.kind === 'thrust') {
    return { inputs: held ? [] : [PRESS], wait: Math.min(toEnd, press.until - cube.tick), press, message };
  }
  // Holding does not set off an orb, so a jump always gets a press of its own.
  const wait = Math.min(toEnd, tempo.ticksPerBeat / 2, (following?.tick ?? length) - cube.tick);
  return { inputs: [...letGo, PRESS, RELEASE], wait, press, message };
}

export const beatCoach: Coach<BeatView, BeatAdvice> = { advise };
