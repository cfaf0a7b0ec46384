import type { Emit, Game, GameStatus, Refusal } from '../../../core/game.ts';
import { msg } from '../../../core/message.ts';
import { canFire, fire, holdFire, swap } from './cannon.ts';
import { moveShots } from './flight.ts';
import { boardOf } from './grid.ts';
import { type BubblesConfig, MODES, parseConfig } from './level.ts';
import { hasPressure } from './pressure.ts';
import { targetsOn } from './reach.ts';
import { type BubblesEvent, type BubblesState, type BubblesView, clone, observe, start } from './state.ts';
import { type Aim, inputFor, MOST_AIM } from './tracer.ts';
import { versus } from './versus.ts';

export function parseAim(input: string): Aim | undefined {
  const match = /^fire (0|-?[1-9]\d{0,4}) (0|-?[1-9]\d{0,4})$/.exec(input);
  if (!match) return undefined;
  const [dx, dy] = [Number(match[1]), Number(match[2])];
  return Math.abs(dx) <= MOST_AIM && Math.abs(dy) <= MOST_AIM ? { dx, dy } : undefined;
}

function apply(state: BubblesState, input: string, emit?: Emit<BubblesEvent>): Refusal | undefined {
  if (state.ending) return 'finished';
  if (input === 'swap' && hasPressure(state.mode)) {
    swap(state, emit);
    return undefined;
  }
  const aim = parseAim(input);
  if (!aim) return 'malformed';
  if (aim.dy <= 0 || !canFire(state)) return 'illegal';
  fire(state, aim, emit);
  return undefined;
}

function tick(state: BubblesState, emit?: Emit<BubblesEvent>): void {
  if (state.ending) return;
  const isHolding = canFire(state);
  moveShots(state, emit);
  if (isHolding) holdFire(state, emit);
}

function status({ mode, ending, score, fired, ticks }: BubblesState): GameStatus {
  if (!ending) return { outcome: 'playing', score, value: null, ticks, message: null };
  if (ending === 'cleared') {
    const message = msg('Cleared in {fired, plural, one {# shot} other {# shots}}.', { fired });
    return { outcome: 'won', score, value: fired, ticks, message };
  }
  if (mode === 'survival') {
    const message = msg('The bubbles crossed the red line after {fired, plural, one {# shot} other {# shots}}.', {
      fired,
    });
    return { outcome: 'lost', score, value: score, ticks, message };
  }
  const message = ending === 'line' ? msg('A bubble stayed past the red line.') : msg('There are no shots left.');
  return { outcome: 'lost', score, value: null, ticks, message };
}

/** One aim for each cell within reach, the highest first. */
function moves(view: BubblesView): string[] {
  if (view.ending) return [];
  const isPressed = hasPressure(view.mode);
  const isReady = view.reload === 0 && view.queue !== '' && !(isPressed && view.flying.length > 0);
  const shots = isReady ? targetsOn(boardOf(view)).map(({ aim }) => inputFor(aim)) : [];
  return isPressed ? [...shots, 'swap'] : shots;
}

export const bubbles: Game<BubblesConfig, BubblesState, BubblesView, BubblesEvent> = {
  id: 'bubbles',
  modes: MODES,
  parseConfig,
  start,
  apply,
  tick,
  clone,
  status,
  valueAtLimit: ({ mode, score }) => (mode === 'survival' ? score : null),
  observe,
  moves,
  versus,
};
