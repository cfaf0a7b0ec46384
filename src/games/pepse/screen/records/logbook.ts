import { signal } from '@preact/signals';
import { TICKS_PER_SECOND } from '../../../../core/game.ts';
import { type Message, msg } from '../../../../core/message.ts';
import type { ShownRun } from '../../../../engine/screen.ts';
import type { Services } from '../../../../engine/services.ts';
import { parseConfig } from '../../rules/config.ts';
import { applyToExpedition, tickExpedition } from '../../rules/expedition/game.ts';
import { type ExpeditionEvent, startExpedition } from '../../rules/expedition/state.ts';
import { queryOf } from '../places.ts';
import type { Geography } from '../scenery/geography.ts';
import type { ExpeditionTypes } from '../types.ts';
import { Announcer, unlessRefused } from './announcer.ts';
import { Feats } from './feats.ts';
import { activeGoals, type Goal } from './goals.ts';
import { chosenScarf, GOALS_A_SCARF, unlockedScarves } from './scarves.ts';
import { noteBest, noteGoalMet, readBest, readGoalsMet, type Splits } from './stores.ts';

export interface GoalProgress {
  goal: Goal;
  /** At most what it needs. */
  reached: number;
}

type Run = ShownRun<ExpeditionTypes>;

/** A run that is resumed has made some of its feats already. */
function featsSoFar(run: Run): Feats {
  const feats = new Feats(run.seed);
  const { rules, ticks } = run.view.peek();
  const state = startExpedition(run.config, run.seed, rules);
  const playUntil = (tick: number): void => {
    for (let left = tick - state.ticks; left > 0; left--) tickExpedition(state, (event) => feats.hear(event));
  };
  for (const [tick, input] of run.inputs()) {
    playUntil(tick);
    applyToExpedition(state, input);
  }
  playUntil(ticks);
  return feats;
}

function splitOf(ticks: number, best: number): Message {
  const seconds = Math.abs(ticks - best) / TICKS_PER_SECOND;
  return ticks <= best
    ? msg('{seconds, number, ::.0} s ahead of your best', { seconds })
    : msg('{seconds, number, ::.0} s behind your best', { seconds });
}

/** Follows the player's own expedition: its landmarks, its splits and its goals. Without services it keeps nothing. */
export class Logbook {
  readonly announcer: Announcer;
  readonly best = signal<Splits | null>(null);
  /** The three that were open when the run began. */
  readonly goals = signal<readonly GoalProgress[]>([]);
  /** Until the first scarf is earned, the picture says when to hold. */
  readonly isBeginner = signal(false);
  private readonly feats: Feats;
  private readonly isUsual: boolean;
  private met = new Set<string>();

  constructor(
    private readonly run: Run,
    private readonly geography: Geography,
    private readonly services: Services | undefined,
  ) {
    this.announcer = new Announcer(run, services);
    this.feats = featsSoFar(run);
    this.isUsual = queryOf(run.config) === queryOf(parseConfig({}));
    run.listen((event) => this.hear(event));
    if (services && this.isUsual) this.open(services);
  }

  /** Help, a later start or other hills would make goals and splits too easy. */
  get counts(): boolean {
    return this.isUsual && !this.run.isAssisted();
  }

  private async open(services: Services): Promise<void> {
    [this.met, this.best.value] = await Promise.all([readGoalsMet(services), readBest(services)]);
    this.isBeginner.value = this.met.size < GOALS_A_SCARF;
    this.goals.value = activeGoals(this.met).map((goal) => ({ goal, reached: 0 }));
  }

  private hear(event: ExpeditionEvent): void {
    const { run, services } = this;
    const view = run.view.peek();
    this.feats.hear(event);
    if (event.type === 'landmark') {
      const [own, best] = [view.splits, this.best.peek()?.ticks].map((splits) => splits?.[event.stretch - 1]);
      this.announcer.arriveAt(this.geography.landmarkOf(event.stretch), own && best ? splitOf(own, best) : undefined);
    }
    if (!services || !this.counts) return;
    this.updateGoals(services);
    if (event.type === 'nightfall' && view.score > (this.best.peek()?.columns ?? 0)) {
      unlessRefused(noteBest(services, { seed: run.seed, columns: view.score, ticks: view.splits }));
    }
  }

  private updateGoals(services: Services): void {
    const view = this.run.view.peek();
    const goals = this.goals
      .peek()
      .map(({ goal }) => ({ goal, reached: Math.min(goal.needed, goal.progress(view, this.feats)) }));
    this.goals.value = goals;
    for (const { goal, reached } of goals) {
      if (reached < goal.needed || this.met.has(goal.id)) continue;
      this.met.add(goal.id);
      unlessRefused(noteGoalMet(services, goal.id));
      const scarf = this.met.size % GOALS_A_SCARF === 0 ? unlockedScarves(this.met.size).at(-1) : undefined;
      if (scarf) chosenScarf.value = scarf.id;
      const detail = scarf && msg('New scarf: {scarf}', { scarf: scarf.title });
      this.announcer.announce({ label: msg('Goal met'), title: goal.title, detail });
    }
  }
}
