import { signal } from '@preact/signals';
import { msg } from '../core/message.ts';
import type { Answer, Body, ParameterOf, ProblemBody, Query, RouteName, Routes } from '../server/http/routes.ts';
import { t } from '../ui/text.ts';

/** The server answered, and said no. Anything else that a call throws may pass with time. */
export class Refused extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    detail: string,
  ) {
    super(detail);
  }
}

const PATIENCE_MS = 15_000;
const UNREACHABLE = msg('The server is out of reach.');

/** `none` is a host that serves only files; `away` may be a server that is down, or no network. */
export const serverState = signal<'unknown' | 'there' | 'away' | 'none'>('unknown');
export const serverChoosesNames = signal(false);

/** What a route takes. Each part is there just if the route has it. */
type Call<Name extends RouteName> = (Routes[Name]['access'] extends 'player' ? { token: string } : { token?: string }) &
  ([Body<Name>] extends [never] ? unknown : { body: Body<Name> }) &
  ([Query<Name>] extends [never] ? unknown : { query?: Partial<Record<keyof Query<Name>, string>> }) &
  ([ParameterOf<Name>] extends [never] ? unknown : { params: Record<ParameterOf<Name>, string | number> });

interface AnyCall {
  token?: string;
  body?: unknown;
  query?: Record<string, string>;
  params?: Record<string, string | number>;
}

async function request(name: RouteName, { token, body, query, params = {} }: AnyCall): Promise<Response> {
  const [method, pattern] = name.split(' ');
  const path = pattern.replace(/\{(\w+)\}/g, (_, parameter: string) => encodeURIComponent(params[parameter]));
  try {
    return await fetch(`api/v1${path}${query ? `?${new URLSearchParams(query)}` : ''}`, {
      method,
      headers: {
        ...(token && { Authorization: `Bearer ${token}` }),
        ...(body !== undefined && { 'Content-Type': 'application/json' }),
      },
      body: body === undefined ? undefined : JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
  } catch {
    throw new Error(t(UNREACHABLE));
  }
}

export async function callServer<Name extends RouteName>(name: Name, call: Call<Name>): Promise<Answer<Name>> {
  const response = await request(name, call);
  if (response.ok) return response.status === 204 ? (undefined as Answer<Name>) : response.json();
  const { code, detail }: Partial<ProblemBody> = await response.json().catch(() => ({}));
  // Only Recade's own refusals are final: not a proxy's, and not being told to wait.
  if (code && detail && response.status < 500 && response.status !== 429)
    throw new Refused(response.status, code, detail);
  throw new Error(detail ?? t(UNREACHABLE));
}

let looking: Promise<boolean> | undefined;

async function look(): Promise<boolean> {
  const response = await request('GET /health', {}).catch(() => undefined);
  const health: Partial<Answer<'GET /health'>> = (await response?.json().catch(() => undefined)) ?? {};
  if (health.status === 'ok') serverChoosesNames.value = health.generatedNames === true;
  serverState.value =
    health.status === 'ok' ? 'there' : response && response.status < 500 && response.status !== 429 ? 'none' : 'away';
  return serverState.value === 'there';
}

/** Whether there is a server to talk to. It asks again only while the answer may have changed. */
export function findServer(): Promise<boolean> {
  const state = serverState.peek();
  if (state === 'there' || state === 'none') return Promise.resolve(state === 'there');
  looking ??= look().finally(() => {
    looking = undefined;
  });
  return looking;
}
