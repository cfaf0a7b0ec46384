// One player who sends twenty large bodies at once, from a process of its own, so that sending them delays no timing.
import { request } from 'node:http';

const BODIES = 20;

process.once('message', async ({ url, token, body }) => {
  const bytes = Buffer.from(body);
  const send = () =>
    new Promise((resolve) => {
      const options = { method: 'POST', headers: { Authorization: `Bearer ${token}` } };
      request(url, options, (answer) => resolve(answer.resume().statusCode))
        .on('error', ({ code }) => resolve(code))
        .end(bytes);
    });
  const answers = Array.from({ length: BODIES }, send);
  process.send('started');
  process.send(await Promise.all(answers), () => process.exit());
});
