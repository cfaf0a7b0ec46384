import { batch, signal } from '@preact/signals';
import { causeOf } from '../../core/errors.ts';
import type { Game } from '../../core/game.ts';
import { msg } from '../../core/message.ts';
import { loadLogic } from '../../manifests.ts';
import { RoomClient } from '../../rooms/client/client.ts';
import { type LinkState, RoomLink, RoomRefusal } from '../../rooms/client/link.ts';
import {
  type ClientMessage,
  type Reaction,
  type Reservation,
  ROOM_PROTOCOL,
  type ServerMessage,
  type Snapshot,
} from '../../rooms/protocol.ts';
import { t } from '../../ui/text.ts';
import { notifyProblem } from '../../ui/toast.tsx';
import { loadScreen } from '../games.ts';
import { currentToken } from '../players/players.ts';
import { callServer, Refused } from '../server.ts';
import { deviceKey } from './device-key.ts';
import { ShownRound } from './live/shown-round.ts';

const REACTION_MS = 2600;
const MOST_REACTIONS_SHOWN = 24;

export interface ShownReaction {
  id: number;
  member: number;
  reaction: Reaction;
}

/** A page's connection to a room, as signals. */
export class RoomConnection {
  readonly state = signal<LinkState>({ kind: 'connecting' });
  readonly snapshot = signal<Snapshot | undefined>(undefined);
  readonly round = signal<ShownRound | undefined>(undefined);
  /** Null for a spectator. */
  readonly member = signal<number | null>(null);
  readonly canDirect = signal(false);
  readonly reactions = signal<readonly ShownReaction[]>([]);
  /** The name that was last asked for. */
  name: string | undefined;
  private readonly client = new RoomClient({
    now: () => performance.now(),
    loadGame: (id) => this.load(id),
    onMessage: (message) => this.follow(message),
  });
  private link: RoomLink | undefined;
  private reactionCount = 0;

  constructor(
    readonly code: string,
    readonly role: 'player' | 'spectator',
  ) {}

  /** A device that is already in the room needs no name. */
  connect(name: string | undefined): void {
    this.close();
    this.name = name;
    this.state.value = { kind: 'connecting' };
    this.link = new RoomLink(this.client, {
      base: new URL('.', location.href).href,
      reserve: () => this.reserve(name),
      onState: (state) => {
        this.state.value = state;
      },
    });
  }

  /** The seat is kept. */
  close(): void {
    this.client.round?.own?.flush();
    this.link?.close();
  }

  /** The seat is given up. */
  leave(): void {
    this.client.leave();
    this.close();
  }

  send(message: ClientMessage): void {
    this.client.send(message);
  }

  /** A browser remembers a script that failed to load, so only a reload helps then. It keeps the seat. */
  async load(id: string): Promise<Game> {
    try {
      const [{ game }] = await Promise.all([loadLogic(id), loadScreen(id)]);
      return game;
    } catch (error) {
      this.close();
      this.state.value = {
        kind: 'refused',
        code: 'outdated',
        reason: msg('A game did not load. Reload the page: your seat is kept.'),
      };
      throw error;
    }
  }

  private async reserve(name: string | undefined): Promise<Reservation> {
    const body = { protocol: ROOM_PROTOCOL, key: deviceKey(), role: this.role, name };
    try {
      return await callServer('POST /rooms/{code}/seats', {
        token: currentToken(),
        params: { code: this.code },
        body,
      });
    } catch (error) {
      throw error instanceof Refused ? new RoomRefusal(error.code, t(causeOf(error))) : error;
    }
  }

  private follow(message: ServerMessage): void {
    const { client } = this;
    if (message.type === 'problem') notifyProblem(t(message.message));
    if (message.type === 'reaction') this.show({ ...message, id: this.reactionCount++ });
    batch(() => {
      this.snapshot.value = client.snapshot;
      this.member.value = client.member;
      this.canDirect.value = client.canDirect;
      // A seat's board follows the round at once, and is waited for.
      const { round } = client;
      const isSeated = round?.start.seats.some(({ member }) => member !== null && member === client.member);
      const shown = round && (round.own || !isSeated) ? round : undefined;
      if (this.round.peek()?.round !== shown) this.round.value = shown && new ShownRound(shown);
      this.round.peek()?.follow();
    });
  }

  private show(reaction: ShownReaction): void {
    this.reactions.value = [...this.reactions.value, reaction].slice(-MOST_REACTIONS_SHOWN);
    setTimeout(() => {
      this.reactions.value = this.reactions.value.filter((other) => other !== reaction);
    }, REACTION_MS);
  }
}
