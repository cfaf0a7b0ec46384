import type { Manifest } from '../../core/manifest.ts';
import type { LevelKind } from '../../editor/kind.ts';
import { manifests } from '../../manifests.ts';

const files = import.meta.glob<{ LEVELS: LevelKind<unknown> }>('../../games/*/screen/levels.tsx');
const fileOf = (game: string): string => `../../games/${game}/screen/levels.tsx`;

export const levelGames: readonly Manifest[] = manifests.filter(({ id }) => fileOf(id) in files);

/** By game. A newer server may have levels of a game that is missing here. */
export type Kinds = Partial<Record<string, LevelKind<unknown>>>;

export async function loadKinds(): Promise<Kinds> {
  return Object.fromEntries(
    await Promise.all(levelGames.map(async ({ id }) => [id, (await files[fileOf(id)]()).LEVELS])),
  );
}
