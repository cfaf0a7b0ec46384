// Each tab keeps a draft of its own, so that two tabs never overwrite each other. A new tab starts from the latest.

import * as z from 'zod/mini';
import { causeOf } from '../core/errors.ts';
import type { Game } from '../core/game.ts';
import type { KeyValueStore, Services } from '../engine/services.ts';
import { parseLevel } from '../formats/level-file.ts';
import { freshSeed } from '../runs/fresh-seed.ts';
import { t } from '../ui/text.ts';
import { notifyProblem } from '../ui/toast.tsx';
import { blankDraft, Design, type Draft } from './design.ts';
import type { LevelKind } from './kind.ts';

/** Beyond these, drafts that hold no unsaved work are dropped. */
const MOST_DRAFTS = 12;
const TAB_KEY = 'recade.designer-tab';

const storedDraft = z.object({
  content: z.object({ level: z.unknown(), seed: z.string() }),
  name: z.string(),
  origin: z.enum(['new', 'saved', 'built-in', 'file']),
  kept: z.string(),
  source: z.optional(z.string()),
  at: z.number(),
});

export interface StoredDraft<Level> {
  tab: string;
  at: number;
  draft: Draft<Level>;
}

function tabId(): string {
  const fresh = freshSeed();
  try {
    const id = sessionStorage.getItem(TAB_KEY) ?? fresh;
    sessionStorage.setItem(TAB_KEY, id);
    return id;
  } catch {
    return fresh;
  }
}

/** Newest first. A draft that cannot be read is passed over and left where it is. */
async function readDrafts<Level>(storage: KeyValueStore, game: Game): Promise<StoredDraft<Level>[]> {
  const drafts = (await storage.entries()).flatMap(([tab, stored]): StoredDraft<Level>[] => {
    try {
      const { at, content, ...rest } = z.parse(storedDraft, stored);
      const level = parseLevel(game, content.level) as Level;
      return [{ tab, at, draft: { ...rest, content: { level, seed: content.seed } } }];
    } catch {
      return [];
    }
  });
  return drafts.sort((one, other) => other.at - one.at);
}

function draftsOf(game: string, services: Services): KeyValueStore {
  return services.storage(`${game}.drafts`);
}

function hasUnsavedWork<Level>({ content, kept }: Draft<Level>): boolean {
  return JSON.stringify(content) !== kept;
}

/** The unsaved work of other tabs, closed ones included, and of devices whose export was imported. Newest first. */
export async function otherDrafts<Level>(design: Design<Level>, services: Services): Promise<StoredDraft<Level>[]> {
  const { game, rules } = design.kind;
  const own = JSON.stringify(design.content.value);
  const drafts = await readDrafts<Level>(draftsOf(game, services), rules);
  return drafts.filter(({ draft }) => hasUnsavedWork(draft) && JSON.stringify(draft.content) !== own);
}

export function discardDraft(game: string, services: Services, tab: string): Promise<void> {
  return draftsOf(game, services).remove(tab);
}

async function restoreDesign<Level>(kind: LevelKind<Level>, services: Services): Promise<Design<Level>> {
  const storage = draftsOf(kind.game, services);
  const tab = tabId();
  const drafts = await readDrafts<Level>(storage, kind.rules).catch(() => []);
  const initial = (drafts.find((stored) => stored.tab === tab) ?? drafts[0])?.draft ?? blankDraft(kind);
  const design = new Design(kind, initial);
  let failing = false;
  async function store(draft: Draft<Level>): Promise<void> {
    try {
      await storage.put(tab, { ...draft, at: Date.now() });
      failing = false;
    } catch (error) {
      if (!failing)
        notifyProblem(t('The draft could not be kept. Export it to be safe. {cause}', { cause: causeOf(error) }));
      failing = true;
    }
  }
  design.draft.subscribe((draft) => {
    if (draft !== initial) design.stored = store(draft);
  });
  const spent = drafts.slice(MOST_DRAFTS).filter((old) => old.tab !== tab && !hasUnsavedWork(old.draft));
  await Promise.allSettled(spent.map((old) => storage.remove(old.tab)));
  return design;
}

const designs = new Map<string, Promise<unknown>>();

/** A game's design. It stays in memory, so that a play-test comes back to its undo history too. */
export function designOf<Level>(kind: LevelKind<Level>, services: Services): Promise<Design<Level>> {
  if (!designs.has(kind.game)) designs.set(kind.game, restoreDesign(kind, services));
  return designs.get(kind.game) as Promise<Design<Level>>;
}
