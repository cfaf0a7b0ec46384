import { expect, test } from 'vitest';
import { Turns } from './turns.ts';

test('a client waits for its own work alone, and not for ever', async () => {
  const turns = new Turns(50);
  let finish = null;
  const held = turns.take(
    'Eve',
    () =>
      new Promise((resolve) => {
        finish = resolve;
      }),
  );
  for (const _ of [1, 2])
    await expect(turns.take('Eve', async () => 'too early')).rejects.toMatchObject({ status: 503, code: 'busy' });
  expect(await turns.take('Ann', async () => 'served')).toBe('served');
  finish('done');
  expect([await held, await turns.take('Eve', async () => 'next')]).toEqual(['done', 'next']);
});
