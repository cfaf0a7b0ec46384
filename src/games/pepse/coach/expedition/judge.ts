// A decision is a flight. It is judged by how far the rider gets, a second after it, against the coach from its start.
import { AS_GOOD, type Decision, flawAndBetter, type Judge, type Verdict } from '../../../../core/judge.ts';
import { type Message, msg } from '../../../../core/message.ts';
import { copyRider, type Landing, pickFruit, ride } from '../../rules/expedition/rider.ts';
import type { Touchdown } from '../../rules/expedition/state.ts';
import type { Slope } from '../../rules/expedition/track.ts';
import { type ExpeditionView, riderOf } from '../../rules/expedition/view.ts';
import type { PepseEvent, PepseView } from '../../rules/game.ts';
import { BLOCK } from '../../rules/world.ts';
import { type ExpeditionAdvice, routeOf, secondsIn } from './advice.ts';
import { courseOf, plan, STEP_TICKS, type Step, worthOf } from './plan.ts';

const STEPS_AFTER = 12;
/** The steps that are shown after a landing. */
const STEPS_SHOWN = 4;
/** In columns. The search itself is no more exact than this. */
const LEAST_LOSS = 4;

const FLAWS: Record<Landing, Message> = {
  perfect: msg('The landing was perfect, but there was more speed to be had.'),
  fair: msg('The landing was too far off the slope to be perfect.'),
  uphill: msg('You landed uphill.'),
  wet: msg('You landed in the water.'),
  hard: msg('You hit the slope too steeply.'),
};

/** Without the fruit that had been picked before the flight. */
function slopesOf(view: ExpeditionView, touchdown: Touchdown): Slope[] {
  return touchdown.slopes.map((slope) => view.slopes.find(({ from }) => from.x === slope.from.x) ?? slope);
}

/** The flight as it was flown, to the end of the step in which it landed. */
function retrace(view: ExpeditionView, events: readonly PepseEvent[], slopes: readonly Slope[], end: number): Step[] {
  const [rider, course] = [riderOf(view), courseOf(slopes)];
  const steps: Step[] = [];
  let diving = view.held.length > 0;
  for (let first = view.ticks; first < end; first += STEP_TICKS) {
    let landing: Step['landing'];
    for (let tick = first; tick < first + STEP_TICKS; tick++) {
      const changes = events.filter(
        (event) => (event.type === 'dive' || event.type === 'release') && event.ticks === tick,
      );
      if (changes.length > 0) diving = changes[changes.length - 1].type === 'dive';
      const grade = ride(rider, course, diving || changes.some(({ type }) => type === 'dive'));
      if (grade) landing = { x: rider.x, y: rider.y, grade };
      pickFruit(rider, course);
    }
    steps.push({ rider: copyRider(rider), diving, landing });
  }
  return steps;
}

function untilLanded(steps: readonly Step[]): Step[] {
  const end = steps.findIndex(({ landing }) => landing);
  return steps.slice(0, end < 0 ? steps.length : end + 1 + STEPS_SHOWN);
}

function describe(steps: readonly Step[]): Message {
  const end = steps.findIndex(({ landing }) => landing);
  const flight = end < 0 ? steps : steps.slice(0, end + 1);
  const dive = flight.findLastIndex(({ diving }, index) => diving && !flight[index - 1]?.diving);
  const result = steps[end]?.landing?.grade ?? 'none';
  if (dive < 0) return msg('let go and fly on{result, select, perfect {, to a perfect landing} other {}}.', { result });
  if (dive === 0)
    return msg('dive from the take-off on{result, select, perfect {, for a perfect landing} other {}}.', { result });
  return msg(
    'dive {seconds, number, ::.0} s after the take-off{result, select, perfect {, for a perfect landing} other {}}.',
    {
      seconds: secondsIn(dive),
      result,
    },
  );
}

function flawOf({ landing, before, rider }: Touchdown, loss: number): Message {
  const values = { flaw: FLAWS[landing], loss, chain: before.chain };
  return before.chain > 0 && rider.chain === 0
    ? msg('{flaw} That cost a chain of {chain}, and about {loss} columns.', values)
    : msg('{flaw} That cost about {loss} columns.', values);
}

function judgeFlight({ view, inputs, events }: Decision<PepseView, PepseEvent>): Verdict<ExpeditionAdvice> {
  const touchdown = events.find((event) => event.type === 'touchdown');
  if (view.mode !== 'expedition' || !touchdown) throw new Error('Only a flight that has landed can be judged.');
  const slopes = slopesOf(view, touchdown);
  const flown = retrace(view, events, slopes, touchdown.ticks);
  const last = flown[flown.length - 1];
  const played = [...flown, ...plan(last.rider, last.diving, slopes, STEPS_AFTER)];
  const held = view.held.length > 0;
  const best = plan(riderOf(view), held, slopes, played.length);
  const gap = worthOf(best[best.length - 1].rider) - worthOf(played[best.length - 1].rider);
  const loss = gap / BLOCK < LEAST_LOSS ? 0 : Math.round(gap / BLOCK);

  const shown = untilLanded(best);
  const changes = [...shown.entries()].filter(([index, { diving }]) => diving !== (shown[index - 1]?.diving ?? held));
  const better = {
    inputs: changes.map(([, { diving }]) => (diving ? '+dive' : '-dive')),
    wait: shown.length * STEP_TICKS,
    message: describe(best),
    ...routeOf(shown),
  };
  const message = loss > 0 ? flawAndBetter(flawOf(touchdown, loss), better) : AS_GOOD;
  return {
    loss,
    message,
    better,
    delays: changes.map(([index]) => index * STEP_TICKS),
    played: { inputs, wait: STEPS_SHOWN * STEP_TICKS, message, ...routeOf(flown) },
  };
}

/** A walk has no flights of this kind, and so no decisions. */
export const pepseJudge: Judge<PepseView, PepseEvent, ExpeditionAdvice> = {
  opens: ({ type }) => type === 'launch',
  closes: ({ type }) => type === 'touchdown',
  judge: judgeFlight,
};
