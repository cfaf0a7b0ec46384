// A decision runs from one take-off to the next, or to a crash. Its loss is the ticks by which the press was off.
import { TICKS_PER_SECOND } from '../../../core/game.ts';
import type { Decision, Judge, Verdict } from '../../../core/judge.ts';
import { type Message, msg } from '../../../core/message.ts';
import { type Cube, copyCube, step } from '../rules/cube.ts';
import { PRESS, RELEASE } from '../rules/game.ts';
import type { BeatEvent, BeatView } from '../rules/state.ts';
import { type BeatAdvice, describePress } from './coach.ts';
import { type Press, routeFrom, solverOf } from './route.ts';
import { afterPress, type Solver } from './solver.ts';

/** A press that is off by no more ticks than this is in time. */
export const IN_TIME = 2;
const LOSSES = { crash: 30, needless: 3, aftermath: 1 };

export function milliseconds(ticks: number): number {
  return Math.round((ticks * 1000) / TICKS_PER_SECOND);
}

interface Finding {
  loss: number;
  message: Message;
  late?: number;
}

function isFatal(solver: Solver, from: Cube, tick: number): boolean {
  const cube = copyCube(from);
  while (cube.tick < tick) step(solver.course, cube, false);
  const after = afterPress(solver.course, cube);
  return !after || solver.worthOf(after) === 0;
}

function judgeTakeOff(solver: Solver, from: Cube, tick: number, intended: Press | undefined): Finding {
  const fatal = isFatal(solver, from, tick);
  if (!intended || Math.abs(tick - intended.tick) >= solver.course.tempo.ticksPerBeat) {
    // The press that starts the clock is one of these.
    if (tick < 0 && !fatal) return { loss: 0, message: msg('A jump in the run-up does no harm.') };
    return fatal
      ? { loss: LOSSES.crash, message: msg('No jump was needed here, and this one leads to a crash.') }
      : { loss: LOSSES.needless, message: msg('No jump was needed here.') };
  }
  const late = tick - intended.tick;
  const values = { ms: milliseconds(Math.abs(late)), side: late < 0 ? 'early' : 'late' };
  if (fatal) {
    const message = msg('{ms} ms {side, select, early {early} other {late}}, which leads to a crash.', values);
    return { loss: LOSSES.crash, late, message };
  }
  if (Math.abs(late) <= IN_TIME) return { loss: 0, late, message: msg('In time.') };
  return { loss: Math.abs(late), late, message: msg('{ms} ms {side, select, early {early} other {late}}.', values) };
}

function find(solver: Solver, cube: Cube, last: BeatEvent, intended: Press | undefined): Finding {
  if (solver.worthOf(cube) === 0) return { loss: LOSSES.aftermath, message: msg('The press before left no way on.') };
  if (last.type === 'jump' || last.type === 'orb') return judgeTakeOff(solver, cube, last.tick, intended);
  if (cube.ship) return { loss: LOSSES.crash, message: msg('The ship crashed. Steer earlier, in short presses.') };
  const advice = intended ? describePress(intended, solver.course.tempo) : '';
  return { loss: LOSSES.crash, message: msg('The press did not come in time. {advice}', { advice }) };
}

/** The coach's next jump, or all of its flight. */
function betterPresses(solver: Solver, { cube, held }: BeatView): Press[] {
  const presses: Press[] = [];
  for (const press of routeFrom(solver, cube, held)) {
    if (presses.length > 0 && (press.kind !== 'thrust' || !cube.ship)) break;
    presses.push(press);
  }
  return presses;
}

function judge({ view, inputs, events }: Decision<BeatView, BeatEvent>): Verdict<BeatAdvice> {
  const solver = solverOf(view.level, view.practice);
  const { tempo } = solver.course;
  const presses = betterPresses(solver, view);
  const [press = null] = presses;
  const { loss, message, late } = find(solver, view.cube, events[events.length - 1], press ?? undefined);
  const timed = presses.flatMap(({ tick, until }) => [tick, until]).map((tick) => tick - view.cube.tick);
  const better = {
    inputs: [...(view.held ? [RELEASE] : []), ...presses.flatMap(() => [PRESS, RELEASE])],
    wait: (timed.at(-1) ?? 0) + tempo.ticksPerBeat,
    press,
    message: press ? describePress(press, tempo) : message,
  };
  const played = { inputs, wait: tempo.ticksPerBeat, press, late, message };
  return { loss, message, played, better, delays: [...(view.held ? [0] : []), ...timed] };
}

export const beatJudge: Judge<BeatView, BeatEvent, BeatAdvice> = {
  opens: ({ type }) => type === 'restart' || type === 'lap' || type === 'portal',
  closes: ({ type }) => type === 'jump' || type === 'orb' || type === 'crash',
  judge,
};
