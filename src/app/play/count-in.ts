import { signal } from '@preact/signals';

const COUNTS = 3;
const COUNT_MS = 500;

/** Three, two, one. */
export class CountIn {
  /** Zero while nothing is counted. */
  readonly count = signal(0);
  private timer: ReturnType<typeof setTimeout> | undefined;

  start(then: () => void, from = COUNTS): void {
    this.stop();
    this.count.value = from;
    if (from === 0) then();
    else this.timer = setTimeout(() => this.start(then, from - 1), COUNT_MS);
  }

  stop(): void {
    clearTimeout(this.timer);
    this.count.value = 0;
  }
}
