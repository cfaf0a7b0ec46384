// Rooms in the database. They are written beside the ledger, so that a busy room holds up no ranking.
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { Random } from '../../core/random.ts';
import { formatMatch, type MatchReplay } from '../../formats/match.ts';
import { formatReplay, type Replay } from '../../formats/replay.ts';
import { drawCode } from '../../rooms/code.ts';
import type { RoomState } from '../../rooms/host/state.ts';
import { freshSeed } from '../../runs/fresh-seed.ts';
import { readWordFilter, type WordFilter } from '../services/word-filter.ts';
import type { Database, Transaction } from '../storage/database.ts';

/** A room's results can be read for this long after its last change. Its code is then free again. */
const KEPT_MS = 7 * 24 * 3_600_000;
/** A room that no server has touched for this long has closed, whether or not one lived to say so. */
const OPEN_MS = 20 * 60_000;

const CLOSED_BY_HOST = 'closed';

export interface StoredRoom {
  state: RoomState;
  /** The live room that may write it: its server's id, a space and its own. Empty if there has been none. */
  owner: string;
  isClosed: boolean;
  /** The class that alone may come in. */
  class: string | null;
}

export class Superseded extends Error {
  constructor() {
    super('Another server has taken it over. Servers that share a database need --redis.');
  }
}

/** Returns whether it was open. Its live room loses the right to write it, and ends when its server next looks. */
export async function closeRoom({ sql }: Transaction, code: string): Promise<boolean> {
  const closing = sql
    .updateTable('rooms')
    .set({ closed: 1, owner: CLOSED_BY_HOST })
    .where('code', '=', code)
    .where('closed', '=', 0);
  return (await closing.returning('code').execute()).length > 0;
}

export class RoomStore {
  constructor(
    private readonly database: Database,
    private readonly now: () => number,
  ) {}

  /** Returns the new room's code. */
  create(state: RoomState, creator: string, ofClass: string | null = null): Promise<string> {
    const random = Random.fromSeed(freshSeed());
    const row = { creator, owner: '', state: JSON.stringify(state), changed_at: this.now(), closed: 0, class: ofClass };
    return this.database.writeAside(async ({ sql }) => {
      const expired = sql
        .selectFrom('rooms')
        .select('code')
        .where('changed_at', '<', this.now() - KEPT_MS);
      await sql.deleteFrom('room_replays').where('code', 'in', expired).execute();
      await sql.deleteFrom('rooms').where('code', 'in', expired).execute();
      for (;;) {
        const added = await sql
          .insertInto('rooms')
          .values({ ...row, code: drawCode(random) })
          .onConflict((conflict) => conflict.doNothing())
          .returning('code')
          .executeTakeFirst();
        if (added) return added.code;
      }
    });
  }

  async countOpen(creator: string): Promise<number> {
    const rooms = await this.database.read(({ sql }) =>
      sql
        .selectFrom('rooms')
        .select('code')
        .where('creator', '=', creator)
        .where('closed', '=', 0)
        .where('changed_at', '>', this.now() - OPEN_MS)
        .execute(),
    );
    return rooms.length;
  }

  async listOpen(): Promise<{ code: string; state: RoomState; changedAt: number }[]> {
    const rows = await this.database.read(({ sql }) =>
      sql
        .selectFrom('rooms')
        .selectAll()
        .where('closed', '=', 0)
        .where('changed_at', '>', this.now() - OPEN_MS)
        .orderBy('changed_at', 'desc')
        .execute(),
    );
    return rows.map(({ code, state, changed_at }) => ({ code, state: JSON.parse(state), changedAt: changed_at }));
  }

  /** Those of these rooms that the host has closed, or that have gone with their class. */
  async endedAmong(codes: readonly string[]): Promise<string[]> {
    const rows = await this.database.read(({ sql, isIn }) =>
      sql.selectFrom('rooms').select('code').where(isIn('code', codes)).where('owner', '!=', CLOSED_BY_HOST).execute(),
    );
    return codes.filter((code) => !rows.some((row) => row.code === code));
  }

  async openRoomOf(ofClass: string): Promise<string | null> {
    const room = await this.database.read(({ sql }) =>
      sql
        .selectFrom('rooms')
        .select('code')
        .where('class', '=', ofClass)
        .where('closed', '=', 0)
        .where('changed_at', '>', this.now() - OPEN_MS)
        .orderBy('changed_at', 'desc')
        .executeTakeFirst(),
    );
    return room?.code ?? null;
  }

  readWordFilter(): Promise<WordFilter> {
    return this.database.read(readWordFilter);
  }

  async read(code: string): Promise<StoredRoom | undefined> {
    const row = await this.database.read(({ sql }) =>
      sql.selectFrom('rooms').selectAll().where('code', '=', code).executeTakeFirst(),
    );
    if (!row || row.changed_at < this.now() - KEPT_MS) return undefined;
    const isClosed = row.closed === 1 || row.changed_at < this.now() - OPEN_MS;
    return { state: JSON.parse(row.state), owner: row.owner, isClosed, class: row.class };
  }

  /** Of several servers that try at once, one gets the room, as it was last saved. The others throw Superseded. */
  claim(code: string, from: string, owner: string): Promise<RoomState> {
    return this.database.writeAside(async (transaction) =>
      JSON.parse(await this.change(transaction, code, from, { owner })),
    );
  }

  async save(code: string, owner: string, state: RoomState, isClosed = false): Promise<void> {
    const change = { state: JSON.stringify(state), closed: Number(isClosed) };
    await this.database.writeAside((transaction) => this.change(transaction, code, owner, change));
  }

  /** The replays are those of the state's last result. */
  async saveRound(code: string, owner: string, state: RoomState, replays: (Replay | MatchReplay)[]): Promise<void> {
    const [change, round] = [{ state: JSON.stringify(state) }, state.results.length];
    const rows = await Promise.all(
      replays.map(async (replay, number) => {
        const text = replay.format === 'recade-match' ? formatMatch(replay) : formatReplay(replay);
        return { code, round, number, packed: (await promisify(gzip)(text)).toString('base64') };
      }),
    );
    await this.database.writeAside(async (transaction) => {
      await this.change(transaction, code, owner, change);
      // An earlier try may have been written though its answer was lost.
      await transaction.sql.deleteFrom('room_replays').where('code', '=', code).where('round', '=', round).execute();
      await transaction.insertMany('room_replays', rows);
    });
  }

  /** Gzipped JSON, in base64. */
  async readReplay(code: string, round: number, number: number): Promise<string | undefined> {
    const row = await this.database.read(({ sql }) =>
      sql
        .selectFrom('room_replays')
        .select('packed')
        .where('code', '=', code)
        .where('round', '=', round)
        .where('number', '=', number)
        .executeTakeFirst(),
    );
    return row?.packed;
  }

  private async change(
    { sql }: Transaction,
    code: string,
    owner: string,
    change: { owner?: string; state?: string; closed?: number },
  ): Promise<string> {
    const row = await sql
      .updateTable('rooms')
      .set({ ...change, changed_at: this.now() })
      .where('code', '=', code)
      .where('owner', '=', owner)
      .returning('state')
      .executeTakeFirst();
    if (!row) throw new Superseded();
    return row.state;
  }
}
