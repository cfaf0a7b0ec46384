import * as z from 'zod/mini';
import type { Environment, Picture, Spaces } from '../../core/environment.ts';
import { RecadeError } from '../../core/errors.ts';
import { TICKS_PER_SECOND } from '../../core/game.ts';
import { validate, wholeNumber } from '../../core/validate.ts';
import { VERSUS } from '../../core/versus.ts';
import type { Replay } from '../../formats/replay.ts';
import { manifestOf } from '../../manifests.ts';
import { Recorder } from '../../runs/run.ts';
import { Episodes, type EpisodeTerms, type ResultName, resultFields } from './episodes.ts';
import { arraysOf, Layout, type PlacedField } from './layout.ts';

const MOST_ENVIRONMENTS = 16_384;
const TURNS_SHOWN_A_SECOND = 4;

/** As the user of Python names them. */
export interface Settings {
  num_envs: unknown;
  actions: unknown;
  ticks_per_step: unknown;
  max_episode_steps: unknown;
  autoreset: boolean;
  config: Record<string, unknown>;
}

export interface Description {
  observation: Record<string, PlacedField>;
  results: Record<ResultName, PlacedField>;
  actionCount: number;
  stepsPerSecond: number;
}

function checkSettings(environment: Environment, settings: Settings): { terms: EpisodeTerms; spaces: Spaces } {
  const { game } = environment;
  const usualMode = 'level' in settings.config ? 'level' : manifestOf(game.id).botMode;
  const sample = Recorder.start(game, { mode: usualMode, ...settings.config }, '');
  if (sample.config.mode === VERSUS)
    throw new RecadeError('bad-argument', `Mode "${VERSUS}" needs opponents. Bots play it in "recade arena".`);
  const names = Object.keys(environment.spaces);
  const actions = validate(z.enum(names), settings.actions ?? names[0], 'actions');
  const spaces = environment.spaces[actions](sample.seenThrough(environment.look));
  const ticks = validate(z.nullable(wholeNumber(1, 3600)), settings.ticks_per_step, 'ticks_per_step');
  if (ticks !== null && spaces.ticksPerStep === undefined)
    throw new RecadeError('bad-argument', `ticks_per_step is not for ${game.id}, which is played in turns.`);
  const mostSteps = validate(z.nullable(z.int().check(z.minimum(1))), settings.max_episode_steps, 'max_episode_steps');
  const ticksPerStep = ticks ?? spaces.ticksPerStep ?? 0;
  return { terms: { environment, config: sample.config, actions, ticksPerStep, mostSteps }, spaces };
}

/** Environments of one config that take their steps together. */
export class Batch {
  readonly description: Description;
  private readonly terms: EpisodeTerms;
  private readonly autoreset: boolean;
  private readonly answer: Uint8Array<ArrayBuffer>;
  private readonly members: Episodes[] = [];

  constructor(environment: Environment, settings: Settings) {
    const { terms, spaces } = checkSettings(environment, settings);
    const { ticksPerStep } = terms;
    this.terms = terms;
    this.autoreset = settings.autoreset;
    const layout = new Layout(validate(wholeNumber(1, MOST_ENVIRONMENTS), settings.num_envs, 'num_envs'));
    this.description = {
      observation: layout.place(spaces.fields),
      results: layout.place(resultFields(spaces)),
      actionCount: spaces.actionCount,
      stepsPerSecond: ticksPerStep === 0 ? TURNS_SHOWN_A_SECOND : Math.ceil(TICKS_PER_SECOND / ticksPerStep),
    };
    this.answer = new Uint8Array(layout.bytes);
  }

  /** For each environment: a seed, true for its next episode, or false to leave it. The first reset has only seeds. */
  reset(seeds: readonly (string | boolean)[]): Uint8Array {
    const { observation, results } = this.description;
    const { buffer } = this.answer;
    seeds.forEach((seed, index) => {
      if (seed === true) this.members[index].next();
      if (typeof seed !== 'string') return;
      const [arrays, ownResults] = [arraysOf(observation, buffer, index), arraysOf(results, buffer, index)];
      this.members[index] = new Episodes(this.terms, arrays, ownResults, seed);
    });
    this.answer.fill(0);
    for (const member of this.members) member.write();
    return this.answer;
  }

  step(actions: Int32Array): Uint8Array {
    const legal = this.members.map((member, index) => member.allows(actions[index]));
    this.answer.fill(0);
    // Each is written at once, while its view is in the processor's cache.
    this.members.forEach((member, index) => {
      if (this.autoreset && member.hasEnded) member.next();
      else member.step(actions[index], legal[index]);
      member.write();
    });
    return this.answer;
  }

  replay(index: number): Replay {
    return this.members[index].run.replay();
  }

  draw(): (Picture & { score: number })[] {
    return this.members.map(({ view, run }) => ({ ...this.terms.environment.draw(view), score: run.score }));
  }
}
