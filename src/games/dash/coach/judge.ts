import { AS_GOOD, flawAndBetter, type Judge, type Verdict } from '../../../core/judge.ts';
import { type Message, msg } from '../../../core/message.ts';
import { type DashEvent, type DashView, endingOn } from '../rules/state.ts';
import { stepFrom } from '../rules/steps.ts';
import { energyAfter } from '../rules/track.ts';
import { type DashAdvice, dashCoach } from './coach.ts';

const FLAWS = {
  spike: msg('This lands on a spike.'),
  overshoot: msg('This goes past the finish.'),
  'below-target': msg('This finishes with too little energy.'),
};

/** A loss is in moves. Throwing the level away costs more than the longest way round could. */
export const dashJudge: Judge<DashView, DashEvent, DashAdvice> = {
  judge({ view, inputs }): Verdict<DashAdvice> {
    const better = dashCoach.advise(view);
    const move = Number(inputs[0]);
    const tile = stepFrom(view.tiles, view.tile, move).to;
    const energy = view.energy === null ? null : energyAfter(view.energy, move);
    const ending = endingOn(view, tile, energy);
    const onward = dashCoach.advise({ ...view, tile, energy, ending }).route;
    const verdict = (loss: number, message: Message): Verdict<DashAdvice> => ({
      loss,
      message,
      played: { inputs, wait: 0, message, route: inputs[0] },
      better,
    });
    if (better.route === null) return verdict(0, msg('The level was already out of reach.'));
    const loss = onward === null ? 3 * (view.tiles.length + 1) : 1 + onward.length - better.route.length;
    const fatal = ending && ending !== 'won' ? FLAWS[ending] : msg('After this the level cannot be won.');
    const flaw =
      onward === null ? fatal : msg('This costs {loss, plural, one {# extra move} other {# extra moves}}.', { loss });
    return verdict(loss, loss > 0 ? flawAndBetter(flaw, better) : AS_GOOD);
  },
};
