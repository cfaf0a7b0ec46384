import { signal } from '@preact/signals';
import { type Message, msg } from '../core/message.ts';
import type { Answer, Body, ParameterOf, ProblemBody, Query, RouteName } from '../server/http/routes.ts';
import { t } from '../ui/text.ts';

/** The server answered, and said no. Anything else that a call throws may pass with time. */
export class Refused extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    detail: string,
    /** The token was that of a player whom the host has removed. */
    readonly isRemoved = false,
  ) {
    super(detail);
  }
}

const PATIENCE_MS = 15_000;
const UNREACHABLE = msg('The server is out of reach.');

/** `none` is a host that serves only files; `away` may be a server that is down, or no network. */
export const serverState = signal<'unknown' | 'there' | 'away' | 'none'>('unknown');
export const serverChoosesNames = signal(false);
export const serverNeedsInvite = signal(false);

/** What a route takes. Each part is there just if the route has it. */
export type Call<Name extends RouteName> = { token?: string; patienceMs?: number; file?: Blob } & ([
  Body<Name>,
] extends [never]
  ? unknown
  : { body: Body<Name> }) &
  ([Query<Name>] extends [never] ? unknown : { query?: Partial<Record<keyof Query<Name>, string>> }) &
  ([ParameterOf<Name>] extends [never] ? unknown : { params: Record<ParameterOf<Name>, string | number> });

interface AnyCall {
  patienceMs?: number;
  /** Sent as it is, in place of a body. */
  file?: Blob;
  token?: string;
  body?: unknown;
  query?: Record<string, string>;
  params?: Record<string, string | number>;
}

async function request(
  name: RouteName,
  { token, body, file, query, params = {}, patienceMs = PATIENCE_MS }: AnyCall,
): Promise<Response> {
  const [method, pattern] = name.split(' ');
  const path = pattern.replace(/\{(\w+)\}/g, (_, parameter: string) => encodeURIComponent(params[parameter]));
  try {
    return await fetch(`api/v1${path}${query ? `?${new URLSearchParams(query)}` : ''}`, {
      method,
      headers: {
        ...(token && { Authorization: `Bearer ${token}` }),
        ...(body !== undefined && { 'Content-Type': 'application/json' }),
      },
      body: body === undefined ? file : JSON.stringify(body),
      signal: AbortSignal.timeout(patienceMs),
    });
  } catch {
    throw new Error(t(UNREACHABLE));
  }
}

/** For an answer that is not JSON. */
export async function fetchFromServer<Name extends RouteName>(name: Name, call: Call<Name>): Promise<Response> {
  const response = await request(name, call);
  if (response.ok) return response;
  const problem: Partial<ProblemBody> = await response.json().catch(() => ({}));
  const { code, message, removed } = problem;
  const detail = message ? t(message as Message) : problem.detail;
  // Only Recade's own refusals are final: not a proxy's, and not being told to wait.
  if (code && detail && response.status < 500 && response.status !== 429)
    throw new Refused(response.status, code, detail, removed);
  throw new Error(detail ?? t(UNREACHABLE));
}

export async function callServer<Name extends RouteName>(name: Name, call: Call<Name>): Promise<Answer<Name>> {
  const response = await fetchFromServer(name, call);
  return response.status === 204 ? (undefined as Answer<Name>) : response.json();
}

let looking: Promise<boolean> | undefined;

async function look(): Promise<boolean> {
  const response = await request('GET /health', {}).catch(() => undefined);
  const health: Partial<Answer<'GET /health'>> = (await response?.json().catch(() => undefined)) ?? {};
  if (health.status === 'ok') serverChoosesNames.value = health.generatedNames === true;
  serverNeedsInvite.value = health.inviteOnly === true;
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
