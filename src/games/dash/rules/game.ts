import type { Emit, Game, GameStatus, Refusal } from '../../../core/game.ts';
import { type Message, msg } from '../../../core/message.ts';
import { type DashConfig, MODES, parseConfig } from './config.ts';
import { type Crash, crashOn, STARTS_ON_SPIKE } from './play.ts';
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

function crashMessage(number: number, crash: Crash): Message {
  const values = { number, ...crash };
  switch (crash.kind) {
    case 'overshoot':
      return msg('Move {number} goes past the last tile, {last}.', values);
    case 'spike':
      return msg('Move {number} lands on the spike at tile {stop}.', values);
    case 'carried-past':
      return msg(
        'Move {number} lands on the teleport at tile {landed} and is carried past the last tile, {last}.',
        values,
      );
    case 'carried-to-spike':
      return msg(
        'Move {number} lands on the teleport at tile {landed} and is carried onto the spike at tile {stop}.',
        values,
      );
  }
}

function messageFor({ ending, level, lastStep, energy, moves, par }: DashState): Message {
  if (ending === 'won') {
    return msg('Finished in {moves, plural, one {# move} other {# moves}}. Par is {par}.', {
      moves,
      par: par ?? moves,
    });
  }
  if (ending === 'below-target') {
    return msg('The cube reached the finish with {energy, number} energy, short of the target of {target, number}.', {
      energy: energy ?? 0,
      target: level.target,
    });
  }
  if (!lastStep) return STARTS_ON_SPIKE;
  return crashMessage(moves, crashOn(level.tiles, lastStep.from + lastStep.move));
}

function status(state: DashState): GameStatus {
  const { ending, tile: score, moves } = state;
  if (!ending) return { outcome: 'playing', score, value: null, ticks: 0, message: null };
  const won = ending === 'won';
  return { outcome: won ? 'won' : 'lost', score, value: won ? moves : null, ticks: 0, message: messageFor(state) };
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
