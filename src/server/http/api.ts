import { OpenAPIHono } from '@hono/zod-openapi';
import { compress } from 'hono/compress';
import { messageOf } from '../../core/errors.ts';
import { msg } from '../../core/message.ts';
import { withDeadline } from '../deadline.ts';
import { asProblem, Problem } from '../problem.ts';
import { DatabaseUnavailable } from '../storage/database.ts';
import { createGuards } from './access.ts';
import { boardHandlers } from './boards.ts';
import { workHandlers } from './class-work.ts';
import { classHandlers } from './classes.ts';
import { galleryHandlers } from './gallery.ts';
import { addRoutes, type Handlers } from './handlers.ts';
import { hostHandlers } from './host.ts';
import { ladderHandlers } from './ladders.ts';
import { moderationHandlers } from './moderation.ts';
import { playerHandlers } from './players.ts';
import { publishingHandlers } from './publishing.ts';
import { type ApiParts, addressOf, rateLimit } from './requests.ts';
import { roomHandlers } from './rooms.ts';
import { runHandlers } from './runs.ts';
import { ticketHandlers } from './tickets.ts';

const HEALTH_MS = 5000;

function healthHandler({ database, generatedNames, invite }: ApiParts): Handlers<'GET /health'> {
  return {
    'GET /health': async () => {
      const reading = database.read(({ sql }) => sql.selectFrom('ledger').select('revision').execute());
      await withDeadline(reading, HEALTH_MS, () => new DatabaseUnavailable('The database has not answered in time.'));
      return [{ status: 'ok', generatedNames, ...(invite !== undefined && { inviteOnly: true }) }, 200];
    },
  };
}

/** The routes under `api/v1`. */
export function createApi(parts: ApiParts): OpenAPIHono {
  const { log } = parts;
  const api = new OpenAPIHono();
  const limit = rateLimit(12_000, 60);

  api.use(async (context, next) => {
    const started = performance.now();
    await limit(addressOf(context, parts));
    await next();
    context.header('Cache-Control', 'no-store');
    const { method, path } = context.req;
    log.debug({ method, path, status: context.res.status, ms: Math.round(performance.now() - started) }, 'request');
  }, compress());

  api.onError((error, { req: { method, path } }) => {
    const problem = asProblem(error);
    if (!problem) log.error({ method, path, error: messageOf(error), stack: error.stack }, 'request failed');
    else if (problem.status >= 422)
      log.warn({ method, path, status: problem.status, code: problem.code }, messageOf(error));
    return (problem ?? new Problem(500, 'internal', msg('The server has a fault. Its log says more.'))).toResponse();
  });

  api.openAPIRegistry.registerComponent('securitySchemes', 'token', { type: 'http', scheme: 'bearer' });
  addRoutes(api, createGuards(parts), {
    ...playerHandlers(parts),
    ...ticketHandlers(parts),
    ...runHandlers(parts),
    ...boardHandlers(parts),
    ...roomHandlers(parts),
    ...publishingHandlers(parts),
    ...galleryHandlers(parts),
    ...classHandlers(parts),
    ...workHandlers(parts),
    ...ladderHandlers(parts),
    ...hostHandlers(parts),
    ...moderationHandlers(parts),
    ...healthHandler(parts),
  });
  api.doc31('/openapi.json', { openapi: '3.1.0', info: { title: 'Recade', version: '1' }, servers: [{ url: '.' }] });
  api.all('*', () => new Problem(404, 'not-found', msg('There is no such route. See openapi.json.')).toResponse());
  return api;
}
