import { logicOf } from '../src/library/any-game.ts';
import { garbageSeedFrom, LocalMatch } from '../src/matches/match.ts';
import { playOut, type SeatPlayer } from '../src/matches/play.ts';
import { Referee } from '../src/matches/referee.ts';

export function botAt(game: string, level: number): SeatPlayer {
  return (view) => logicOf(game).coach.advise(view, level);
}

export function playRound(game: string, seed: string, players: SeatPlayer[]): LocalMatch {
  const setup = { game: logicOf(game).game, settings: { seats: 2 }, seed, garbageSeed: garbageSeedFrom(seed) };
  const match = new LocalMatch(new Referee(setup));
  playOut(match, players);
  return match;
}

/** The percentage of rounds that one player wins outright. The two take turns in each seat. */
export function winRate(game: string, seeds: string[], player: SeatPlayer, rival: SeatPlayer): number {
  const won = seeds.filter((seed, round) => {
    const seat = round % 2;
    const { places } = playRound(game, seed, seat === 0 ? [player, rival] : [rival, player]).status();
    return places?.[1 - seat] === 2;
  });
  return (100 * won.length) / seeds.length;
}

/** Unlike the clock, the processor's time is not stretched by other programs. */
export function cpuMilliseconds(task: () => unknown): number {
  const before = process.cpuUsage();
  task();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}
