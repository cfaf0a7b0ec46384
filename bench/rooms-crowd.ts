// Rooms full of players, whose clients run in this process.
import { fillSeat } from '../src/bots/room-seat.ts';
import { VERSUS } from '../src/core/versus.ts';
import { advise } from '../src/index.ts';
import type { TakeTurn } from '../src/rooms/client/bot.ts';
import { coachAt } from '../src/rooms/client/coach.ts';
import type { RoundWish } from '../src/rooms/plans.ts';
import type { ServerMessage } from '../src/rooms/protocol.ts';

export const ROOM_SIZE = 40;
const TICKS_A_PIECE = 30;
/** It clears fours, and so attacks, with little search. */
const LEVEL = 5;
/** As many as a phone shows beside its own. */
const WATCHED = 3;
/** The WebSocket's and the library's bytes round each message. */
const ENVELOPE_BYTES = 7;

export interface Tally {
  pieces: number;
  /** For each player. */
  bytes: number[];
  /** From an attack on one client to its garbage on another. */
  delaysMs: number[];
}

export interface Crowd {
  code: string;
  /** Resolves when play begins. */
  started: Promise<void>;
  ended: Promise<unknown>;
}

export const newTally = (): Tally => ({ pieces: 0, bytes: [], delaysMs: [] });

export async function openCrowd(
  base: string,
  round: RoundWish,
  players = ROOM_SIZE,
  tally = newTally(),
): Promise<Crowd> {
  const body = JSON.stringify({ rounds: [round], startWith: players });
  const { code } = await (await fetch(`${base}api/v1/rooms`, { method: 'POST', body })).json();
  const attackedAt = new Map<number, number>();
  const coach = coachAt(LEVEL, async (view, level) => advise(view, { level }));
  const takeTurn: TakeTurn = async (turn) => {
    const { run } = turn;
    if (run.config.mode !== VERSUS || run.game.id !== 'blocks') return coach(turn);
    const { inputs } = advise(turn.view, { level: LEVEL });
    const [attacks, now] = [run.ledger().outgoing.length, performance.now()];
    for (const input of inputs) turn.apply(input);
    // Of two attacks on one tick the earlier is kept, which can only make a delay look longer.
    if (run.ledger().outgoing.length > attacks && !attackedAt.has(run.ticks)) attackedAt.set(run.ticks, now);
    tally.pieces++;
    return TICKS_A_PIECE;
  };
  let onStarted = (): void => undefined;
  const started = new Promise<void>((resolve) => {
    onStarted = resolve;
  });
  const seats = Array.from({ length: players }, (_, number) => {
    const own = tally.bytes.push(0) - 1;
    function count(message: ServerMessage): void {
      tally.bytes[own] += JSON.stringify(message).length + ENVELOPE_BYTES;
      const since = message.type === 'garbage' ? attackedAt.get(message.input[0]) : undefined;
      if (since !== undefined) tally.delaysMs.push(performance.now() - since);
      if (message.type === 'room' && message.phase === 'playing') onStarted();
    }
    return fillSeat({
      base,
      code,
      nextName: () => `Player ${number + 1}`,
      takeTurn,
      onMessage(message, client): void {
        count(message);
        const isInBattle = message.type === 'board' && round.kind === 'battle';
        if (isInBattle)
          client.round?.watch(Array.from({ length: WATCHED }, (_, step) => (message.seat + step + 1) % players));
      },
    });
  });
  return { code, started, ended: Promise.allSettled(seats) };
}
