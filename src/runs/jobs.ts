import type { Advice } from '../core/coach.ts';
import type { BaseView } from '../core/game.ts';
import type { LevelFile } from '../formats/level-file.ts';
import type { Replay } from '../formats/replay.ts';
import { loadLogic } from '../manifests.ts';
import { loadReplay } from './load.ts';
import { coachedTwin, type Judged, judgedDecisions } from './review.ts';
import { type SolvedLevel, solveWith, studyLevel } from './solve.ts';

const REPORT_EVERY_MS = 120;

/** Work that is too slow for a page's own thread. The app runs it in a worker. */
export const jobs = {
  async advise(view: BaseView, level?: number): Promise<Advice> {
    return (await loadLogic(view.game)).coach.advise(view, level);
  },

  async coachedTwin(replay: Replay): Promise<Replay> {
    return coachedTwin(await loadReplay(replay), (await loadLogic(replay.game)).coach);
  },

  /** Reports a review in parts, so that a page can fill in as it goes. */
  async reviewInParts(replay: Replay, report: (part: Judged[]) => unknown): Promise<void> {
    const { judge } = await loadLogic(replay.game);
    const part: Judged[] = [];
    let due = 0;
    for (const decision of judgedDecisions(await loadReplay(replay), judge)) {
      part.push(decision);
      if (performance.now() < due) continue;
      await report(part.splice(0));
      due = performance.now() + REPORT_EVERY_MS;
    }
    await report(part);
  },

  async solveLevel(file: LevelFile): Promise<SolvedLevel> {
    return solveWith(await loadLogic(file.game), file);
  },

  async studyLevel(game: string, level: unknown, seed: string): Promise<unknown> {
    return studyLevel(await loadLogic(game), level, seed);
  },
};

export type Jobs = typeof jobs;
