import { advise } from './advise.ts';
import { coachedTwin, type Judged, judgedDecisions } from './review.ts';
import { studyLevel } from './solve.ts';

const REPORT_EVERY_MS = 120;

/** Reports a review in parts, so that a page can fill in as it goes. */
async function reviewInParts(replay: unknown, report: (part: Judged[]) => unknown): Promise<void> {
  const part: Judged[] = [];
  let due = 0;
  for (const decision of judgedDecisions(replay)) {
    part.push(decision);
    if (performance.now() < due) continue;
    await report(part.splice(0));
    due = performance.now() + REPORT_EVERY_MS;
  }
  await report(part);
}

/** Work that is too slow for a page's own thread. The app runs it in a worker. */
export const jobs = { advise, coachedTwin, reviewInParts, studyLevel };

export type Jobs = typeof jobs;
