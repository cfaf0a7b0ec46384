import { HELPS, modeOfTask } from '../../classes/assignment.ts';
import type { Game } from '../../core/game.ts';
import { msg, verbatim } from '../../core/message.ts';
import { levelConfig } from '../../formats/level-file.ts';
import { t } from '../../ui/text.ts';
import { pupilProfile } from '../device/profile.ts';
import type { PlayRequest } from '../play/attempts.ts';
import { addressOf } from '../route.ts';
import { type Assignment, assignmentWithId } from './own-work.ts';

export function assignedHref({ id, game, task }: Assignment, item: number): string {
  return addressOf([game, modeOfTask(task)], { assignment: id, item: String(item) });
}

export async function assignedRun(game: Game, id: string, item: number): Promise<PlayRequest> {
  if (!pupilProfile) throw new Error(t('This is the work of a class. Join the class first.'));
  const assignment = await assignmentWithId(pupilProfile, id);
  const { task, title, allowed, size } = assignment;
  if (assignment.game !== game.id || !Number.isInteger(item) || item < 0 || item >= size)
    throw new Error(t('The assignment has no such level.'));
  const file = task.kind === 'pack' ? task.pack.levels[item] : undefined;
  const start = {
    kind: 'assignment' as const,
    id,
    item,
    title: file ? msg('{number}. {name}', { number: item + 1, name: file.name }) : verbatim(title),
    seed: file?.seed ?? null,
    forbidden: HELPS.filter((help) => !allowed[help]),
  };
  const back = addressOf(['class', pupilProfile.class]);
  const next =
    item + 1 < size
      ? { label: msg('Next level'), href: assignedHref(assignment, item + 1) }
      : { label: msg('Your assignments'), href: back };
  return {
    game,
    config: game.parseConfig(file ? levelConfig(file.level) : { mode: modeOfTask(task) }),
    start,
    back,
    next: file && next,
  };
}
