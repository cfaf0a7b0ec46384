// A class that all arrives at once, and its grid on a server with many classes.
import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import type { Location } from '../src/server/storage/database.ts';
import { openDatabase } from '../src/server/storage/storage.ts';
import { community, dashLevel, packTask, play } from '../test/community/client.ts';
import { clientAt } from '../test/rankings/client.ts';
import { type NewServer, onBothDatabases } from './databases.ts';
import { report, timeAnswers } from './measure.ts';

const [PUPILS, LEVELS, CLASSES] = [40, 100, 1000];
const WINS_EACH = 5;
/** As the teacher's page does. */
const LOOK_EVERY_MS = 400;
const NAMES = Array.from({ length: PUPILS }, (_, index) => `Pupil ${index}`);

async function newLesson(newServer: NewServer) {
  const { url, location } = await newServer();
  const api = community(clientAt(url));
  const lesson = await api.openClass(await api.join('Teacher'), NAMES);
  return { api, lesson, location, id: await lesson.set(packTask(...Array(LEVELS).keys())) };
}

async function rush(engine: string, newServer: NewServer): Promise<void> {
  const { api, lesson, id } = await newLesson(newServer);
  const { pupils } = await lesson.progress();
  const [sentAt, seenAt] = [new Map<string, number>(), new Map<string, number>()];
  const started = performance.now();
  let refused = 0;
  async function attend(name: string, index: number): Promise<void> {
    await api.get(lesson.at);
    const pupil = await lesson.enter(name);
    for (const path of ['work', `assignments/${id}`, 'locker']) await api.get(`${lesson.at}/${path}`, pupil);
    for (let item = 0; item < WINS_EACH; item++) {
      sentAt.set(`${pupils[index].id} ${item}`, performance.now());
      if ((await lesson.handIn(pupil, id, item, play(dashLevel(item), '33'))).status !== 200) refused++;
    }
  }
  let took: number | undefined;
  const attending = Promise.all(NAMES.map(attend)).finally(() => {
    took = performance.now() - started;
  });
  for (let isLast = false; !isLast; await sleep(LOOK_EVERY_MS)) {
    isLast = took !== undefined;
    for (const { pupil, item } of (await lesson.progress()).grid.cells)
      if (!seenAt.has(`${pupil} ${item}`)) seenAt.set(`${pupil} ${item}`, performance.now());
  }
  await attending;
  const delays = [...sentAt].map(([cell, at]) => (seenAt.get(cell) ?? Number.POSITIVE_INFINITY) - at);
  report(`${engine}: ${PUPILS} pupils join and hand in ${WINS_EACH} wins each`, (took ?? 0) / 1000, ' s', {
    atMost: 10,
  });
  report(`${engine}: refused or lost`, refused + sentAt.size - seenAt.size, '', { atMost: 0 });
  report(`${engine}: the longest from a win to the grid`, Math.max(...delays) / 1000, ' s', { atMost: 2 });
}

/** Fills the class's grid, and adds other classes that have each done a quarter as much. */
async function fill(location: Location, assignment: string, others: number): Promise<void> {
  const database = await openDatabase(location);
  await database.write(async ({ sql: db, insertMany }) => {
    const [own] = await db.selectFrom('classes').selectAll().execute();
    const [set] = await db.selectFrom('assignments').selectAll().execute();
    const pupils = await db.selectFrom('pupils').selectAll().execute();
    const workOf = (id: string, ids: string[], levels: number) =>
      ids.flatMap((pupil) =>
        Array.from({ length: levels }, (_, item) => ({
          assignment: id,
          pupil,
          item,
          tries: 2,
          recent: '[]',
          value: 2,
          helped: 0,
          won_at: 1,
        })),
      );
    await insertMany(
      'class_work',
      workOf(
        assignment,
        pupils.map(({ id }) => id),
        LEVELS,
      ),
    );
    for (let number = 0; number < others; number++) {
      const code = `other${number}`;
      const listed = pupils.map((pupil) => ({ ...pupil, id: `${pupil.id}${number}`, class: code }));
      await insertMany('classes', [{ ...own, code, teacher: code }]);
      await insertMany('assignments', [{ ...set, id: code, class: code }]);
      await insertMany('pupils', listed);
      await insertMany(
        'class_work',
        workOf(
          code,
          listed.map(({ id }) => id),
          LEVELS / 4,
        ),
      );
    }
    if (location.database) await sql`analyze`.execute(db);
  });
  await database.close();
}

await onBothDatabases(async (engine, newServer) => {
  await rush(engine, newServer);
  const lessons = [await newLesson(newServer), await newLesson(newServer)];
  for (const [index, { location, id }] of lessons.entries()) await fill(location, id, index * (CLASSES - 1));
  const [alone, crowded] = await timeAnswers(
    lessons.map(
      ({ lesson }) =>
        () =>
          lesson.progress(),
    ),
    30,
  );
  report(
    `${engine}: the whole grid among 1,000 classes (${crowded.toFixed(0)} ms), against alone`,
    crowded / alone,
    '×',
    { atMost: 2 },
  );
});
