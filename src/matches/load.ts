// Plays a match's replays again before a new referee, who derives every piece of garbage and every place.
import { asFileError, describe, RecadeError } from '../core/errors.ts';
import type { Game } from '../core/game.ts';
import { msg } from '../core/message.ts';
import { formatRefereeInput, parseRefereeInput } from '../core/versus.ts';
import { inSeat, type LogEntry, type OpenedMatch, openMatch } from '../formats/match.ts';
import type { OpenedReplay } from '../formats/replay.ts';
import { loadLogic } from '../manifests.ts';
import { checkClaim, mismatch, refusedInput, repeatInput } from '../runs/load.ts';
import { type Delivery, Referee } from './referee.ts';

function checkStart(referee: Referee, index: number, replay: OpenedReplay): void {
  const { game, run } = { game: referee.game, run: referee.seats[index].run };
  if (replay.game !== game.id || replay.rules !== run.rules) mismatch(msg("Its game or rules are not the match's."));
  if (replay.seed !== run.seed) mismatch(msg("Its seed is not the match's."));
  const config = game.parseConfig(replay.config);
  if (JSON.stringify(config) !== JSON.stringify(run.config))
    mismatch(msg("Its config does not follow from the match's settings."));
}

function takeGarbage(referee: Referee, index: number, input: string): void {
  const { run, onTheWay } = referee.seats[index];
  const [next] = onTheWay;
  const isNext = next && formatRefereeInput({ type: 'garbage', ...next.garbage }) === input;
  if (!isNext || !referee.deliver(index)) {
    mismatch(
      msg('Input {number}, {found}, is not garbage that the referee had sent by then.', {
        number: run.inputCount + 1,
        found: describe(input),
      }),
    );
  }
}

function checkDelivered(onTheWay: readonly Delivery[], sentBy: number): void {
  const missed = onTheWay.find(({ attack }) => attack.tick <= sentBy);
  if (missed) mismatch(msg('The garbage sent at tick {tick} is late or missing.', { tick: missed.attack.tick }));
}

/** Plays a seat's replay on until it attacks or loses, or only its win is left. */
function playToNews(referee: Referee, index: number, { inputs, ticks }: OpenedReplay): void {
  const { run, onTheWay } = referee.seats[index];
  while (run.playing && !referee.hasNews(index)) {
    const [tick, input] = inputs[run.inputCount] ?? [ticks];
    if (run.ticks < tick) {
      checkDelivered(onTheWay, run.ticks - referee.latency);
      run.tick();
    } else if (input === undefined || input === 'win') return;
    else if (parseRefereeInput(input)?.type === 'garbage') takeGarbage(referee, index, input);
    else repeatInput(run, input);
  }
}

function checkEnd(referee: Referee, index: number, replay: OpenedReplay): void {
  const { run, onTheWay, outAt } = referee.seats[index];
  // Over a line, a board may stop in the very tick in which it was due to take garbage in.
  checkDelivered(onTheWay, referee.latency === 0 ? run.ticks : run.ticks - referee.latency - 1);
  if (run.ticks !== replay.ticks)
    mismatch(
      msg('The replay goes on to tick {tick}, but the run ends at tick {end}.', { tick: replay.ticks, end: run.ticks }),
    );
  if (run.inputCount < replay.inputs.length) {
    mismatch(refusedInput(run.inputCount + 1, replay.inputs[run.inputCount][1], 'illegal'));
  }
  if (run.inputCount > replay.inputs.length) mismatch(msg('The replay lacks its win.'));
  const lastTick = referee.ended ? Math.max(...referee.seats.map((seat) => seat.outAt ?? 0)) : referee.ticks;
  if (outAt === null && Math.abs(run.ticks - lastTick) > referee.latency)
    mismatch(msg('It is out of step with the others.'));
  checkClaim(replay.claim, run.status());
  for (const assist of replay.assists) run.assists.add(assist);
}

function isSameEntry(one: LogEntry, other: LogEntry): boolean {
  return Object.entries(one).every(([field, value]) => other[field as keyof LogEntry] === value);
}

function playLog(referee: Referee, { log, seats }: OpenedMatch): void {
  let latest = 0;
  for (const [index, { seat, tick }] of log.entries()) {
    const number = index + 1;
    if (seat >= seats.length)
      mismatch(msg('Entry {number} of the log is about seat {seat}, and there is none.', { number, seat }));
    if (tick < latest - referee.latency) mismatch(msg('Entry {number} of the log goes back in time.', { number }));
    latest = Math.max(latest, tick);
    inSeat(seat, () => playToNews(referee, seat, seats[seat].replay));
    referee.hear(seat);
    if (referee.log.length !== number)
      mismatch(msg('Entry {number} of the log is not in the replay of seat {seat}.', { number, seat }));
  }
  for (const [seat, { replay }] of seats.entries()) {
    inSeat(seat, () => {
      playToNews(referee, seat, replay);
      if (referee.hasNews(seat))
        mismatch(msg('The log lacks what it did at tick {tick}.', { tick: referee.seats[seat].run.ticks }));
    });
  }
  const wrong = referee.log.findIndex((entry, number) => !isSameEntry(entry, log[number]));
  if (wrong >= 0)
    mismatch(msg("Entry {number} of the log is not what the seats' replays give.", { number: wrong + 1 }));
}

/** Plays a match of this game to its end. Throws a RecadeError unless it is valid. */
export function playMatch(game: Game, match: OpenedMatch): Referee {
  try {
    const { seats } = match;
    const named = (match.settings as { seats?: unknown }).seats;
    if (seats.length !== named) {
      throw new RecadeError(
        'damaged',
        msg('The match has {count, plural, one {# seat} other {# seats}}, but its settings say {found}.', {
          count: seats.length,
          found: describe(named),
        }),
      );
    }
    const referee = new Referee({ ...match, game, players: seats, rules: seats[0]?.replay.rules });
    for (const [seat, { replay }] of seats.entries()) inSeat(seat, () => checkStart(referee, seat, replay));
    playLog(referee, match);
    referee.decide();
    for (const [seat, { replay }] of seats.entries()) inSeat(seat, () => checkEnd(referee, seat, replay));
    const [claimed, found] = [match.places, referee.status().places].map((places) => places?.join(', ') ?? 'none');
    if (claimed !== found)
      mismatch(msg('The match claims the places {claimed}, but its inputs give {found}.', { claimed, found }));
    return referee;
  } catch (error) {
    throw asFileError(error);
  }
}

/** Opens a match (bytes, text or an object), loads its game's rules, and plays it to its end. */
export async function loadMatch(source: unknown): Promise<Referee> {
  const match = openMatch(source);
  return playMatch((await loadLogic(match.game)).game, match);
}
