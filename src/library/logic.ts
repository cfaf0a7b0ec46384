import type { Logic } from '../core/manifest.ts';
import { loadLogic, manifests } from '../manifests.ts';

/** Every game's rules and coach. The build puts `logic.built.ts` in this file's place. */
export const everyLogic: readonly Logic[] = await Promise.all(manifests.map(({ id }) => loadLogic(id)));
