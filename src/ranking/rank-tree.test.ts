import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compareKeys, RankTree } from './rank-tree.ts';

function memoryStore() {
  const nodes = new Map();
  const store = {
    nodes,
    touched: 0,
    async read(number) {
      store.touched++;
      return nodes.has(number) ? JSON.parse(nodes.get(number)) : undefined;
    },
    async write(changes) {
      store.touched += changes.size;
      for (const [number, node] of changes) node ? nodes.set(number, JSON.stringify(node)) : nodes.delete(number);
    },
  };
  return store;
}

test('a narrow, deep tree agrees with a sorted array, and leaves nothing behind when emptied', async () => {
  const steps = fc.array(
    fc.record({
      merit: fc.integer({ min: -9, max: 9 }),
      remove: fc.option(fc.nat(), { freq: 2 }),
      flush: fc.boolean(),
    }),
    { maxLength: 300, size: 'max' },
  );
  const property = fc.asyncProperty(steps, async (script) => {
    const store = memoryStore();
    let tree = new RankTree(store, 3);
    const model = [];
    for (const [id, { merit, remove, flush }] of script.entries()) {
      if (remove !== null && remove % 3 > 0 && model.length > 0) {
        const [key] = model.splice(remove % model.length, 1);
        expect([await tree.remove(key), await tree.remove(key), await tree.rankOf(key)]).toEqual([
          true,
          false,
          undefined,
        ]);
      } else {
        model.push([merit, id]);
        model.sort(compareKeys);
        await tree.insert([merit, id]);
        expect(await tree.rankOf([merit, id])).toBe(model.findIndex((key) => key[1] === id) + 1);
      }
      if (flush) tree = await tree.flush().then(() => new RankTree(store, 3));
    }
    expect(await tree.range(1, 999)).toEqual(model);
    expect(await tree.range(4, 11)).toEqual(model.slice(3, 11));
    for (const key of model) await tree.remove(key);
    await tree.flush();
    expect(store.nodes.size).toBe(0);
  });
  await fc.assert(property, { numRuns: 60, seed: 1 });
});

test.each([
  ['all tied', () => 7],
  ['ever better', (id) => -id],
  ['skewed', (id) => Math.floor(1e15 / (1 + ((id * 7919) % 100_000)) ** 3)],
])('among 100,000 keys, %s, each operation touches one node a level', async (_, meritOf) => {
  const store = memoryStore();
  const filling = new RankTree(store);
  for (let id = 0; id < 100_000; id++) await filling.insert([meritOf(id), id]);
  await filling.flush();
  const key = [meritOf(61_234), 61_234];
  for (const [operation, most] of [
    [(tree) => tree.range(77_777, 77_777), 3],
    [(tree) => tree.rankOf(key), 3],
    [(tree) => tree.remove(key), 6],
    [(tree) => tree.insert(key), 6],
  ]) {
    store.touched = 0;
    const tree = new RankTree(store);
    await operation(tree);
    await tree.flush();
    expect(store.touched).toBeLessThanOrEqual(most);
  }
});
