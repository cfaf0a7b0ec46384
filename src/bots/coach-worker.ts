import type { BaseView } from '../core/game.ts';
import { advise } from '../library/any-game.ts';
import type { Act } from './protocol.ts';

export default function act({ view, level }: { view: BaseView; level?: number }): Act {
  return advise(view, { level });
}
