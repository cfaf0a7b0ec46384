import { type Allowed, HELPS } from '../../classes/assignment.ts';
import { type Message, msg } from '../../core/message.ts';
import { findMode } from '../../manifests.ts';
import { momentOf, t } from '../../ui/text.ts';

const SWITCHED_OFF: Record<keyof Allowed, Message> = {
  hint: msg('No hints'),
  auto: msg('No automatic play'),
  undo: msg('No undo'),
};

export function termsOf({ allowed, deadline }: { allowed: Allowed; deadline: string | null }): string[] {
  const off = HELPS.filter((help) => !allowed[help]).map((help) => t(SWITCHED_OFF[help]));
  return deadline ? [t('Due {time}', { time: momentOf(deadline) }), ...off] : off;
}

export function valueIn(game: string, mode: string, value: number): string {
  const measure = findMode(game, mode)?.measure;
  return measure ? t(measure.format(value)) : String(value);
}

export function goalIn(game: string, mode: string, goal: number | null): string {
  return goal === null
    ? t('Goal: finish with a result')
    : t('Goal: {goal} or better', { goal: valueIn(game, mode, goal) });
}
