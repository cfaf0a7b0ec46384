// Whatever the line does, every client ends with the server's board, and every stored replay verifies.
import { describe, expect, test } from 'vitest';
import { Random } from '../../src/core/random.ts';
import { verify, verifyMatch } from '../../src/index.ts';
import { RETRY } from '../../src/rooms/board.ts';
import { BATCH_TICKS, GARBAGE_TICKS } from '../../src/rooms/protocol.ts';
import { Simulation } from './simulation.ts';

const BATTLE = { kind: 'battle', game: 'blocks' };
const SPRINT = { kind: 'race', game: 'blocks', mode: 'sprint', seconds: 90 };
/** Set the variable for a deeper search. */
const SEEDS = Number(process.env.RECADE_LINE_SEEDS ?? 3);

const ROUNDS = [
  BATTLE,
  { kind: 'battle', game: 'bubbles' },
  { kind: 'duels', game: 'blocks' },
  { kind: 'race', game: 'blocks', mode: 'ultra', seconds: 40 },
  { kind: 'race', game: 'zap', mode: 'gauntlet', seconds: 40 },
  { kind: 'race', game: 'pepse', mode: 'harvest', seconds: 15 },
];

function spoil(simulation, device, random, seen) {
  const { now } = simulation;
  if (!device.line && now >= device.backAt) device.connect();
  if (!device.line || random.below(400) > 0) return;
  const trouble = random.pick(['stall', 'drop', 'reload']);
  const lasts = random.pick([300, 1400, 3000, 7000]);
  seen.add(trouble);
  if (trouble === 'stall') device.stalledUntil = now + lasts;
  else if (trouble === 'reload') device.reload();
  else {
    device.drop();
    device.backAt = now + lasts;
  }
}

test.each(ROUNDS.flatMap((round) => Array.from({ length: SEEDS }, (_, seed) => ({ ...round, round, seed }))))(
  '$kind in $game over bad lines, seed $seed',
  async ({ round, seed }) => {
    const random = Random.fromSeed(`line ${seed} ${round.game} ${round.kind}`);
    const simulation = new Simulation([round], { seed: `room ${seed}` });
    const players = ['Host', 'Ann', 'Bob', 'Cyd', 'Dee'].map((name) =>
      simulation.join(name, { level: 3 + random.below(4) }),
    );
    const watcher = simulation.join('TV', { role: 'spectator' });
    await simulation.play(players[0]);
    watcher.round.watch([...players.keys()]);
    for (const device of players) {
      const [least, jitter] = [random.below(301), random.below(101)];
      device.delay = () => least + random.below(jitter + 1);
    }
    const seen = new Set();
    const { boards } = simulation;
    await simulation.until(
      () => simulation.stored.length > 0,
      () => {
        for (const device of players) spoil(simulation, device, random, seen);
      },
    );
    for (const device of players) {
      Object.assign(device, { delay: () => 0, stalledUntil: 0 });
      if (!device.line) device.connect();
    }
    await simulation.pass(1000);

    expect(seen.size).toBeGreaterThan(0);
    for (const device of players) {
      const [own, server] = [device.round.own.board, boards[device.round.seat]];
      expect(device.goodbye).toBeUndefined();
      expect(own.run.status()).toEqual(server.run.status());
      expect(own.run.view()).toEqual(server.run.view());
      expect(watcher.round.streams.get(device.round.seat).inputs).toEqual(server.log);
    }
    for (const replay of simulation.stored[0])
      expect(round.kind === 'race' ? verify(replay) : verifyMatch(replay)).toMatchObject({ valid: true });
    await simulation.reach('podium');
    for (const device of players) expect(device.client.snapshot.last).toEqual(watcher.client.snapshot.last);
  },
);

async function playing(round, options = {}) {
  const simulation = new Simulation([round]);
  const [host, ann] = [simulation.join('Host', options), simulation.join('Ann')];
  await simulation.play(host);
  return { simulation, host, ann };
}

function sentBy(device) {
  const sent = [];
  const send = device.send.bind(device);
  device.send = (message) => {
    sent.push(message);
    send(message);
  };
  return sent;
}

describe('inputs', () => {
  test('apply at once, and reach the server in numbered batches every few ticks', async () => {
    const { simulation, ann } = await playing(SPRINT);
    ann.delay = () => 400;
    const sent = sentBy(ann);
    ann.round.own.apply('drop');
    expect([ann.round.own.board.run.inputCount, simulation.boards[1].run.inputCount]).toEqual([1, 0]);
    await simulation.pass(1000);
    expect(simulation.boards[1].run.inputCount).toBe(1);
    const steps = sent
      .slice(1)
      .map(({ number, clock }, index) => [number - sent[index].number, clock - sent[index].clock]);
    expect(steps.length).toBeGreaterThan(5);
    // The simulation's steps are a little longer than a tick.
    expect(steps.filter(([numbers, ticks]) => numbers !== 1 || ticks > BATCH_TICKS + 1)).toEqual([]);
  });

  test('a batch that comes twice is played once', async () => {
    const { simulation, ann } = await playing(SPRINT);
    const sent = sentBy(ann);
    ann.round.own.apply('drop');
    ann.round.own.flush();
    await simulation.command(ann, sent[0]);
    expect([simulation.boards[1].run.inputCount, ann.goodbye]).toEqual([1, undefined]);
  });

  test('a dropped line resumes by batch number, with nothing lost or doubled', async () => {
    const { simulation, ann } = await playing(SPRINT);
    ann.round.own.apply('drop');
    await simulation.pass();
    ann.drop();
    ann.round.own.apply('drop');
    await simulation.pass(1000);
    ann.round.own.apply('drop');
    ann.connect();
    await simulation.pass(500);
    expect(simulation.boards[1].log.map(([, input]) => input)).toEqual(['drop', 'drop', 'drop']);
  });

  const batchOf = ({ round }, more) => {
    round.own.flush();
    const { board, batches } = round.own;
    return {
      type: 'batch',
      round: round.start.id,
      epoch: 0,
      number: batches + 1,
      clock: board.clock,
      inputs: [],
      ...more(board.clock),
    };
  };

  test.each([
    ['ticks from the future', (clock) => ({ clock: clock + 45 })],
    ['an input from the past', (clock) => ({ inputs: [[clock - 1, 'drop']] })],
    ['an input that the game lacks', (clock) => ({ inputs: [[clock, 'score 999']] })],
    ['garbage of its own', (clock) => ({ inputs: [[clock, 'garbage 1 0 3']] })],
    ['a win of its own', (clock) => ({ inputs: [[clock, 'win']] })],
    ['a retry in a match', (clock) => ({ inputs: [[clock, RETRY]] })],
    ['a batch out of turn', () => ({ number: 9999 })],
  ])('%s costs a client its connection, and the round goes on', async (_, more) => {
    const { simulation, host, ann } = await playing(BATTLE);
    await simulation.command(ann, batchOf(ann, more));
    expect([ann.goodbye, ann.line.isClosed, host.goodbye]).toEqual(['bad-message', true, undefined]);
    expect([simulation.state.phase, simulation.boards[1].log]).toEqual(['playing', []]);
  });
});

describe('garbage', () => {
  test('an attack is sent at once, and its garbage is taken in within the deadline', async () => {
    const { simulation, host, ann } = await playing(BATTLE, { level: 7 });
    const sent = sentBy(host);
    ann.delay = () => 300;
    await simulation.reach('podium');
    const attacks = simulation.stored[0][0].log.filter(({ type, arrived }) => type === 'attack' && arrived !== null);
    expect(attacks.length).toBeGreaterThan(3);
    for (const { tick, arrived } of attacks) {
      expect(sent.map(({ clock }) => clock)).toContain(tick);
      expect(arrived - tick).toBeGreaterThanOrEqual(0);
      expect(arrived - tick).toBeLessThanOrEqual(GARBAGE_TICKS);
    }
  });

  test('a client that leaves garbage out is put out', async () => {
    const { simulation, ann } = await playing(BATTLE, { level: 7 });
    ann.round.own.addGarbage = () => undefined;
    await simulation.until(() => ann.goodbye);
    expect([ann.goodbye, ann.of('garbage').length > 0]).toEqual(['bad-message', true]);
  });

  test('a client waits for a server that has fallen silent', async () => {
    const { simulation, ann } = await playing(BATTLE);
    const heard = ann.of('frame').at(-1).clock;
    ann.stalledUntil = simulation.now + 4000;
    await simulation.pass(3000);
    expect([ann.round.own.board.clock, ann.round.isWaitingForServer]).toEqual([heard + GARBAGE_TICKS, true]);
    await simulation.pass(1500);
    expect(ann.round.clock - ann.round.own.board.clock).toBeLessThan(2);
    expect(ann.of('board')).toHaveLength(1);
  });

  test('a board that falls far behind is moved on with its garbage, and its client starts from the log', async () => {
    const { simulation, ann } = await playing(BATTLE, { level: 7 });
    ann.isFrozen = true;
    await simulation.until(() => simulation.boards[1].log.length > 0);
    await simulation.pass();
    expect(simulation.boards[1].log[0][1]).toMatch(/^garbage /);
    expect(ann.round.own.board.log).toEqual(simulation.boards[1].log);
    expect(ann.round.own.board.clock).toBeGreaterThan(300);
  });
});

describe('a seat', () => {
  test('is kept for a minute in a round, and then given up', async () => {
    const { simulation, ann } = await playing({ ...SPRINT, seconds: 600 });
    ann.drop();
    const isDone = () => simulation.room.programme.round.figures[1][3];
    await simulation.pass(59_000);
    expect(isDone()).toBe(false);
    await simulation.pass(2000);
    expect(isDone()).toBe(true);
  });

  test('is kept between rounds for as long as the room is open', async () => {
    const simulation = new Simulation([SPRINT]);
    const [, ann] = [simulation.join('Host'), simulation.join('Ann')];
    await simulation.pass();
    const { id } = ann;
    ann.drop();
    await simulation.pass(600_000);
    ann.reload();
    await simulation.pass();
    expect(ann.id).toBe(id);
  });

  test('that is left at the moment of the other side’s loss still gives one result', async () => {
    const { simulation, host, ann } = await playing(BATTLE);
    while (ann.round.own.board.run.playing) ann.round.own.apply('drop');
    host.client.leave();
    await simulation.reach('podium');
    host.reload();
    await simulation.pass();
    expect(simulation.stored).toHaveLength(1);
    expect(verifyMatch(simulation.stored[0][0]).valid).toBe(true);
    expect(host.client.snapshot.last).toEqual(ann.client.snapshot.last);
  });

  test('moves to a second tab, and the first is told', async () => {
    const { simulation, ann } = await playing(SPRINT);
    ann.round.own.apply('drop');
    await simulation.pass();
    const second = simulation.join('Ann');
    await simulation.pass();
    expect([ann.goodbye, second.id, second.round.own.board.run.inputCount]).toEqual(['elsewhere', ann.id, 1]);
  });
});

test('a client gets ten frames a second, with the inputs only of the boards that it watches', async () => {
  const { simulation, ann } = await playing(BATTLE, { level: 5 });
  const frames = async () => {
    ann.heard = [];
    await simulation.pass(2000);
    return ann.of('frame');
  };
  expect((await frames()).map(({ streams }) => streams)).toEqual(Array(20).fill(undefined));
  ann.round.watch([0]);
  expect(new Set((await frames()).flatMap(({ streams = [] }) => streams.map(([seat]) => seat)))).toEqual(new Set([0]));
  expect(ann.round.streams.get(0).inputs.length).toBeGreaterThan(3);
});
