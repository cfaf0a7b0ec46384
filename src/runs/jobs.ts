import { advise } from './advise.ts';
import { studyLevel } from './solve.ts';

/** Work that is too slow for a page's own thread. The app runs it in a worker. */
export const jobs = { advise, studyLevel };

export type Jobs = typeof jobs;
