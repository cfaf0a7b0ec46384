import { messageOf } from '../../core/errors.ts';
import type { MatchReplay } from '../../formats/match.ts';
import type { Replay } from '../../formats/replay.ts';
import type { RoomState } from '../../rooms/host/state.ts';
import type { Log } from '../log.ts';
import { type RoomStore, Superseded } from './store.ts';

/** A room that does not change is written this often all the same, to show that it is open. */
const KEEP_ALIVE_MS = 5 * 60_000;
const RETRY_MS = 2000;

/** Writes one live room to the database, in order, and skips states that a later one has overtaken. */
export class RoomSaver {
  private writes: Promise<unknown> = Promise.resolve();
  private latest: RoomState | undefined;
  private isQueued = false;
  private dueAt = Number.POSITIVE_INFINITY;
  private isClosed = false;

  constructor(
    private readonly store: RoomStore,
    private readonly code: string,
    private readonly owner: string,
    private readonly log: Log,
    private readonly onSuperseded: () => void,
  ) {}

  save(state: RoomState): void {
    this.latest = structuredClone(state);
    this.writeLatest();
  }

  saveRound(state: RoomState, replays: (Replay | MatchReplay)[]): Promise<void> {
    const copy = structuredClone(state);
    return this.queue(async () => {
      await this.store.saveRound(this.code, this.owner, copy, replays);
      this.latest = copy;
    });
  }

  close(state: RoomState): void {
    this.isClosed = true;
    this.save(state);
  }

  keepAlive(): void {
    if (performance.now() >= this.dueAt) this.writeLatest();
  }

  async settle(): Promise<void> {
    await this.writes;
  }

  private writeLatest(): void {
    if (this.isQueued) return;
    this.isQueued = true;
    this.dueAt = performance.now() + KEEP_ALIVE_MS;
    this.queue(async () => {
      this.isQueued = false;
      if (this.latest) await this.store.save(this.code, this.owner, this.latest, this.isClosed);
    }).catch(() => {
      this.dueAt = performance.now() + RETRY_MS;
    });
  }

  private queue(write: () => Promise<void>): Promise<void> {
    const written = this.writes.then(write);
    this.writes = written.catch((error: unknown) => {
      this.log.warn({ room: this.code }, `The room could not be saved. ${messageOf(error)}`);
      if (error instanceof Superseded) this.onSuperseded();
    });
    return written;
  }
}
