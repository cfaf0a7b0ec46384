import { signal } from '@preact/signals';

export interface Route {
  /** The parts of the address after `#/`. */
  path: string[];
  params: URLSearchParams;
  /** Differs on every visit, so that a page can start afresh. */
  visit: number;
  hash: string;
}

let visits = 0;

function decode(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

function currentRoute(visit = visits++): Route {
  const [path, ...query] = location.hash.slice(1).split('?');
  return {
    path: path.split('/').filter(Boolean).map(decode),
    params: new URLSearchParams(query.join('?')),
    visit,
    hash: location.hash,
  };
}

export const route = signal(currentRoute());

window.addEventListener('hashchange', () => {
  route.value = currentRoute();
  window.scrollTo(0, 0);
});

export function addressOf(path: readonly string[], params: Record<string, string> = {}): string {
  const query = String(new URLSearchParams(params));
  return `#/${path.map(encodeURIComponent).join('/')}${query && `?${query}`}`;
}

/** The browser moves to the next history entry a moment before it says so. */
export function isLeaving(): boolean {
  return route.peek().hash !== location.hash;
}

/** Brings the address up to date with the page, for a reload or the way back. The page stays as it is. */
export function replaceAddress(address: string): void {
  if (isLeaving()) return;
  try {
    history.replaceState(history.state, '', address);
  } catch {
    // Safari and Firefox refuse many changes in quick succession. The address then lags until the next.
  }
  route.value = currentRoute(route.peek().visit);
}
