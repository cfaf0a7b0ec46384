import { type OpenAPIHono, z } from '@hono/zod-openapi';
import type { Context } from 'hono';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { Problem } from '../problem.ts';
import type { Database } from '../storage/database.ts';
import { type Player, playerWithToken } from '../storage/players.ts';
import { type Access, type Answer, type Route, type RouteName, type Routes, routes } from './routes.ts';
import { shapes } from './shapes.ts';

interface PlayerBy {
  anyone: undefined;
  'anyone-or-player': Player | undefined;
  player: Player;
}

type Reply<Name extends RouteName> = Routes[Name] extends { isRaw: true }
  ? Response
  : {
      [Status in keyof Routes[Name]['answers']]: [body: Answer<Name, Status>, status: Status];
    }[keyof Routes[Name]['answers']];

/** A handler learns who is asking only from its route's access, and can answer only as its route declares. */
export type Handlers<Names extends RouteName = RouteName> = {
  [Name in Names]: (context: Context, player: PlayerBy[Routes[Name]['access']]) => Promise<Reply<Name>>;
};

type AnyHandler = (context: Context, player: Player | undefined) => Promise<Response | [body: unknown, status: number]>;

async function admit(context: Context, access: Access, database: Database): Promise<Player | undefined> {
  if (access === 'anyone') return undefined;
  const token = /^Bearer +(\S{1,200})$/i.exec(context.req.header('Authorization') ?? '')?.[1];
  const player = token ? await database.read((transaction) => playerWithToken(transaction, token)) : undefined;
  if (player || access === 'anyone-or-player') return player;
  throw new Problem(401, 'unknown-player', "This needs a player's token, as Authorization: Bearer.");
}

const SECURITY: Record<Access, Record<string, string[]>[] | undefined> = {
  anyone: undefined,
  'anyone-or-player': [{ token: [] }, {}],
  player: [{ token: [] }],
};

function describeRoute(api: OpenAPIHono, method: string, path: string, route: Route): void {
  const { summary, access, query, body, answers } = route;
  const names = [...path.matchAll(/\{(\w+)\}/g)].map(([, name]) => [name, z.string()]);
  const described = Object.entries(answers).map(([status, schema]) => [
    status,
    {
      description: status === '200' && '201' in answers ? 'A repeat' : 'Success',
      ...(schema && { content: { 'application/json': { schema } } }),
    },
  ]);
  api.openAPIRegistry.registerPath({
    method: method.toLowerCase() as 'get',
    path,
    summary,
    security: SECURITY[access],
    request: {
      params: z.object(Object.fromEntries(names)),
      query,
      body: body && { content: { 'application/json': { schema: body } } },
    },
    responses: {
      ...Object.fromEntries(described),
      default: { description: 'A problem', content: { 'application/problem+json': { schema: shapes.problem } } },
    },
  });
}

/** Serves every route, and describes it in the OpenAPI document. */
export function addRoutes(api: OpenAPIHono, database: Database, handlers: Handlers): void {
  for (const [name, route] of Object.entries(routes)) {
    const [method, path] = name.split(' ');
    const handle = handlers[name as RouteName] as AnyHandler;
    describeRoute(api, method, path, route);
    api.on(method, path.replace(/\{(\w+)\}/g, ':$1'), async (context) => {
      const reply = await handle(context, await admit(context, route.access, database));
      if (!Array.isArray(reply)) return reply;
      const [body, status] = reply;
      return status === 204 ? context.body(null, status) : context.json(body, status as ContentfulStatusCode);
    });
  }
}
