import type { Game, Status } from '../core/game.ts';
import { counted } from '../core/words.ts';
import { Recorder } from '../runs/run.ts';
import { type Bot, Forfeit, PROTOCOL, type Turn } from './protocol.ts';

const MOST_IDLE_TURNS = 100;

export interface Terms {
  game: Game;
  config: unknown;
  mostTurns: number;
}

export interface BotRun {
  run: Recorder;
  name: string | undefined;
  /** Why the bot lost by default; null if it played to the end. */
  forfeit: string | null;
  status: Status;
}

/** Makes inputs until one is refused. */
function makeInputs(run: Recorder, inputs: readonly string[]): Turn['refused'] {
  for (const input of inputs) {
    const refusal = run.apply(input);
    if (refusal) return { input, refusal };
  }
  return null;
}

async function playTurns(run: Recorder, bot: Bot, mostTurns: number): Promise<void> {
  let refused: Turn['refused'] = null;
  for (let [turn, idle] = [1, 0]; run.playing; turn++) {
    if (turn > mostTurns) throw new Forfeit(`did not finish within ${counted(mostTurns, 'turn')}.`);
    const view = run.view();
    const { inputs, wait } = await bot.act({
      type: 'turn',
      view,
      status: run.status(),
      moves: run.game.moves(view),
      refused,
    });
    const [inputsBefore, ticksBefore] = [run.inputCount, run.ticks];
    refused = makeInputs(run, inputs);
    run.tick(Math.max(1, wait));
    const hasWaited = run.ticks > ticksBefore && refused?.refusal !== 'malformed';
    idle = run.inputCount > inputsBefore || hasWaited ? 0 : idle + 1;
    if (idle < MOST_IDLE_TURNS) continue;
    throw new Forfeit(
      `made no progress for ${MOST_IDLE_TURNS} turns${refused ? `: its last input was ${refused.refusal}` : ''}.`,
    );
  }
}

/** Plays one game. The contestant never sees the seed. */
export async function playBotRun({ game, config, mostTurns }: Terms, seed: string, enter: () => Bot): Promise<BotRun> {
  const run = Recorder.start(game, config, seed);
  run.assists.add('auto');
  const bot = enter();
  let name: string | undefined;
  let forfeit: string | null = null;
  try {
    name = await bot.greet({
      type: 'hello',
      protocol: PROTOCOL,
      game: game.id,
      rules: run.rules,
      mode: run.config.mode,
    });
    await playTurns(run, bot, mostTurns);
  } catch (error) {
    if (!(error instanceof Forfeit)) throw error;
    forfeit = `The bot ${error.message}`;
  } finally {
    await bot.dismiss(run.status());
  }
  return { run, name, forfeit, status: run.status() };
}
