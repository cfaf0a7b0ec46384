import type { Message } from '../core/message.ts';
import type { Pack } from '../formats/pack.ts';

export const HELPS = ['hint', 'auto', 'undo'] as const;

/** The kinds of help that a pupil may take. */
export type Allowed = Record<(typeof HELPS)[number], boolean>;

/** Every level of a pack is to be won. A mode is to be played to a value as good as `goal`, or without one to any. */
export type Task =
  | { kind: 'pack'; pack: Pack; pars: (number | null)[] }
  | { kind: 'mode'; game: string; mode: string; goal: number | null };

/** One that comes with a game, for a teacher to set as it is. */
export interface ReadyAssignment {
  title: Message;
  teaches: Message;
  task: Task;
  allowed: Allowed;
}

export function gameOfTask(task: Task): string {
  return task.kind === 'pack' ? task.pack.game : task.game;
}

export function modeOfTask(task: Task): string {
  return task.kind === 'pack' ? 'level' : task.mode;
}

/** The columns of the teacher's grid. A mode has one, whose par is its goal. */
export function itemsOf(task: Task): { name: string; par: number | null }[] {
  if (task.kind === 'mode') return [{ name: task.mode, par: task.goal }];
  return task.pack.levels.map(({ name }, index) => ({ name, par: task.pars[index] ?? null }));
}

/** The first help that a run has taken and may not. Taking over another run is never allowed. */
export function forbiddenHelp(assists: readonly string[], allowed: Allowed): string | undefined {
  return assists.find((assist) => !HELPS.some((help) => help === assist && allowed[help]));
}
