import { type OpenAPIHono, z } from '@hono/zod-openapi';
import type { Context } from 'hono';
import { shapes } from './shapes.ts';

export interface Route {
  method: 'get' | 'post' | 'patch' | 'delete';
  /** With parameters in braces. */
  path: string;
  summary: string;
  token?: 'required' | 'optional';
  query?: z.ZodObject;
  body?: z.ZodType;
  /** By status. Null is an answer without a body. */
  answers: Record<number, z.ZodType | null>;
  handle(context: Context): Promise<Response>;
}

/** Serves a route and describes it, from the one definition. */
export function addRoute(
  api: OpenAPIHono,
  { method, path, summary, token, query, body, answers, handle }: Route,
): void {
  const names = [...path.matchAll(/\{(\w+)\}/g)].map(([, name]) => [name, z.string()]);
  const described = Object.entries(answers).map(([status, schema]) => [
    status,
    {
      description: status === '200' && '201' in answers ? 'A repeat' : 'Success',
      ...(schema && { content: { 'application/json': { schema } } }),
    },
  ]);
  api.openAPIRegistry.registerPath({
    method,
    path,
    summary,
    security: token && [{ token: [] }, ...(token === 'optional' ? [{}] : [])],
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
  api.on(method, path.replace(/\{(\w+)\}/g, ':$1'), handle);
}
