import type { Emit, Game, GameStatus, Refusal } from '../../../core/game.ts';
import { msg } from '../../../core/message.ts';
import { afterFiring } from './deal.ts';
import { overlap, tick } from './flight.ts';
import { boardOf } from './grid.ts';
import { type BubblesConfig, MODES, parseConfig } from './level.ts';
import { targetsOn } from './reach.ts';
import {
  type BubblesEvent,
  type BubblesState,
  type BubblesView,
  clone,
  observe,
  RELOAD_TICKS,
  shotAt,
  start,
} from './state.ts';
import { type Aim, inputFor, launch, MOST_AIM, nextContact } from './tracer.ts';

export function parseAim(input: string): Aim | undefined {
  const match = /^fire (0|-?[1-9]\d{0,4}) (0|-?[1-9]\d{0,4})$/.exec(input);
  if (!match) return undefined;
  const [dx, dy] = [Number(match[1]), Number(match[2])];
  return Math.abs(dx) <= MOST_AIM && Math.abs(dy) <= MOST_AIM ? { dx, dy } : undefined;
}

function apply(state: BubblesState, input: string, emit?: Emit<BubblesEvent>): Refusal | undefined {
  if (state.ending) return 'finished';
  const aim = parseAim(input);
  if (!aim) return 'malformed';
  const { level, board, magazine, flying, ticks } = state;
  if (aim.dy <= 0 || ticks < state.readyAt || magazine.queue === '') return 'illegal';
  const [colour, leg] = [magazine.queue[0], launch(level.width, aim)];
  const passing = flying.filter((other) => overlap(shotAt(other, ticks), leg)).map(({ id }) => id);
  const contact = nextContact(board, leg);
  flying.push({ id: state.fired++, colour, firedAt: ticks, leg, since: ticks, contact, passing });
  state.magazine = afterFiring(magazine, level, board);
  state.readyAt = ticks + RELOAD_TICKS;
  emit?.({ type: 'fire', colour, leg: { ...leg } });
  return undefined;
}

function status({ ending, score, fired, ticks }: BubblesState): GameStatus {
  if (!ending) return { outcome: 'playing', score, value: null, ticks, message: null };
  if (ending === 'cleared') {
    const message = msg('Cleared in {fired, plural, one {# shot} other {# shots}}.', { fired });
    return { outcome: 'won', score, value: fired, ticks, message };
  }
  const message = ending === 'line' ? msg('A bubble stayed past the red line.') : msg('There are no shots left.');
  return { outcome: 'lost', score, value: null, ticks, message };
}

/** One aim for each cell within reach, the highest first. */
function moves(view: BubblesView): string[] {
  if (view.ending || view.reload > 0 || view.queue === '') return [];
  return targetsOn(boardOf(view)).map(({ aim }) => inputFor(aim));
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
  observe,
  moves,
};
