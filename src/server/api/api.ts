import { OpenAPIHono } from '@hono/zod-openapi';
import { compress } from 'hono/compress';
import { messageOf } from '../../core/errors.ts';
import { withDeadline } from '../deadline.ts';
import { DatabaseUnavailable } from '../storage/database.ts';
import { boardRoutes } from './boards.ts';
import { playerRoutes } from './players.ts';
import { asProblem, Problem } from './problem.ts';
import { type ApiParts, addressOf, rateLimit } from './requests.ts';
import { addRoute, type Route } from './route.ts';
import { runRoutes } from './runs.ts';
import { shapes } from './shapes.ts';
import { ticketRoutes } from './tickets.ts';

const HEALTH_MS = 5000;

function healthRoute({ database, generatedNames }: ApiParts): Route {
  return {
    method: 'get',
    path: '/health',
    summary: 'Succeeds while the database answers.',
    answers: { 200: shapes.health },
    async handle(context): Promise<Response> {
      const reading = database.read(({ sql }) => sql.selectFrom('ledger').select('revision').execute());
      await withDeadline(reading, HEALTH_MS, () => new DatabaseUnavailable('The database has not answered in time.'));
      return context.json({ status: 'ok', generatedNames });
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
    return (problem ?? new Problem(500, 'internal', 'The server has a fault. Its log says more.')).toResponse();
  });

  api.openAPIRegistry.registerComponent('securitySchemes', 'token', { type: 'http', scheme: 'bearer' });
  const routes = [playerRoutes, ticketRoutes, runRoutes, boardRoutes].flatMap((routesOf) => routesOf(parts));
  for (const route of [...routes, healthRoute(parts)]) addRoute(api, route);
  api.doc31('/openapi.json', { openapi: '3.1.0', info: { title: 'Recade', version: '1' }, servers: [{ url: '.' }] });
  api.all('*', () => new Problem(404, 'not-found', 'There is no such route. See openapi.json.').toResponse());
  return api;
}
