// What a run on screen is measured by: its finesse, and the splits of the player's best.
import { type Signal, signal } from '@preact/signals';
import type { Play, ShownRun } from '../../../../engine/screen.ts';
import type { Result, Services } from '../../../../engine/services.ts';
import { openReplay } from '../../../../formats/replay.ts';
import { playReplay } from '../../../../runs/load.ts';
import type { Recorder } from '../../../../runs/run.ts';
import { slotOf } from '../../../../runs/slot.ts';
import { type BlocksConfig, TERMS } from '../../rules/config.ts';
import { blocks } from '../../rules/game.ts';
import type { BlocksView } from '../../rules/view.ts';
import { Grader } from '../finesse/grader.ts';
import type { BlocksTypes } from '../types.ts';

export function gradeRun(run: Recorder): Grader {
  return new Grader(run.config as BlocksConfig, run.seed, run.rules).catchUp(run, run.ticks);
}

/** The player's results with a config that had a value and no help, oldest first. */
export async function resultsWith(config: BlocksConfig, services: Services): Promise<(Result & { value: number })[]> {
  const slot = slotOf(blocks, config);
  const results = await services.results(blocks.id);
  return results.flatMap(({ value, ...result }) =>
    value !== null && result.slot === slot && result.assists.length === 0 ? [{ ...result, value }] : [],
  );
}

export async function runOf(result: Result, services: Services): Promise<Recorder | undefined> {
  const replay = await services.replayOf(result);
  return replay && playReplay(blocks, openReplay(replay));
}

async function bestSplits({ config, seed, status }: ShownRun<BlocksTypes>, services: Services): Promise<number[]> {
  // A finished run that is opened again is among the results itself.
  const own = status.peek().value;
  const others = (await resultsWith(config, services)).filter((result) => result.seed !== seed || result.value !== own);
  const [best] = others.sort((one, other) => one.value - other.value);
  const run = best && (await runOf(best, services));
  return run ? (run.view() as BlocksView).splits : [];
}

export class Training {
  readonly bestSplits: Signal<number[]> = signal([]);
  private grader: Grader | undefined;

  constructor(
    private readonly run: ShownRun<BlocksTypes>,
    play: Play | null,
  ) {
    const { timed, goal } = TERMS[run.config.mode];
    if (!play?.services || !timed || goal === null) return;
    bestSplits(run, play.services).then(
      (splits) => {
        this.bestSplits.value = splits;
      },
      // Splits are then shown without a comparison.
      () => undefined,
    );
  }

  /** Up to the moment that is shown. */
  finesse(): Grader {
    const { config, seed, view } = this.run;
    const { ticks, rules } = view.peek();
    if (!this.grader || this.grader.isPast(ticks)) this.grader = new Grader(config, seed, rules);
    return this.grader.catchUp(this.run, ticks);
  }
}

const trainings = new WeakMap<object, Training>();

/** The picture and the end screen of one run share one. */
export function trainingOf(run: ShownRun<BlocksTypes>, play: Play | null = null): Training {
  const training = trainings.get(run) ?? new Training(run, play);
  trainings.set(run, training);
  return training;
}
