import { useEffect, useMemo, useState } from 'preact/hooks';
import type { JobWorker, Services } from '../engine/services.ts';
import type { Content, Design } from './design.ts';

/** Edits closer together than this are studied once. */
const SETTLE_MS = 60;
/** A worker that has spent this long on an outdated level is replaced rather than waited for. */
const PATIENCE_MS = 500;

export interface Study<Level, Findings> {
  /** What the findings are about. Until the worker answers, that is an earlier state of the design. */
  content: Content<Level>;
  findings?: Findings;
  error?: unknown;
}

class StudyWorker {
  private worker: JobWorker | undefined;
  private busySince: number | undefined;

  constructor(private readonly services: Services) {}

  async study(game: string, { level, seed }: Content<unknown>): Promise<unknown> {
    if (performance.now() - (this.busySince ?? Number.POSITIVE_INFINITY) > PATIENCE_MS) this.stop();
    this.worker ??= this.services.startWorker();
    this.busySince ??= performance.now();
    try {
      return await this.worker.jobs.studyLevel(game, level, seed);
    } finally {
      this.busySince = undefined;
    }
  }

  stop(): void {
    this.worker?.stop();
    this.worker = undefined;
    this.busySince = undefined;
  }
}

/** What the game's solver finds out about the design, worked out in a worker while the maker draws. */
export function useStudy<Level, Findings>(
  design: Design<Level>,
  services: Services,
): Study<Level, Findings> | undefined {
  const worker = useMemo(() => new StudyWorker(services), [services]);
  const [study, setStudy] = useState<Study<Level, Findings>>();
  const content = design.content.value;
  useEffect(() => () => worker.stop(), [worker]);
  useEffect(() => {
    let wanted = true;
    const timer = setTimeout(() => {
      worker.study(design.kind.game, content).then(
        (findings) => wanted && setStudy({ content, findings: findings as Findings }),
        (error: unknown) => wanted && setStudy({ content, error }),
      );
    }, SETTLE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [worker, design, content]);
  return study;
}
