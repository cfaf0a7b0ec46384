import { type Allowed, forbiddenHelp, gameOfTask, itemsOf, modeOfTask, type Task } from '../../classes/assignment.ts';
import { RecadeError } from '../../core/errors.ts';
import { beats } from '../../core/measures.ts';
import { msg } from '../../core/message.ts';
import { openPack, soundPart } from '../../formats/pack.ts';
import { logicOf } from '../../library/any-game.ts';
import { everyLogic } from '../../library/logic.ts';
import { modeOf } from '../../manifests.ts';
import { checkTitle } from '../../ranking/titles.ts';
import { freshSeed } from '../../runs/fresh-seed.ts';
import { Problem } from '../problem.ts';
import { type Assignment, assignmentsOf, noteChange } from '../storage/classes.ts';
import type { Transaction } from '../storage/database.ts';
import type { JudgedTry } from '../verify-worker.ts';
import { withTry } from './recent-tries.ts';

const MOST_ASSIGNMENTS = 100;

type Wish =
  | { kind: 'pack'; pack: unknown; pars?: (number | null)[] }
  | { kind: 'mode'; game: string; mode: string; goal?: number | null };

/** The teacher's page brings the pars that take a search to find. */
export function checkTask(wish: Wish): Task {
  if (wish.kind === 'mode') {
    const { game, mode, goal = null } = wish;
    if (!modeOf(game, mode).measure || mode === 'level')
      throw new RecadeError('bad-argument', `${game} ${mode} cannot be set as a mode.`);
    return { kind: 'mode', game, mode, goal };
  }
  const opened = openPack(
    wish.pack,
    everyLogic.map(({ game }) => game),
  );
  for (const level of opened.levels) if ('damage' in level) throw new RecadeError('damaged', level.damage);
  const pack = soundPart(opened);
  if (pack.levels.length === 0) throw new RecadeError('bad-argument', 'The pack has no levels.');
  const { solver } = logicOf(pack.game);
  const pars = pack.levels.map(({ level, name }, index) => {
    const par = solver?.par?.(level);
    if (par === null)
      throw new RecadeError('bad-argument', `Level ${index + 1} of the pack, "${name}", cannot be won.`);
    return par ?? wish.pars?.[index] ?? null;
  });
  return { kind: 'pack', pack, pars };
}

interface NewAssignment {
  title: string;
  task: Task;
  allowed: Allowed;
  deadline: number | null;
}

export async function addAssignment(
  transaction: Transaction,
  code: string,
  { title, task, allowed, deadline }: NewAssignment,
  now: number,
): Promise<string> {
  if ((await assignmentsOf(transaction, code)).length >= MOST_ASSIGNMENTS)
    throw new Problem(422, 'too-many', msg('A class can have at most {most} assignments.', { most: MOST_ASSIGNMENTS }));
  const row = {
    id: freshSeed(12),
    class: code,
    title: checkTitle(title),
    game: gameOfTask(task),
    size: itemsOf(task).length,
    task: JSON.stringify(task),
    allowed: JSON.stringify(allowed),
    deadline,
    created_at: now,
  };
  await transaction.sql.insertInto('assignments').values(row).execute();
  await noteChange(transaction, code);
  return row.id;
}

/** Returns whether the pupil has now won that item. A run with help that is switched off is refused. */
export async function enterWork(
  transaction: Transaction,
  assignment: Assignment,
  { pupil, item }: { pupil: string; item: number },
  { id, value, assists, hasOnlyBegun, packed }: JudgedTry,
  now: number,
): Promise<boolean> {
  const { sql } = transaction;
  const help = forbiddenHelp(assists, JSON.parse(assignment.allowed));
  if (help)
    throw new Problem(
      422,
      'help-forbidden',
      msg(
        'The run used {help, select, hint {a hint} auto {automatic play} undo {undo} other {help}}, which this assignment does not allow.',
        { help },
      ),
    );
  const task: Task = JSON.parse(assignment.task);
  const { measure } = modeOf(assignment.game, modeOfTask(task));
  const isBetter = (one: number, other: number): boolean => measure !== null && beats(one, other, measure);
  const key = { assignment: assignment.id, pupil, item };
  const before = await sql
    .selectFrom('class_work')
    .selectAll()
    .where((where) => where.and(key))
    .executeTakeFirst();
  const { value: best = null, helped = 0, won_at = null } = before ?? {};
  const isHelped = assists.length > 0;
  const isBest =
    value !== null && (best === null || isBetter(value, best) || (value === best && helped === 1 && !isHelped));
  const goal = task.kind === 'mode' ? task.goal : null;
  const isWin = value !== null && (goal === null || !isBetter(goal, value));
  const row = {
    ...key,
    ...withTry(before, { id }),
    ...(isBest ? { value, helped: Number(isHelped) } : { value: best, helped }),
    won_at: won_at ?? (isWin ? now : null),
  };
  const columns = ['assignment', 'pupil', 'item'] as const;
  await sql
    .insertInto('class_work')
    .values(row)
    .onConflict((conflict) => conflict.columns(columns).doUpdateSet(row))
    .execute();
  // The first move of a new try says less than the whole of the last.
  if (isBest || !before || (best === null && !hasOnlyBegun)) {
    await sql
      .insertInto('class_replays')
      .values({ ...key, packed })
      .onConflict((conflict) => conflict.columns(columns).doUpdateSet({ packed }))
      .execute();
  }
  await noteChange(transaction, assignment.class);
  return row.won_at !== null;
}
