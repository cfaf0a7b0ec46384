import type { Game, Status } from '../core/game.ts';
import { Recorder } from '../runs/run.ts';
import { type Bot, type Forfeit, forfeitOf, helloTo } from './protocol.ts';
import { Turns } from './turns.ts';

export interface Terms {
  game: Game;
  mostTurns: number;
}

/** What one game is played on. */
export interface Deal {
  config: unknown;
  seed: string;
  /** The name of its level, if it is from a file. */
  level?: string;
}

export interface BotRun {
  run: Recorder;
  name: string | undefined;
  /** Why the bot lost by default; null if it played to the end. */
  forfeit: string | null;
  fault?: Forfeit;
  status: Status;
}

async function playTurns(run: Recorder, turns: Turns): Promise<void> {
  while (run.playing) {
    const view = run.view();
    const { inputs, wait } = await turns.ask({ view, status: run.status(), moves: run.game.moves(view) });
    try {
      turns.make(inputs, (input) => run.apply(input), run.game.tick !== undefined);
    } finally {
      run.tick(Math.max(1, wait));
    }
  }
}

/** Plays one game. The bot never sees the seed. */
export async function playBotRun(
  { game, mostTurns }: Terms,
  { config, seed }: Deal,
  enter: () => Bot,
): Promise<BotRun> {
  const run = Recorder.start(game, config, seed);
  run.assists.add('auto');
  const bot = enter();
  let name: string | undefined;
  let forfeit: string | null = null;
  let fault: Forfeit | undefined;
  try {
    name = await bot.greet(helloTo(run));
    await playTurns(run, new Turns(bot, mostTurns));
  } catch (error) {
    forfeit = forfeitOf(error);
    fault = error as Forfeit;
  } finally {
    await bot.dismiss(run.status());
  }
  return { run, name, forfeit, fault, status: run.status() };
}
