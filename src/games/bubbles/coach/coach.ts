import type { Advice, Coach } from '../../../core/coach.ts';
import { type Message, msg } from '../../../core/message.ts';
import { seatBias } from '../../../core/seat-bias.ts';
import { type Board, boardOf } from '../rules/grid.ts';
import { type BubblesView, RELOAD_TICKS } from '../rules/state.ts';
import { type Aim, inputFor, trace } from '../rules/tracer.ts';
import type { Weights } from './appraise-versus.ts';
import { costAtAGlance } from './beginner.ts';
import { explainShot, withStakes } from './explain.ts';
import { BEST_SKILL, SKILLS, type Skill, SURVIVAL_SKILL } from './levels.ts';
import { rateShots } from './rate.ts';
import { waitAfter } from './search.ts';
import { bestForSurvival, tallyAfter } from './search-survival.ts';
import { bestForAttack } from './search-versus.ts';
import { roughly, type Shot, shotsFor } from './shots.ts';
import versus from './weights/versus.json' with { type: 'json' };

export interface BubblesAdvice extends Advice {
  /** Null while the advice is to wait. */
  aim: Aim | null;
}

/** Far less than a bubble of attack. */
const CLOSE_CALL = 0.15;

function pause(wait: number, message: Message): BubblesAdvice {
  return { inputs: [], wait, message, aim: null };
}

function choose(view: BubblesView, board: Board, skill: Skill, weights: Weights, isBot: boolean): Shot {
  const shots = shotsFor(view, board, skill);
  const liking = ({ colour, cell }: Shot): number =>
    isBot ? CLOSE_CALL * seatBias(view, `${view.fired} ${colour} ${cell}`) : 0;
  if (skill.sees === 'board' && view.mode === 'versus') {
    return bestForAttack(view, shots, { skill, weights, liking }).shot;
  }
  if (skill.sees === 'board' && view.mode === 'survival') return bestForSurvival(view, shots, skill).shot;
  const costs =
    skill.sees === 'board'
      ? rateShots(
          { ...view, queue: view.queue.slice(0, skill.depth) },
          shots.map(({ aim }) => aim),
        )
      : shots.map((shot) => costAtAGlance(board, shot, skill) - liking(shot));
  return shots[costs.indexOf(Math.min(...costs))];
}

/** Without a skill it plays its best, as fast as it can. The weights count only in a match. */
export function adviseBy(view: BubblesView, weights: Weights, skill?: Skill): BubblesAdvice {
  if (view.ending) return pause(1, msg('The game is over.'));
  if (view.flying.length > 0) return pause(RELOAD_TICKS, msg('Let the shots in flight land first.'));
  if (view.reload > 0) return pause(view.reload, msg('The cannon is reloading.'));
  const board = boardOf(view);
  const best = view.mode === 'survival' ? SURVIVAL_SKILL : BEST_SKILL;
  const shot = choose(view, board, skill ?? best, weights, skill !== undefined);
  const aim = skill?.roughness ? roughly(shot.aim, skill.roughness) : shot.aim;
  const wait = Math.max(waitAfter(board, aim), skill?.ticksPerShot ?? 0);
  const { queue } = view;
  const path = trace(board, aim);
  const purpose = explainShot(board, shot.swap ? queue[1] + queue[0] : queue, path);
  const advice =
    view.mode === 'survival' ? withStakes(purpose, tallyAfter(view, board, shot.colour, path.cell)) : purpose;
  if (!shot.swap) return { inputs: [inputFor(aim)], wait, message: advice, aim };
  return { inputs: ['swap', inputFor(aim)], wait, message: msg('Swap first. {advice}', { advice }), aim };
}

export const bubblesCoach: Coach<BubblesView, BubblesAdvice> = {
  advise: (view, level) => adviseBy(view, versus, level === undefined ? undefined : SKILLS[level - 1]),
};
