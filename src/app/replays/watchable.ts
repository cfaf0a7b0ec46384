import { loadRecorder } from '../../runs/load.ts';
import type { Recorder } from '../../runs/run.ts';
import { readRun } from '../device/saved-runs.ts';
import { currentPlayer } from '../ranks/players.ts';
import { callServer } from '../ranks/server.ts';

/** A run that can be watched, reviewed, raced or taken over. */
export interface Watchable {
  id: string;
  run: Recorder;
  title: string | null;
  /** The end screen that the player came from. */
  back?: string;
}

const ON_SERVER = /^server-(\d+)$/;

export function serverRunId(entry: number): string {
  return `server-${entry}`;
}

/** The run that the player last went to look at, which can be shown even where nothing can be stored. */
let handedOver: Watchable | undefined;

export function goWith(watchable: Watchable, address: string): void {
  handedOver = watchable;
  location.hash = address;
}

export function serverEntryOf(id: string): number | undefined {
  const entry = ON_SERVER.exec(id)?.[1];
  return entry === undefined ? undefined : Number(entry);
}

export async function findWatchable(id: string): Promise<Watchable> {
  const entry = serverEntryOf(id);
  if (entry !== undefined) {
    return {
      id,
      run: loadRecorder(await callServer(`runs/${entry}`, { token: currentPlayer().account?.token })),
      title: null,
    };
  }
  if (handedOver?.id === id && !handedOver.run.playing) return handedOver;
  const stored = await readRun(id);
  if (stored) return { id, run: loadRecorder(stored.replay), title: stored.saved.title };
  if (handedOver?.id === id) return handedOver;
  throw new Error('That replay is not on this device.');
}
