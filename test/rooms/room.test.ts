import { describe, expect, test } from 'vitest';
import { inEnglish } from '../../src/core/message.ts';
import { Random } from '../../src/core/random.ts';
import { VERSUS } from '../../src/core/versus.ts';
import { levelFile } from '../../src/formats/level-file.ts';
import { verify, verifyMatch } from '../../src/index.ts';
import { manifests, modeOf } from '../../src/manifests.ts';
import { RETRY } from '../../src/rooms/board.ts';
import { codeIn, drawCode } from '../../src/rooms/code.ts';
import { party } from '../../src/rooms/plans.ts';
import { compareInRace } from '../../src/rooms/standing.ts';
import { Simulation } from './simulation.ts';

const BATTLE = { kind: 'battle', game: 'blocks' };
const DUELS = { kind: 'duels', game: 'blocks' };
/** Won by hopping three tiles, in one move or in more. */
const HOP = { kind: 'race', game: 'dash', seconds: 20, level: levelFile('dash', 'Hop', { tiles: '____', energy: 9 }) };

const names = (device) => device.client.snapshot.members.map(({ name }) => name);
const points = (device) => device.client.snapshot.members.map((member) => member.points);
const places = (device) => device.client.snapshot.last.places.map(({ name, place }) => `${place} ${name}`);
const problem = (device) => inEnglish(device.of('problem').at(-1).message);
const play = (device, ...inputs) => {
  for (const input of inputs) expect(device.round.own.apply(input)).toBeUndefined();
};
const topOut = ({ round: { own } }) => {
  while (own.board.run.playing) own.apply('drop');
};

async function gather(rounds, guests = ['Ann'], options = {}) {
  const simulation = new Simulation(rounds, options);
  const devices = ['Host', ...guests].map((name) => simulation.join(name));
  await simulation.pass();
  return [simulation, ...devices];
}

describe('a code', () => {
  test('has five letters, with no vowel and none that is taken for a digit or for another', () => {
    const random = Random.fromSeed('codes');
    const codes = Array.from({ length: 2000 }, () => drawCode(random));
    expect(codes.filter((code) => !/^[A-Z]{5}$/.test(code) || /[AEIOUYSCFGN]/.test(code))).toEqual([]);
    expect(new Set(codes).size).toBeGreaterThan(1980);
  });

  test.each(['bkmpz', ' BK MP-Z ', 'ＢＫＭＰＺ', 'http://host/arcade/#/room/BKMPZ/screen'])(
    'can be given as %j',
    (text) => expect(codeIn(text)).toBe('BKMPZ'),
  );
});

describe('joining', () => {
  test('names are distinct, whatever their case, and are checked like all names', async () => {
    const [simulation] = await gather([HOP]);
    expect(() => simulation.join('aNN', { key: 'other' })).toThrow(/has that name/);
    expect(() => simulation.join('A'.repeat(500))).toThrow(/name/);
    expect(() => simulation.join(undefined, { key: 'nameless' })).toThrow(/Give a name/);
  });

  test('a server that gives names does so in rooms too', async () => {
    const [simulation, host] = await gather([HOP], ['Ann'], { choosesNames: true });
    await simulation.command(host, { type: 'change-member', member: host.id, name: 'Rude' });
    expect(names(host).filter((name) => ['Host', 'Ann', 'Rude'].includes(name))).toEqual([]);
    expect(problem(host)).toMatch(/gives players their names/);
  });

  test('a room holds 100 players and 100 spectators', () => {
    const simulation = new Simulation([HOP]);
    for (let count = 0; count < 100; count++) {
      simulation.join(`Player ${count}`);
      simulation.join(`TV ${count}`, { role: 'spectator' });
    }
    expect(() => simulation.join('Late')).toThrow(/full/);
    expect(() => simulation.join('Late', { role: 'spectator' })).toThrow(/full/);
    expect(() => simulation.join('Player 7')).not.toThrow();
  });

  test('whoever comes late watches, and plays from the next round', async () => {
    const [simulation, host] = await gather([HOP, HOP], []);
    await simulation.play(host);
    const late = simulation.join('Late');
    await simulation.pass();
    expect([late.round.start.seats.length, late.round.own]).toEqual([1, undefined]);
    await simulation.reach('results');
    await simulation.play(host);
    expect(late.round.seat).toBe(1);
  });

  test('a room that is to start with so many does so without a host', async () => {
    const simulation = new Simulation([HOP, HOP], { hostKey: null, startWith: 2 });
    const ann = simulation.join('Ann');
    await simulation.pass(60_000);
    expect(simulation.state.phase).toBe('lobby');
    simulation.join('Bob');
    await simulation.reach('podium');
    expect([simulation.stored.length, ann.client.canDirect]).toEqual([2, false]);
  });
});

describe('the host', () => {
  test('alone is obeyed', async () => {
    const [simulation, host, ann] = await gather([HOP]);
    await simulation.command(ann, { type: 'start' });
    await simulation.command(ann, { type: 'remove-member', member: host.id, ban: true });
    expect([simulation.state.phase, names(ann)]).toEqual(['lobby', ['Host', 'Ann']]);
  });

  test('adds, removes and skips rounds, and is told why one cannot be played', async () => {
    const [simulation, host] = await gather([HOP]);
    await simulation.command(host, { type: 'add-rounds', rounds: [BATTLE, DUELS] });
    await simulation.command(host, { type: 'remove-round', index: 1 });
    await simulation.command(host, { type: 'add-rounds', rounds: [{ kind: 'battle', game: 'zap' }] });
    expect(problem(host)).toBe('Zap has no battles or duels, only races.');
    await simulation.command(host, { type: 'add-rounds', rounds: [{ kind: 'race', game: 'pepse', mode: 'roam' }] });
    expect(problem(host)).toBe('Roam has no result, so it cannot be raced.');
    await simulation.play(host);
    await simulation.command(host, { type: 'skip' });
    expect(host.client.snapshot).toMatchObject({ phase: 'briefing', played: 0, upcoming: [{ kind: 'duels' }] });
  });

  test('adds bots, which play', async () => {
    const [simulation, host] = await gather([HOP], []);
    for (const level of [10, 10]) await simulation.command(host, { type: 'add-bot', level });
    await simulation.play(host);
    await simulation.reach('podium');
    expect(names(host)).toEqual(['Host', 'Omega', 'Omega 2']);
    expect(host.client.snapshot.last.places.map(({ value }) => value)).toEqual([1, 1, null]);
  });

  test('does not wait for bots once every person is out of a battle', async () => {
    const [simulation, host] = await gather([BATTLE], []);
    for (const level of [6, 1, 1]) await simulation.command(host, { type: 'add-bot', level });
    await simulation.play(host);
    await simulation.pass(20_000);
    topOut(host);
    await simulation.pass(5000);
    expect(simulation.state.phase).toBe('podium');
    const { places: placed } = host.client.snapshot.last;
    expect(placed.map(({ place }) => place)).toEqual([1, 2, 3, 4]);
    expect([placed[0].progress > placed[1].progress, placed[3].name]).toEqual([true, 'Host']);
    expect(verifyMatch(simulation.stored[0][0]).valid).toBe(true);
  });

  test('lets a bot play on for the team of a person who is out', async () => {
    const [simulation, host] = await gather([BATTLE], []);
    await simulation.command(host, { type: 'change-options', options: { inTeams: true } });
    for (const level of [3, 3]) await simulation.command(host, { type: 'add-bot', level });
    for (const [index, { id }] of simulation.state.members.entries())
      await simulation.command(host, { type: 'change-member', member: id, team: index % 2 });
    await simulation.play(host);
    topOut(host);
    await simulation.pass(10_000);
    expect(simulation.boards.map(({ run }) => run.playing)).toEqual([false, true, true]);
  });

  test('sets teams and handicaps, which a battle is played by', async () => {
    const [simulation, host, ann, bob] = await gather([BATTLE], ['Ann', 'Bob']);
    await simulation.command(host, { type: 'change-options', options: { inTeams: true } });
    await simulation.command(host, { type: 'change-member', member: ann.id, team: 0, handicap: 50 });
    await simulation.command(host, { type: 'change-member', member: bob.id, team: 1 });
    await simulation.play(host);
    topOut(ann);
    await simulation.pass();
    topOut(bob);
    await simulation.reach('podium');
    expect(simulation.stored[0][0].settings).toMatchObject({ teams: [0, 0, 1], handicaps: [100, 50, 100] });
    expect(places(host)).toEqual(['1 Host', '1 Ann', '2 Bob']);
  });

  test('renames, removes, bans and locks', async () => {
    const [simulation, host, ann, bob, cyd] = await gather([HOP], ['Ann', 'Bob', 'Cyd']);
    await simulation.command(host, { type: 'change-member', member: ann.id, name: 'Anna' });
    await simulation.command(host, { type: 'remove-member', member: bob.id, ban: false });
    await simulation.command(host, { type: 'remove-member', member: cyd.id, ban: true });
    expect([names(ann), bob.goodbye, cyd.goodbye]).toEqual([['Host', 'Anna'], 'removed', 'banned']);
    expect(() => simulation.join('New name', { key: 'Cyd' })).toThrow(/banned/);
    expect(() => bob.reload()).not.toThrow();
    await simulation.command(host, { type: 'change-options', options: { isLocked: true } });
    expect(() => simulation.join('Dee')).toThrow(/locked/);
    expect(() => ann.reload()).not.toThrow();
  });

  test('may only direct, and is still the host after a reload', async () => {
    const [simulation, host] = await gather([HOP]);
    await simulation.command(host, { type: 'change-member', member: host.id, plays: false });
    host.reload();
    await simulation.play(host);
    expect([host.client.canDirect, host.round.start.seats.map(({ name }) => name)]).toEqual([true, ['Ann']]);
  });

  test('may direct from the big screen', async () => {
    const simulation = new Simulation([HOP]);
    const [screen, ann] = [simulation.join('Host', { role: 'spectator' }), simulation.join('Ann')];
    await simulation.pass(120_000);
    await simulation.play(screen);
    expect([ann.client.canDirect, ann.round.seat]).toEqual([false, 0]);
  });

  test('whose big screen reloads late in the evening is still the host', async () => {
    const simulation = new Simulation([HOP]);
    const [screen, ann] = [simulation.join('Host', { role: 'spectator' }), simulation.join('Ann')];
    await simulation.pass(120_000);
    screen.drop();
    await simulation.pass(5000);
    screen.reload();
    await simulation.pass();
    expect([screen.client.canDirect, ann.client.canDirect]).toEqual([true, false]);
  });

  test.each([
    ['leaves', (host) => host.client.leave(), 200],
    ['stays away', (host) => host.drop(), 61_000],
  ])('who %s is followed by the player who has been there longest', async (_, go, wait) => {
    const [simulation, host, ann, bob] = await gather([HOP], ['Ann', 'Bob']);
    go(host);
    await simulation.pass(wait);
    expect([ann.client.canDirect, bob.client.canDirect, bob.client.snapshot.host]).toEqual([true, false, ann.id]);
  });

  test('can turn reactions off, and a stream of them is thinned', async () => {
    const [simulation, host, ann] = await gather([HOP]);
    for (const reaction of ['love', 'fire']) await simulation.command(ann, { type: 'react', reaction });
    await simulation.command(host, { type: 'change-options', options: { hasReactions: false } });
    await simulation.pass(2000);
    await simulation.command(ann, { type: 'react', reaction: 'cheer' });
    expect(host.of('reaction')).toEqual([{ type: 'reaction', member: ann.id, reaction: 'love' }]);
  });
});

describe('rounds', () => {
  test('Party has a round of every game', () =>
    expect(new Set(party().map(({ game }) => game))).toEqual(new Set(manifests.map(({ id }) => id))));

  const raced = manifests.flatMap(({ id: game, modes }) =>
    modes
      .filter(({ id, measure }) => measure && id !== VERSUS && id !== 'level')
      .map(({ id: mode }) => ({ game, mode })),
  );

  test.each(raced)('$game $mode can be raced, and a bot gets further than someone who does nothing', async (race) => {
    const [simulation, host] = await gather([{ kind: 'race', seconds: 12, ...race }], []);
    await simulation.command(host, { type: 'add-bot', level: 10 });
    await simulation.play(host);
    await simulation.reach('podium');
    expect(places(host)).toEqual(['1 Omega', '2 Host']);
    expect(simulation.stored[0].map((replay) => verify(replay).valid)).toEqual([true, true]);
  });

  test('the seed is told only in the countdown, after the briefing, and nobody moves before the start', async () => {
    const [simulation, host, ann] = await gather([HOP]);
    await simulation.command(host, { type: 'start' });
    expect([ann.client.snapshot.phase, JSON.stringify(ann.heard).includes('seed')]).toEqual(['briefing', false]);
    await simulation.command(host, { type: 'ready' });
    expect(simulation.state.phase).toBe('briefing');
    await simulation.command(ann, { type: 'ready' });
    expect([simulation.state.phase, ann.round.start.seed]).toEqual(['countdown', host.round.start.seed]);
    expect(ann.round.clock).toBeLessThan(-120);
    play(ann, '3');
    await simulation.pass();
    expect(ann.goodbye).toBe('bad-message');
  });

  test('a race places by value, then by progress, then by who finished first', async () => {
    const [simulation, host, ann, bob, cyd, dee] = await gather([HOP], ['Ann', 'Bob', 'Cyd', 'Dee']);
    await simulation.play(host);
    play(dee, '1', '2');
    play(cyd, '1');
    play(bob, '3');
    await simulation.pass();
    play(ann, '3');
    await simulation.reach('podium');
    expect(places(host)).toEqual(['1 Bob', '2 Ann', '3 Dee', '4 Cyd', '5 Host']);
    expect(points(host)).toEqual([20, 80, 100, 40, 60]);
  });

  test('a higher score is better, and a lower time', () => {
    const [low, high] = [10, 20].map((value) => ({ value, progress: 0 }));
    expect(compareInRace(high, low, modeOf('blocks', 'ultra'))).toBeLessThan(0);
    expect(compareInRace(low, high, modeOf('blocks', 'sprint'))).toBeLessThan(0);
  });

  test('the best try counts, and is the one that is stored', async () => {
    const [simulation, host, ann] = await gather([HOP]);
    await simulation.play(host);
    play(ann, '1', '1', '1', RETRY, '2', '1', RETRY, '1');
    await simulation.reach('podium');
    expect(ann.client.snapshot.last.places[0]).toMatchObject({ name: 'Ann', value: 2 });
    expect(verify(simulation.stored[0][1])).toMatchObject({ valid: true, value: 2 });
  });

  test('a race ends as soon as everyone has finished', async () => {
    const [simulation, host, ann] = await gather([HOP]);
    await simulation.play(host);
    for (const device of [host, ann]) play(device, '3');
    await simulation.pass(3000);
    expect(simulation.state.phase).toBe('podium');
  });

  test('duels pair neighbours in the standings, and give the odd one a bot', async () => {
    const [simulation, host, ann, bob] = await gather([HOP, DUELS], ['Ann', 'Bob']);
    await simulation.play(host);
    play(bob, '3');
    play(host, '1', '2');
    await simulation.reach('results');
    await simulation.play(host);
    expect(ann.round.start.seats.map(({ group, name }) => `${group} ${name}`)).toEqual([
      '0 Bob',
      '0 Host',
      '1 Ann',
      '1 Dot',
    ]);
    for (const device of [bob, ann]) topOut(device);
    await simulation.reach('podium');
    expect([names(host), points(host)]).toEqual([
      ['Host', 'Ann', 'Bob'],
      [67 + 100, 33 + 50, 100 + 50],
    ]);
  });

  test('playing again starts the points afresh', async () => {
    const [simulation, host] = await gather([HOP], []);
    for (const _ of [1, 2]) {
      await simulation.play(host);
      await simulation.reach('podium');
    }
    expect([points(host), simulation.state.results.length]).toEqual([[100], 2]);
  });

  test('results are not shown until they are stored', async () => {
    const [simulation, host] = await gather([HOP], []);
    await simulation.play(host);
    simulation.isDatabaseDown = true;
    await simulation.pass(40_000);
    expect(host.client.snapshot).toMatchObject({ phase: 'playing', last: null, notice: 'saving' });
    simulation.isDatabaseDown = false;
    await simulation.reach('podium');
    expect([simulation.stored.length, points(host)]).toEqual([1, [100]]);
  });
});

test('a room whose server dies comes back with its players and points, and plays the round again', async () => {
  const [simulation, host, ann] = await gather([HOP, BATTLE]);
  await simulation.command(host, { type: 'add-bot', level: 1 });
  await simulation.play(host);
  play(ann, '3');
  await simulation.reach('results');
  const before = points(ann);
  await simulation.play(host);
  simulation.restart();
  await simulation.pass();
  expect(ann.client.snapshot).toMatchObject({ phase: 'briefing', notice: 'voided', upcoming: [{ kind: 'battle' }] });
  expect([names(ann), points(ann), host.client.canDirect]).toEqual([['Host', 'Ann', 'Pip'], before, true]);
  expect(Math.max(...before)).toBe(100);
});

test('an empty room closes: soon if everyone has left, and else after a quarter of an hour', async () => {
  const [left, host] = await gather([HOP], []);
  await left.command(host, { type: 'add-bot', level: 1 });
  host.client.leave();
  await left.pass(3000);
  const [dropped, other] = await gather([HOP], []);
  other.drop();
  await dropped.pass(14 * 60_000);
  expect([left.room.isAbandoned, dropped.room.isAbandoned]).toEqual([true, false]);
  await dropped.pass(61_000);
  expect(dropped.room.isAbandoned).toBe(true);
});
