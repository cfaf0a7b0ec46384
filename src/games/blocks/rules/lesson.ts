// What a lesson asks of a run in practice, and how far the run has come.
import { type Cell, KINDS, type Kind } from './pieces.ts';
import type { Spin } from './scoring.ts';
import { type ClearedRow, garbageRows, type Well } from './well.ts';

export const AIMS = ['shapes', 'all-clear', 'dig'] as const;

export interface Lesson {
  /** To be built one after another. Rows are top first, with slashes between. A `t` is a T that must spin in. */
  shapes: string[];
  aim: (typeof AIMS)[number];
  /** The most pieces that it may take. */
  pieces: number | null;
}

/** Where one piece of a shape belongs. */
export interface Target {
  kind: Kind;
  cells: Cell[];
  spins: boolean;
}

export interface LessonProgress extends Lesson {
  /** How many shapes are finished, and what the next one lacks. */
  built: number;
  targets: readonly Target[];
}

interface Placed {
  kind: Kind;
  cells: Cell[];
  spin: Spin;
}

function targetsIn(shape: string): Target[] {
  const rows = shape.split('/').toReversed();
  return KINDS.flatMap((kind) => {
    const cells = rows.flatMap((row, y) =>
      [...row].flatMap((letter, x): Cell[] => (letter.toUpperCase() === kind ? [[x, y]] : [])),
    );
    return cells.length > 0 ? [{ kind, cells, spins: kind === 'T' && shape.includes('t') }] : [];
  });
}

export function isShape(text: string): boolean {
  const targets = targetsIn(text);
  const hasRows = text.split('/').every((row) => /^[.#IOTSZJLt]{10}$/.test(row));
  return hasRows && targets.length > 0 && targets.every(({ cells }) => cells.length === 4);
}

export function beginLesson(lesson: Lesson): LessonProgress {
  return { ...lesson, built: 0, targets: targetsIn(lesson.shapes[0] ?? '') };
}

export function sameCells(one: readonly Cell[], other: readonly Cell[]): boolean {
  return one.every(([x, y]) => other.some((cell) => cell[0] === x && cell[1] === y));
}

/** Why a piece is not what the shape asks for, if it is not. */
export function missOf(targets: readonly Target[], { kind, cells, spin }: Placed): 'place' | 'spin' | undefined {
  const target = targets.find((each) => each.kind === kind);
  if (!target || !sameCells(target.cells, cells)) return 'place';
  return target.spins && spin !== 'full' ? 'spin' : undefined;
}

/** The other pieces' places, which sink with the rows that vanished. */
export function targetsAfter(targets: readonly Target[], placed: Kind, cleared: readonly ClearedRow[]): Target[] {
  const sunk = ([x, y]: Cell): Cell => [x, y - cleared.filter((row) => row.y < y).length];
  return targets.filter(({ kind }) => kind !== placed).map((target) => ({ ...target, cells: target.cells.map(sunk) }));
}

export function lessonAfter(lesson: LessonProgress, placed: Kind, cleared: readonly ClearedRow[]): LessonProgress {
  if (lesson.aim !== 'shapes') return lesson;
  const targets = targetsAfter(lesson.targets, placed, cleared);
  if (targets.length > 0) return { ...lesson, targets };
  return { ...lesson, built: lesson.built + 1, targets: targetsIn(lesson.shapes[lesson.built + 1] ?? '') };
}

export function isLearnt({ aim, built, shapes }: LessonProgress, well: Well, isAllClear: boolean): boolean {
  if (aim === 'shapes') return built === shapes.length;
  return aim === 'dig' ? garbageRows(well) === 0 : isAllClear;
}
