import { signal } from '@preact/signals';
import { expect, test, vi } from 'vitest';
import { isOverDownslope } from '../../../../../test/pepse.ts';
import { inEnglish } from '../../../../core/message.ts';
import { Recorder } from '../../../../runs/run.ts';
import { pepseCoach } from '../../coach/coach.ts';
import { pepse } from '../../rules/game.ts';
import { landOf } from '../scenery/land.ts';
import { Feats } from './feats.ts';
import { activeGoals, GOALS } from './goals.ts';
import { Logbook } from './logbook.ts';
import { SCARVES, unlockedScarves, wornScarf } from './scarves.ts';
import { readBest, readGoalsMet, readJournal } from './stores.ts';

function device() {
  const [stores, finished] = [new Map(), []];
  const storage = (name) => {
    const store = stores.get(name) ?? stores.set(name, new Map()).get(name);
    return {
      get: async (key) => store.get(key),
      entries: async () => [...store],
      put: async (key, value) => void store.set(key, value),
    };
  };
  return { storage, finished, results: async () => finished };
}

const begin = (config = {}) => Recorder.start(pepse, { mode: 'expedition', ...config }, 'records');

function playOn(run, view = signal(), until = Number.POSITIVE_INFINITY) {
  while (run.playing && run.ticks < until) {
    const holds = isOverDownslope(run.view());
    if (holds !== run.view().held.length > 0) run.apply(holds ? '+dive' : '-dive');
    run.tick();
    view.value = run.view();
    run.flush?.();
  }
}

/** Plays a run to its end before a logbook, which hears events after the view has taken them in. */
async function logged(services, run = begin()) {
  const [view, events, said] = [signal(run.view()), [], []];
  run.listener = (event) => events.push(event);
  const listen = (listener) => {
    run.flush = () => events.splice(0).forEach(listener);
  };
  const shown = {
    config: run.config,
    seed: run.seed,
    view,
    listen,
    inputs: () => run.inputs(),
    isAssisted: () => run.assists.size > 0,
  };
  const logbook = new Logbook(shown, landOf(run.config, run.seed).geography, services);
  logbook.announcer.announce = ({ detail }) => said.push(detail && inEnglish(detail));
  const settle = () => new Promise((resolve) => setTimeout(resolve));
  await settle();
  playOn(run, view);
  await settle();
  services.finished.push({ mode: 'expedition', seed: run.seed, value: run.status().value });
  return { logbook, said, run };
}

test('there are 30 goals, three at a time, and every third unlocks a scarf', () => {
  expect(new Set(GOALS.map(({ id }) => id)).size).toBe(30);
  expect(activeGoals(new Set([GOALS[1].id]))).toEqual([GOALS[0], GOALS[2], GOALS[3]]);
  expect([2, 3, 30].map((met) => unlockedScarves(met).length)).toEqual([1, 2, SCARVES.length]);
});

test('every goal can be met, and none by standing at the start', () => {
  const open = new Set(GOALS);
  expect(GOALS.filter((goal) => goal.progress(begin().view(), new Feats('a')) > 0)).toEqual([]);
  for (let seed = 0; seed < 4 && open.size > 0; seed++) {
    const [run, feats] = [Recorder.start(pepse, { mode: 'expedition' }, `tune ${seed}`), new Feats(`tune ${seed}`)];
    run.listener = (event) => feats.hear(event);
    while (run.playing && run.status().score < 5000) {
      const { inputs, wait } = pepseCoach.advise(run.view());
      for (const input of inputs) run.apply(input);
      run.tick(wait);
    }
    for (const goal of open) if (goal.progress(run.view(), feats) >= goal.needed) open.delete(goal);
  }
  expect([...open].map(({ id }) => id)).toEqual([]);
}, 120_000);

test('a run meets its three goals, earns a scarf, fills the journal, and sets the splits for the next', async () => {
  const services = device();
  const first = await logged(services);
  const { splits, score } = first.run.view();
  expect([...(await readGoalsMet(services))].sort()).toEqual(['columns-400', 'flight-20', 'perfects-1']);
  expect([wornScarf().id, first.said]).toEqual([
    'marigold',
    expect.arrayContaining(['New scarf: Marigold', 'New in your journal']),
  ]);
  expect(await readBest(services)).toEqual({ seed: 'records', columns: score, ticks: splits });
  expect((await logged(services)).said).toContain('0.0 s ahead of your best');
  expect(await readJournal(services)).toHaveLength(splits.length);
  services.finished.length = 0;
  expect(await readBest(services), "another player's best").toBeNull();
});

test('help, a later start and other hills earn no goals and no splits', async () => {
  const helped = begin();
  helped.assists.add('auto');
  for (const run of [helped, begin({ start: 400 }), begin({ world: { hillHeight: 90 } })]) {
    const services = device();
    await logged(services, run);
    expect([(await readGoalsMet(services)).size, await readBest(services)]).toEqual([0, null]);
  }
});

test('a resumed run keeps the feats that it had made', async () => {
  const resumed = begin();
  playOn(resumed, signal(), 4000);
  const [whole, later] = [await logged(device()), await logged(device(), resumed)];
  expect(whole.logbook.feats.legs.length).toBeGreaterThan(1);
  expect(later.logbook.feats).toEqual(whole.logbook.feats);
});

test('a store that refuses to write stops nothing, and damaged or doubled entries are passed over', async () => {
  const services = device();
  const found = { seed: 'a', stretch: 1, world: {}, at: 1 };
  for (const [key, value] of Object.entries({ '1 a': found, '1 a (2)': found, bad: { seed: 3 } }))
    await services.storage('pepse.journal').put(key, value);
  expect(await readJournal(services)).toEqual([found]);
  const full = {
    ...services,
    storage: (name) => ({ ...services.storage(name), put: vi.fn().mockRejectedValue(new Error('Full.')) }),
  };
  expect((await logged(full)).said).toContain('New scarf: Marigold');
});
