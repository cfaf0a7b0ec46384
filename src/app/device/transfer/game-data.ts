// What the games keep, in key-value stores named `GAME.levels`, `GAME.drafts` and the like.
import { read, write } from '../database.ts';
import { type DeviceExport, GAME_STORE } from './file.ts';

type Item = DeviceExport['shelves'][number];

/** Leaves room for a number within the longest name of a level. */
const LONGEST_STEM = 54;

export function exportGameData(): Promise<Item[]> {
  return read([], async (database) => {
    const { store } = database.transaction('shelves');
    const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
    const items = keys.map(([shelf, key], index) => ({ shelf, key, value: values[index] as Item['value'] }));
    return items.filter(({ shelf }) => GAME_STORE.test(shelf));
  });
}

/** Returns the items that were new. One whose name is taken by something else comes in as "name (2)". */
export function importGameData(items: readonly Item[]): Promise<Item[]> {
  return write(['shelves'], async (transaction) => {
    const store = transaction.objectStore('shelves');
    const added: Item[] = [];
    for (const item of items) {
      for (let copy = 1; ; copy++) {
        const key = copy === 1 ? item.key : `${[...item.key].slice(0, LONGEST_STEM).join('')} (${copy})`;
        const here = await store.get([item.shelf, key]);
        if (JSON.stringify(here) === JSON.stringify(item.value)) break;
        if (here !== undefined) continue;
        await store.add(item.value, [item.shelf, key]);
        added.push(item);
        break;
      }
    }
    return added;
  });
}
