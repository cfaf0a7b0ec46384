import type { Game } from '../../core/game.ts';
import type { ClientMessage, RoundStart, ServerMessage, Snapshot } from '../protocol.ts';
import { ClientRound } from './round.ts';

interface ClientOptions {
  /** Milliseconds, from any start. */
  now(): number;
  loadGame(id: string): Game | Promise<Game>;
  /** Told of each message, once the client has taken it in. */
  onMessage?(message: ServerMessage): void;
}

/** A room, as one client knows it. It outlasts its connections, and knows no page. */
export class RoomClient {
  snapshot: Snapshot | undefined;
  /** Null for a spectator. */
  member: number | null = null;
  canDirect = false;
  round: ClientRound | undefined;
  private line: ((message: ClientMessage) => void) | undefined;
  /** Messages wait their turn behind a game that is loading. */
  private received: Promise<void> = Promise.resolve();

  constructor(private readonly options: ClientOptions) {}

  /** Without a line, what is sent is dropped. Batches are sent again when there is one. */
  attach(line: ((message: ClientMessage) => void) | undefined): void {
    this.line = line;
    this.round?.own?.awaitLog();
  }

  readonly send = (message: ClientMessage): void => this.line?.(message);

  receive(message: ServerMessage): Promise<void> {
    const taken = this.received.then(async () => {
      if (message.type === 'round') await this.enter(message);
      else this.take(message);
      this.options.onMessage?.(message);
    });
    this.received = taken.catch(() => undefined);
    return taken;
  }

  /** For good: a seat in a round is given up. */
  leave(): void {
    this.round?.own?.flush();
    this.send({ type: 'leave' });
  }

  private async enter(start: RoundStart): Promise<void> {
    const { now, loadGame } = this.options;
    if (this.round?.start.id === start.id) this.round.resume(start);
    else this.round = new ClientRound(start, await loadGame(start.plan.game), now, this.send);
  }

  private take(message: ServerMessage): void {
    const { round } = this;
    if (message.type === 'frame') round?.hear(message);
    else if (message.type === 'garbage') round?.own?.addGarbage(message.input);
    else if (message.type === 'board') round?.takeSeat(message.seat).load(message);
    else if (message.type === 'welcome') Object.assign(this, { member: message.member, canDirect: message.canDirect });
    else if (message.type === 'room') {
      this.snapshot = message;
      if (message.phase !== 'countdown' && message.phase !== 'playing') this.round = undefined;
    }
  }
}
