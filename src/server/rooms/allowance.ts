import type { ClientMessage } from '../../rooms/protocol.ts';

/** An honest client spends about 12 a second, and a few dozen at once when it comes back from a stall. */
const [A_SECOND, AT_ONCE] = [100, 600];
const BYTES_A_UNIT = 1000;
/** These make the server work, or send, far more than their size. */
const COSTS: Partial<Record<ClientMessage['type'], number>> = { watch: 20, 'add-rounds': 10, 'change-member': 3 };

/** How much more one connection may send. */
export class Allowance {
  private left = AT_ONCE;
  private countedAt: number;

  constructor(private readonly now: () => number) {
    this.countedAt = now();
  }

  /** Returns whether there was enough. */
  spend({ type }: ClientMessage, bytes: number): boolean {
    const now = this.now();
    this.left = Math.min(AT_ONCE, this.left + ((now - this.countedAt) / 1000) * A_SECOND);
    this.countedAt = now;
    this.left -= (COSTS[type] ?? 1) + bytes / BYTES_A_UNIT;
    return this.left >= 0;
  }
}
