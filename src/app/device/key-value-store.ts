import type { KeyValueStore } from '../../engine/services.ts';
import { read, write } from './database.ts';

export function openStore(name: string): KeyValueStore {
  // An array sorts after every text, so this spans all keys of the store.
  const everything = (): IDBKeyRange => IDBKeyRange.bound([name], [name, []]);
  return {
    get: (key) => read(undefined, (database) => database.get('shelves', [name, key])),
    entries: () =>
      read([], async (database) => {
        const { store } = database.transaction('shelves');
        const [keys, values] = await Promise.all([store.getAllKeys(everything()), store.getAll(everything())]);
        return keys.map(([, key], index): [string, unknown] => [key, values[index]]);
      }),
    put: (key, value) =>
      write(
        ['shelves'],
        async (transaction) => {
          await transaction.objectStore('shelves').put(value, [name, key]);
        },
        { lasting: /\.(levels|packs)$|^tries$/.test(name) },
      ),
    remove: (key) => write(['shelves'], (transaction) => transaction.objectStore('shelves').delete([name, key])),
  };
}
