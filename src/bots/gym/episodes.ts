import { codes, type Environment, type Field, type NumberArray, type Spaces } from '../../core/environment.ts';
import { MOST_INPUTS, MOST_TICKS } from '../../formats/limits.ts';
import { Recorder } from '../../runs/run.ts';

export interface EpisodeTerms {
  environment: Environment;
  config: unknown;
  /** The kind of action. */
  actions: string;
  ticksPerStep: number;
  mostSteps: number | null;
}

export type ResultName = 'reward' | 'terminated' | 'truncated' | 'action_mask' | 'score' | 'won' | 'refused';

/** What a step gives besides the observation. */
export function resultFields({ actionCount }: Spaces): Record<ResultName, Field> {
  const flag = codes([], 1);
  const points: Field = { type: 'int32', shape: [], low: -0x8000_0000, high: 0x7fff_ffff };
  const action_mask = codes([actionCount], 1);
  return { reward: points, terminated: flag, truncated: flag, action_mask, score: points, won: flag, refused: flag };
}

/** One environment's runs, one after another. */
export class Episodes {
  run: Recorder;
  view: unknown;
  private readonly spaces: Spaces;
  private episode = 0;
  private steps = 0;
  private reward = 0;
  private refused = false;

  constructor(
    private readonly terms: EpisodeTerms,
    private readonly arrays: Record<string, NumberArray>,
    private readonly results: Record<ResultName, NumberArray>,
    private readonly seed: string,
  ) {
    this.run = this.startRun(seed);
    this.view = this.look();
    this.spaces = terms.environment.spaces[terms.actions](this.view);
  }

  /** A run that reaches the length limit of replays is cut short, and not ended by its rules. */
  private get isAtLimit(): boolean {
    const { outcome, ticks, inputCount } = this.run;
    return outcome === 'ended' && (ticks >= MOST_TICKS || inputCount >= MOST_INPUTS);
  }

  private get isTruncated(): boolean {
    return this.isAtLimit || this.steps === this.terms.mostSteps;
  }

  /** A level may be lost from the start, but only a step can say so. */
  private get isTerminated(): boolean {
    return this.steps > 0 && !this.run.playing && !this.isAtLimit;
  }

  get hasEnded(): boolean {
    return this.isTerminated || this.isTruncated;
  }

  next(): void {
    this.run = this.startRun(`${this.seed}-${++this.episode}`);
    this.view = this.look();
    this.steps = 0;
    this.reward = 0;
    this.refused = false;
  }

  /** By the mask that was written last. */
  allows(action: number): boolean {
    return this.results.action_mask[action] === 1;
  }

  /** An illegal action makes no input, and time passes all the same. */
  step(action: number, isLegal: boolean): void {
    const { run, spaces } = this;
    const before = run.score;
    this.refused = !isLegal;
    if (run.playing && isLegal) for (const input of spaces.inputsFor(this.view, action)) run.apply(input);
    do {
      run.tick(this.terms.ticksPerStep);
      this.view = this.look();
    } while (run.playing && spaces.isBusy?.(this.view));
    this.steps++;
    this.reward = run.score - before;
  }

  /** The arrays must be zero. */
  write(): void {
    const { run, results } = this;
    this.spaces.observe(this.view, this.arrays, results.action_mask);
    // Whatever comes after the end is ignored. An empty mask would trip a policy that samples from it.
    if (!run.playing) results.action_mask.fill(1);
    results.reward[0] = this.reward;
    results.terminated[0] = Number(this.isTerminated);
    results.truncated[0] = Number(this.isTruncated);
    results.score[0] = run.score;
    results.won[0] = Number(run.outcome === 'won');
    results.refused[0] = Number(this.refused);
  }

  private look(): unknown {
    return this.run.seenThrough(this.terms.environment.look);
  }

  private startRun(seed: string): Recorder {
    const run = Recorder.start(this.terms.environment.game, this.terms.config, seed);
    run.assists.add('auto');
    return run;
  }
}
