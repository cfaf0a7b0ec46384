import { batch, computed, type Signal, signal } from '@preact/signals';
import { type LevelFile, levelFile, UNTITLED } from '../formats/level-file.ts';
import type { LevelKind } from './kind.ts';

const MOST_UNDO_STEPS = 500;

/** Where a design came from. Only a saved one can be overwritten. */
export type Origin = 'new' | 'saved' | 'built-in' | 'file';

export interface Content<Level> {
  level: Level;
  seed: string;
}

/** All of a design that outlives the page. */
export interface Draft<Level> {
  content: Content<Level>;
  name: string;
  origin: Origin;
  /** The content as it was last opened or saved, as JSON. */
  kept: string;
  /** The published level that it was made from, or was last published as. */
  source?: string;
}

export function draftOf<Level>({ level, seed, name, source }: LevelFile<Level>, origin: Origin): Draft<Level> {
  const content = { level, seed };
  return { content, name, origin, kept: JSON.stringify(content), source };
}

export function blankDraft<Level>(kind: LevelKind<Level>): Draft<Level> {
  return draftOf(levelFile(kind.game, UNTITLED, kind.blank), 'new');
}

/** The level being designed, with its name and its history. Levels are never changed in place. */
export class Design<Level> {
  readonly draft: Signal<Draft<Level>>;
  readonly content = computed(() => this.draft.value.content);
  readonly unsaved = computed(() => JSON.stringify(this.content.value) !== this.draft.value.kept);
  readonly past = signal<readonly Content<Level>[]>([]);
  readonly future = signal<readonly Content<Level>[]>([]);
  /** Resolves once the latest draft would outlive a reload. */
  stored: Promise<void> = Promise.resolve();
  private gesture: unknown;

  constructor(
    readonly kind: LevelKind<Level>,
    draft: Draft<Level>,
  ) {
    this.draft = signal(draft);
  }

  get level(): Level {
    return this.content.value.level;
  }

  file(name = this.draft.value.name): LevelFile<Level> {
    const { source } = this.draft.value;
    return { ...levelFile(this.kind.game, name, this.level, this.content.value.seed), ...(source && { source }) };
  }

  /** Edits in a row that pass the same `gesture`, such as the cells of one drag, are undone together. */
  edit(change: Partial<Content<Level>>, gesture?: unknown): void {
    const before = this.content.value;
    const after = { ...before, ...change };
    if (JSON.stringify(after) === JSON.stringify(before)) return;
    const continues = gesture !== undefined && gesture === this.gesture;
    this.moveTo(after, continues ? this.past.value : [...this.past.value, before].slice(-MOST_UNDO_STEPS), []);
    this.gesture = gesture;
  }

  endGesture(): void {
    this.gesture = undefined;
  }

  undo(): void {
    const earlier = this.past.value.at(-1);
    if (earlier) this.moveTo(earlier, this.past.value.slice(0, -1), [this.content.value, ...this.future.value]);
  }

  redo(): void {
    const [later, ...rest] = this.future.value;
    if (later) this.moveTo(later, [...this.past.value, this.content.value], rest);
  }

  /** Starts on another level, with a history of its own. */
  open(draft: Draft<Level>): void {
    batch(() => {
      this.draft.value = draft;
      this.moveTo(draft.content, [], []);
    });
  }

  markSaved(file: LevelFile<Level>): void {
    this.draft.value = { ...draftOf(file, 'saved'), content: this.content.value };
  }

  /** Whatever is published from here on is a new version of that. */
  markPublished(id: string): void {
    this.draft.value = { ...this.draft.value, source: id };
  }

  /** Follows a saved level that has been renamed, or deleted if there is no new name. */
  followSaved(old: string, name: string | undefined): void {
    const draft = this.draft.value;
    if (draft.origin !== 'saved' || draft.name !== old) return;
    this.draft.value = name === undefined ? { ...draft, origin: 'file' } : { ...draft, name };
  }

  private moveTo(content: Content<Level>, past: readonly Content<Level>[], future: readonly Content<Level>[]): void {
    this.gesture = undefined;
    batch(() => {
      this.draft.value = { ...this.draft.value, content };
      this.past.value = past;
      this.future.value = future;
    });
  }
}
