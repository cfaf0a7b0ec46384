// The addresses that start from a given well: a lesson, a position to practise, or a drill in another mode.
import { msg } from '../../../../core/message.ts';
import type { PageProps, Setup } from '../../../../engine/screen.ts';
import type { Recorder } from '../../../../runs/run.ts';
import { t } from '../../../../ui/text.ts';
import { positionAt, queryOf, setupIn } from '../../formats/setup.ts';
import type { BlocksConfig } from '../../rules/config.ts';
import type { BlocksView } from '../../rules/view.ts';
import { SOLID_ROW } from '../../rules/well.ts';
import { DRILLS } from '../drills.ts';
import { configOf, LESSON_SEED } from '../lessons/config.ts';
import { type CourseLesson, LESSONS } from '../lessons/course.ts';
import { movesOf } from './moves.ts';

export function lessonAddress({ id }: CourseLesson): string {
  return `#/blocks/practice?lesson=${id}`;
}

/** A run that has topped out opens as it was before its last piece. */
export function practiceAddress(run: Recorder): string {
  const [config, view] = [run.config as BlocksConfig, run.view() as BlocksView];
  const position = { ...positionAt(config, run.seed, view), gravity: config.gravity };
  const fatal = run.outcome === 'lost' && view.ending !== null ? movesOf(run).at(-1) : undefined;
  const before = fatal && { rows: fatal.rows.filter((row) => row !== SOLID_ROW), queue: fatal.kind + position.queue };
  return `#/blocks/practice?${queryOf({ ...position, ...before })}`;
}

/** The lesson that a config is one of. */
export function lessonOf({ lesson, rows, queue }: BlocksConfig): CourseLesson | undefined {
  if (!lesson) return undefined;
  const drawings = (lesson.aim === 'shapes' ? lesson.shapes : [rows.join('/')]).join();
  return LESSONS.find(
    (each) =>
      (each.aim ?? 'shapes') === lesson.aim && each.drawings.join() === drawings && (each.queue ?? queue) === queue,
  );
}

function prepareLesson(id: string, deal: number): Setup {
  const index = LESSONS.findIndex((lesson) => lesson.id === id);
  if (index < 0) throw new Error(t('There is no such lesson.'));
  const [lesson, following] = [LESSONS[index], LESSONS.at(index + 1)];
  const next = lesson.queue
    ? following && { label: msg('Next lesson'), href: lessonAddress(following) }
    : { label: msg('Another queue'), href: `${lessonAddress(lesson)}&deal=${deal + 1}` };
  return { config: configOf(lesson, deal), seed: LESSON_SEED, title: lesson.title, back: '#/blocks/lessons', next };
}

export async function prepare(mode: string, { params }: PageProps): Promise<Setup | undefined> {
  const [setup, lesson] = [setupIn(params), params.get('lesson')];
  if (mode === 'practice')
    return lesson === null ? { config: { mode, ...setup } } : prepareLesson(lesson, Number(params.get('deal')) || 1);
  if (!params.has('rows') && !params.has('queue')) return undefined;
  const { rows, queue } = setup;
  const drill = DRILLS.find((known) => known.rows === rows.join('/') && known.queue === queue);
  return { config: { mode, rows, queue }, title: drill?.title ?? msg('Practice') };
}
