import { causeOf, RecadeError } from '../core/errors.ts';
import type { Game } from '../core/game.ts';
import { type Message, msg } from '../core/message.ts';
import type { KeyValueStore, Services } from '../engine/services.ts';
import { openPack, type Pack, soundPart } from '../formats/pack.ts';

/** Leaves room for a number within the longest name. */
const LONGEST_STEM = 54;

/** A damaged pack stays listed, so that it can be deleted. */
export type SavedPack<Level> = { name: string; pack: Pack<Level> } | { name: string; pack?: never; damage: Message };

/** A game's packs on this device. Each is a whole pack file, under its name, with its own copies of its levels. */
export class PackStore<Level> {
  private readonly storage: KeyValueStore;

  constructor(
    services: Services,
    private readonly game: Game,
  ) {
    this.storage = services.storage(`${game.id}.packs`);
  }

  async list(): Promise<SavedPack<Level>[]> {
    const packs = (await this.storage.entries()).map(([name, stored]) => this.open(name, stored));
    return packs.sort((one, other) => one.name.localeCompare(other.name, undefined, { numeric: true }));
  }

  async find(name: string): Promise<SavedPack<Level>> {
    const stored = await this.storage.get(name);
    if (stored !== undefined) return this.open(name, stored);
    throw new RecadeError('not-found', msg('No pack named “{name}” is on this device.', { name }));
  }

  async load(name: string): Promise<Pack<Level>> {
    const saved = await this.find(name);
    if (saved.pack) return saved.pack;
    throw new RecadeError('damaged', saved.damage);
  }

  /** Overwrites nothing, and keeps the same pack once. Returns the name that it is under. */
  async add(pack: Pack<Level>): Promise<string> {
    for (let copy = 1; ; copy++) {
      const name = copy === 1 ? pack.name : `${[...pack.name].slice(0, LONGEST_STEM).join('')} (${copy})`;
      const [stored, named] = [await this.storage.get(name), { ...pack, name }];
      if (stored === undefined) await this.storage.put(name, named);
      if (stored === undefined || JSON.stringify(stored) === JSON.stringify(named)) return name;
    }
  }

  /** It is read afresh, since another tab may have changed it. */
  async change(name: string, change: (pack: Pack<Level>) => Partial<Pack<Level>>): Promise<void> {
    const pack = await this.load(name);
    await this.storage.put(name, { ...pack, ...change(pack) });
  }

  remove(name: string): Promise<void> {
    return this.storage.remove(name);
  }

  private open(name: string, stored: unknown): SavedPack<Level> {
    try {
      return { name, pack: { ...(soundPart(openPack(stored, [this.game])) as Pack<Level>), name } };
    } catch (error) {
      return { name, damage: causeOf(error) };
    }
  }
}
