import { type OpenAPIHono, z } from '@hono/zod-openapi';
import type { Context } from 'hono';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import type { Callers, Guards } from './access.ts';
import { ACCESS, type Access, type Route } from './routes/route.ts';
import { type Answer, type RouteName, type Routes, routes } from './routes.ts';
import { shapes } from './shapes.ts';

type Reply<Name extends RouteName> = Routes[Name] extends { isRaw: true }
  ? Response
  : {
      [Status in keyof Routes[Name]['answers']]: [body: Answer<Name, Status>, status: Status];
    }[keyof Routes[Name]['answers']];

/** A handler learns who is asking only from its route's access, and can answer only as its route declares. */
export type Handlers<Names extends RouteName = RouteName> = {
  [Name in Names]: (context: Context, caller: Callers[Routes[Name]['access']]) => Promise<Reply<Name>>;
};

/** The names of the routes whose paths begin so. */
export type RoutesUnder<Path extends string> = Extract<RouteName, `${string} ${Path}${string}`>;

type AnyHandler = (context: Context, caller: unknown) => Promise<Response | [body: unknown, status: number]>;

function securityOf(access: Access): Record<string, string[]>[] | undefined {
  if (['anyone', 'invited', 'class-visitor'].includes(access)) return undefined;
  const isOptional = ['anyone-or-player', 'room-visitor', 'room-opener'].includes(access);
  return isOptional ? [{ token: [] }, {}] : [{ token: [] }];
}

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
    description: `Who may call it: ${ACCESS[access]}`,
    security: securityOf(access),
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
export function addRoutes(api: OpenAPIHono, guards: Guards, handlers: Handlers): void {
  for (const [name, route] of Object.entries(routes)) {
    const [method, path] = name.split(' ');
    const handle = handlers[name as RouteName] as AnyHandler;
    describeRoute(api, method, path, route);
    api.on(method, path.replace(/\{(\w+)\}/g, ':$1'), async (context) => {
      const reply = await handle(context, await guards[route.access](context));
      if (!Array.isArray(reply)) return reply;
      const [body, status] = reply;
      return status === 204 ? context.body(null, status) : context.json(body, status as ContentfulStatusCode);
    });
  }
}
