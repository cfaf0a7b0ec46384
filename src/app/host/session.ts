import { signal } from '@preact/signals';
import type { Answer, RouteName } from '../../server/http/routes.ts';
import { STORAGE_NAME } from '../device/profile.ts';
import { type Call, callServer, fetchFromServer, Refused } from '../server.ts';

// It is no preference, since an export would carry it away.
const STORED_AS = `${STORAGE_NAME}-host-session`;

function stored(): string | null {
  try {
    return localStorage.getItem(STORED_AS);
  } catch {
    return null;
  }
}

/** The console's token. Where nothing can be stored, it lasts until a reload. */
export const session = signal(stored());

window.addEventListener('storage', ({ key }) => {
  if (key === STORED_AS) session.value = stored();
});

export function setSession(token: string | null): void {
  session.value = token;
  try {
    if (token === null) localStorage.removeItem(STORED_AS);
    else localStorage.setItem(STORED_AS, token);
  } catch {
    // It still holds for this visit.
  }
}

function withSession<Value>(work: (token: string) => Promise<Value>): Promise<Value> {
  const token = session.peek() ?? '';
  return work(token).catch((error: unknown) => {
    if (error instanceof Refused && error.code === 'not-host' && session.peek() === token) setSession(null);
    throw error;
  });
}

export function callAsHost<Name extends RouteName>(name: Name, call: Call<Name>): Promise<Answer<Name>> {
  return withSession((token) => callServer(name, { ...call, token }));
}

/** For work on a whole database or board. */
export const LONG_PATIENCE_MS = 30 * 60_000;

export function fetchBackup(): Promise<Blob> {
  return withSession(async (token) =>
    (await fetchFromServer('GET /host/backup', { token, patienceMs: LONG_PATIENCE_MS })).blob(),
  );
}
