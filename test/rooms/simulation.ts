// A room and its clients in one process, on a clock that the test turns and over lines that it can spoil.
import { Random } from '../../src/core/random.ts';
import { advise, logicOf } from '../../src/library/any-game.ts';
import { RoomBot } from '../../src/rooms/client/bot.ts';
import { RoomClient } from '../../src/rooms/client/client.ts';
import { coachAt } from '../../src/rooms/client/coach.ts';
import { Room } from '../../src/rooms/host/room.ts';
import { newRoomState } from '../../src/rooms/host/state.ts';
import { planRound } from '../../src/rooms/plans.ts';
import { FRAME_MS, readClientMessage } from '../../src/rooms/protocol.ts';

const STEP_MS = 20;
const gameOf = (id) => logicOf(id).game;
const coach = async (view, level) => advise(view, { level });

/** One direction of a connection. Like TCP, it delays but never reorders. */
class Wire {
  queue = [];
  send(text, dueAt) {
    this.queue.push({ text, dueAt: Math.max(dueAt, this.queue.at(-1)?.dueAt ?? 0) });
  }
  *due(now) {
    while (this.queue[0]?.dueAt <= now) yield this.queue.shift().text;
  }
}

class Device {
  /** Every message that has reached it. */
  heard = [];
  delay = () => 0;
  stalledUntil = 0;

  constructor(simulation, name, { role = 'player', key = name, level = null } = {}) {
    Object.assign(this, { simulation, name, level, visitor: { key, role } });
    this.reload();
  }

  get id() {
    return this.client.member;
  }
  get round() {
    return this.client.round;
  }
  get goodbye() {
    return this.heard.findLast(({ type }) => type === 'goodbye')?.reason;
  }
  of(wanted) {
    return this.heard.filter(({ type }) => type === wanted);
  }

  /** Forgets all but its key. */
  reload() {
    this.drop();
    this.client = new RoomClient({ now: () => this.simulation.now, loadGame: gameOf });
    this.bot = this.level && new RoomBot(this.client, coachAt(this.level, coach));
    this.connect();
  }

  connect() {
    const { simulation, visitor } = this;
    simulation.room.admit(visitor, this.name);
    const line = { up: new Wire(), down: new Wire(), isClosed: false };
    const socket = {
      send: (message) => line.down.send(JSON.stringify(message), simulation.now + this.delay()),
      close: () => {
        line.isClosed = true;
      },
    };
    line.peer = simulation.room.connect(socket, visitor);
    this.line = line;
    this.client.attach((message) => this.send(message));
  }

  send(message) {
    this.line?.up.send(JSON.stringify(message), this.simulation.now + this.delay());
  }

  /** What is on the way is lost. */
  drop() {
    if (this.line) this.simulation.room.disconnect(this.line.peer);
    this.line = undefined;
  }

  async step() {
    const { line, simulation } = this;
    if (line && simulation.now >= this.stalledUntil) {
      for (const text of line.up.due(simulation.now))
        simulation.room.receive(line.peer, readClientMessage(Buffer.from(text)));
      for (const text of line.down.due(simulation.now)) {
        this.heard.push(JSON.parse(text));
        await this.client.receive(JSON.parse(text));
      }
    }
    if (this.bot) await this.bot.play();
    else if (!this.isFrozen) this.idle();
  }

  idle() {
    const { own, playableUntil } = this.round ?? {};
    while (own && own.board.clock < playableUntil) own.tick();
    own?.sendIfDue();
  }
}

export class Simulation {
  now = 0;
  devices = [];
  /** Each stored round's replays. */
  stored = [];
  isDatabaseDown = false;

  constructor(wishes, { seed = 'room', hostKey = 'Host', startWith = null, choosesNames = false } = {}) {
    Object.assign(this, { random: Random.fromSeed(seed), choosesNames });
    const rounds = wishes.map((wish) => planRound(gameOf(wish.game), wish));
    this.open(newRoomState(rounds, hostKey, startWith));
  }

  open(state) {
    this.room = new Room(state, {
      now: () => this.now,
      gameOf,
      drawSeed: () => `seed${this.random.below(1e9)}`,
      choosesNames: this.choosesNames,
      advise: coach,
      save: (changed) => {
        this.saved = JSON.stringify(changed);
      },
      storeRound: async (changed, replays) => {
        if (this.isDatabaseDown) throw new Error('The database is down.');
        this.saved = JSON.stringify(changed);
        this.stored.push(replays);
      },
    });
  }

  /** The server dies, and another opens the room as it was last saved. */
  restart() {
    for (const device of this.devices) device.line = undefined;
    this.open(JSON.parse(this.saved));
    for (const device of this.devices) device.connect();
  }

  get state() {
    return this.room.state;
  }
  get boards() {
    return this.room.programme.round.rules.boards;
  }

  join(name, options) {
    const device = new Device(this, name, options);
    this.devices.push(device);
    return device;
  }

  async step() {
    this.now += STEP_MS;
    if (this.now % FRAME_MS === 0) this.room.update();
    for (const device of this.devices) await device.step();
    // The room's own bots work through the queue of promises.
    if (this.room.attendance.peers.size > this.devices.length || this.state.members.some(({ level }) => level))
      await new Promise(setImmediate);
  }

  async pass(milliseconds = 2 * FRAME_MS) {
    for (const end = this.now + milliseconds; this.now < end; ) await this.step();
  }

  async until(isReached, eachStep = () => undefined) {
    for (const end = this.now + 900_000; !isReached(); await this.step()) {
      if (this.now > end) throw new Error(`It is still "${this.state.phase}" after 15 minutes.`);
      eachStep();
    }
  }

  async reach(phase, eachStep) {
    await this.until(() => this.state.phase === phase, eachStep);
    await this.pass();
  }

  async command(device, message) {
    device.send(message);
    await this.pass();
  }

  /** Goes from the lobby or the results into play, as a host in a hurry would. */
  async play(host) {
    await this.command(host, { type: 'start' });
    await this.command(host, { type: 'start' });
    await this.reach('playing');
  }
}
