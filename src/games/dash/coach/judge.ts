import { AS_GOOD, type Judge, type Verdict } from '../../../core/judge.ts';
import { counted } from '../../../core/words.ts';
import { type DashEvent, type DashView, endingOn } from '../rules/state.ts';
import { stepFrom } from '../rules/steps.ts';
import { energyAfter } from '../rules/track.ts';
import { type DashAdvice, dashCoach } from './coach.ts';

const FLAWS = {
  spike: 'This lands on a spike',
  overshoot: 'This goes past the finish',
  'below-target': 'This finishes with too little energy',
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
    const played = { inputs, wait: 0, reason: '', route: inputs[0] };
    if (better.route === null) return { loss: 0, reason: 'The level was already out of reach.', played, better };
    const loss = onward === null ? 3 * (view.tiles.length + 1) : 1 + onward.length - better.route.length;
    const fatal = ending && ending !== 'won' ? FLAWS[ending] : 'After this the level cannot be won';
    const flaw = onward === null ? fatal : `This costs ${counted(loss, 'extra move')}`;
    return { loss, reason: loss > 0 ? `${flaw}. Better: ${better.reason}` : AS_GOOD, played, better };
  },
};
