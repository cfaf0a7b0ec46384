// Each tab keeps a draft of its own, so that two tabs never overwrite each other. A new tab starts from the latest.
import * as z from 'zod/mini';
import { messageOf } from '../../core/errors.ts';
import { freshSeed } from '../../runs/fresh-seed.ts';
import { parseLevel } from '../../runs/level-file.ts';
import type { Services, Shelf } from '../services.ts';
import { notifyProblem } from '../widgets/toast.tsx';
import { blankDraft, Design, type Draft } from './design.ts';
import type { LevelKind } from './kind.ts';

const MOST_DRAFTS = 12;
const TAB_KEY = 'recade.designer-tab';

const storedDraft = z.object({
  content: z.object({ level: z.unknown(), seed: z.string() }),
  name: z.string(),
  origin: z.enum(['new', 'saved', 'built-in', 'file']),
  kept: z.string(),
  at: z.number(),
});

interface StoredDraft<Level> {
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
async function readDrafts<Level>(shelf: Shelf, game: string): Promise<StoredDraft<Level>[]> {
  const drafts = (await shelf.entries()).flatMap(([tab, stored]): StoredDraft<Level>[] => {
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

async function restoreDesign<Level>(kind: LevelKind<Level>, services: Services): Promise<Design<Level>> {
  const shelf = services.shelf(`${kind.game}.drafts`);
  const tab = tabId();
  const drafts = await readDrafts<Level>(shelf, kind.game).catch(() => []);
  const initial = (drafts.find((stored) => stored.tab === tab) ?? drafts[0])?.draft ?? blankDraft(kind);
  const design = new Design(kind, initial);
  let failing = false;
  design.draft.subscribe(async (draft) => {
    if (draft === initial) return;
    try {
      await shelf.put(tab, { ...draft, at: Date.now() });
      failing = false;
    } catch (error) {
      if (!failing) notifyProblem(`The draft could not be kept. Export it to be safe. ${messageOf(error)}`);
      failing = true;
    }
  });
  await Promise.allSettled(drafts.slice(MOST_DRAFTS).map((old) => old.tab !== tab && shelf.remove(old.tab)));
  return design;
}

const designs = new Map<string, Promise<unknown>>();

/** A game's design. It stays in memory, so that a play-test comes back to its undo history too. */
export function designOf<Level>(kind: LevelKind<Level>, services: Services): Promise<Design<Level>> {
  if (!designs.has(kind.game)) designs.set(kind.game, restoreDesign(kind, services));
  return designs.get(kind.game) as Promise<Design<Level>>;
}
