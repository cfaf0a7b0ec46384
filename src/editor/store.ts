import { causeOf, RecadeError } from '../core/errors.ts';
import type { Game } from '../core/game.ts';
import { type Message, msg } from '../core/message.ts';
import type { KeyValueStore, Services } from '../engine/services.ts';
import { type LevelFile, openLevelFile } from '../formats/level-file.ts';

/** A damaged level stays listed, so that its name is not silently reused and it can be deleted. */
export type SavedLevel<Level> =
  { name: string; file: LevelFile<Level> } | { name: string; file?: never; damage: Message };

/** A game's saved levels. Each is a whole level file, under its name. */
export class LevelStore<Level> {
  private readonly storage: KeyValueStore;

  constructor(
    readonly services: Services,
    private readonly game: Game,
  ) {
    this.storage = services.storage(`${game.id}.levels`);
  }

  async list(): Promise<SavedLevel<Level>[]> {
    const levels = (await this.storage.entries()).map(([name, stored]): SavedLevel<Level> => {
      try {
        return { name, file: this.open(name, stored) };
      } catch (error) {
        return { name, damage: causeOf(error) };
      }
    });
    return levels.sort((one, other) => one.name.localeCompare(other.name, undefined, { numeric: true }));
  }

  async has(name: string): Promise<boolean> {
    return (await this.storage.get(name)) !== undefined;
  }

  async load(name: string): Promise<LevelFile<Level>> {
    const stored = await this.storage.get(name);
    if (stored === undefined)
      throw new RecadeError('not-found', msg('No level named “{name}” is saved on this device.', { name }));
    return this.open(name, stored);
  }

  save(file: LevelFile<Level>): Promise<void> {
    return this.storage.put(file.name, file);
  }

  remove(name: string): Promise<void> {
    return this.storage.remove(name);
  }

  private open(name: string, stored: unknown): LevelFile<Level> {
    return { ...(openLevelFile(stored, [this.game]) as LevelFile<Level>), name };
  }
}
