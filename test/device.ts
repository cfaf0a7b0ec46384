// A device for the page's logic to run on, without a browser.
import 'fake-indexeddb/auto';
import { write } from '../src/app/device/database.ts';
import { newSavePoint, saveRun } from '../src/app/device/saved-runs.ts';
import { storedPreferences } from '../src/engine/preferences.ts';
import { logicOf } from '../src/library/any-game.ts';

export async function wipeDevice() {
  storedPreferences.value = {};
  const stores = ['runs', 'inputs', 'results', 'shelves', 'nodes', 'entries'];
  await write(stores, (transaction) => Promise.all(stores.map((name) => transaction.objectStore(name).clear())));
}

export function planOf(id, config, start = { kind: 'fresh' }) {
  const { game } = logicOf(id);
  return { game, config: game.parseConfig(config), start };
}

/** Makes inputs in an attempt, saves it, and returns its id. */
export async function playAndSave({ run, savePoint = newSavePoint(), ...details }, inputs, standing = 'current') {
  for (const input of inputs) run.apply(input);
  return (await saveRun(run, savePoint, { ...details, standing })).id;
}
