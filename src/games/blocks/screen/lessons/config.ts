import { Random } from '../../../../core/random.ts';
import { findAllClear } from '../../coach/all-clear.ts';
import { withoutEmptyTop } from '../../formats/setup.ts';
import { type BlocksConfig, parseConfig } from '../../rules/config.ts';
import { blocks } from '../../rules/game.ts';
import { KINDS } from '../../rules/pieces.ts';
import type { CourseLesson } from './course.ts';

export const LESSON_SEED = 'lesson';

/** `deal` numbers the queues of a lesson that has none of its own. */
export function configOf({ id, drawings, aim, pieces, queue, hold }: CourseLesson, deal = 1): BlocksConfig {
  const rows = withoutEmptyTop((aim ? drawings[0] : drawings[0].replace(/[a-z]/gi, '.')).split('/'));
  const lesson = { aim, shapes: aim ? [] : drawings, pieces };
  const dealing = (dealt: string): BlocksConfig => parseConfig({ mode: 'practice', rows, queue: dealt, hold, lesson });
  if (queue) return dealing(queue);
  const random = Random.fromSeed(`${id} ${deal}`);
  for (;;) {
    const config = dealing(random.shuffled(KINDS).join(''));
    if (findAllClear(blocks.observe(blocks.start(config, LESSON_SEED, 1)), pieces)) return config;
  }
}
