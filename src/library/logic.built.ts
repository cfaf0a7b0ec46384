// The same as `logic.ts` without a top-level await, which would keep `require('recade')` from working.
import type { Logic } from '../core/manifest.ts';
import { manifests } from '../manifests.ts';

const modules = import.meta.glob<{ logic: Logic }>('../games/*/logic.ts', { eager: true });

export const everyLogic: readonly Logic[] = manifests.map(({ id }) => modules[`../games/${id}/logic.ts`].logic);
