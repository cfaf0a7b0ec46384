import type { Emit, Game, Refusal, Status } from '../../../core/game.ts';
import { counted } from '../../../core/words.ts';
import { type DashConfig, MODES, parseConfig } from './config.ts';
import { crashWords, STARTS_ON_SPIKE, shortfallWords } from './play.ts';
import { type DashEvent, type DashState, type DashView, endingOn, observe, start, wouldLose } from './state.ts';
import { stepFrom } from './steps.ts';
import { canAfford, energyAfter, HOPS, isDeadly, REST } from './track.ts';

function apply(state: DashState, input: string, emit?: Emit<DashEvent>): Refusal | undefined {
  if (state.ending) return 'finished';
  if (!/^[0-3]$/.test(input)) return 'malformed';
  const move = Number(input);
  if (!canAfford(state.energy, move)) return 'illegal';
  const step = stepFrom(state.level.tiles, state.tile, move);
  if (state.energy !== null) state.energy = energyAfter(state.energy, move);
  if (!isDeadly(state.level.tiles, step.to)) state.tile = step.to;
  state.moves++;
  state.lastStep = step;
  state.ending = endingOn(state.level, step.to, state.energy);
  emit?.({ type: 'step', step: { ...step } });
  if (state.ending) emit?.({ type: 'end', ending: state.ending });
  return undefined;
}

function reasonFor({ ending, level, lastStep, energy, moves, par }: DashState): string {
  if (ending === 'won') return `Finished in ${counted(moves, 'move')}. Par is ${par}.`;
  if (ending === 'below-target') return `The cube reached the finish ${shortfallWords(energy ?? 0, level.target)}.`;
  if (!lastStep) return STARTS_ON_SPIKE;
  return `Move ${moves} ${crashWords(level.tiles, lastStep.from + lastStep.move)}.`;
}

function status(state: DashState): Status {
  const { ending, tile: score, moves } = state;
  if (!ending) return { outcome: 'playing', score, value: null, ticks: 0, reason: null };
  const won = ending === 'won';
  return { outcome: won ? 'won' : 'lost', score, value: won ? moves : null, ticks: 0, reason: reasonFor(state) };
}

/** A hop that loses is legal, but comes last. */
function moves(view: DashView): string[] {
  if (view.ending) return [];
  const legal = [REST, ...HOPS].filter((move) => canAfford(view.energy, move));
  return legal.sort((one, other) => Number(wouldLose(view, one)) - Number(wouldLose(view, other))).map(String);
}

export const dash: Game<DashConfig, DashState, DashView, DashEvent> = {
  id: 'dash',
  modes: MODES,
  parseConfig,
  start,
  apply,
  clone: (state) => ({ ...state }),
  status,
  observe,
  moves,
};
