// The service worker keeps the whole arcade on the device. A new release waits until the player asks for it.
import { effect, signal } from '@preact/signals';
import { catalogueFiles } from '../language.ts';
import { route } from '../route.ts';

const LOOK_EVERY_MS = 60 * 60 * 1000;
const LULL_MS = 700;
const HANDOVER_MS = 8000;

/**
 * `insecure` is plain http anywhere but on localhost, where browsers allow no service worker. `bypassed` is a tab that
 * the worker does not serve: it was opened without the final slash, or by a forced reload.
 */
type OfflineState = 'insecure' | 'saving' | 'ready' | 'bypassed' | 'failed';

export const offlineState = signal<OfflineState>(isSecureContext ? 'saving' : 'insecure');
export const updateReady = signal(false);

let registration: ServiceWorkerRegistration | undefined;
/** The worker whose release this tab runs. */
let running: ServiceWorker | null = null;

function lullInFetching(): Promise<void> {
  return new Promise((resolve) => {
    const finish = (): void => {
      fetches.disconnect();
      resolve();
    };
    let timer = setTimeout(finish, LULL_MS);
    const fetches = new PerformanceObserver(() => {
      clearTimeout(timer);
      timer = setTimeout(finish, LULL_MS);
    });
    fetches.observe({ type: 'resource' });
  });
}

/** Reloads this tab alone, since another may be in the middle of a run, and not if it has gone on to a game. */
export async function applyUpdate(): Promise<void> {
  const { visit } = route.peek();
  const reload = (): void => {
    if (route.peek().visit === visit) location.reload();
  };
  const waiting = registration?.waiting;
  if (!waiting) return reload();
  waiting.addEventListener('statechange', () => waiting.state === 'activated' && reload());
  // Chromium postpones the handover if a fetch wakes the old worker just then, until that idles or a page loads.
  await lullInFetching();
  waiting.postMessage({ type: 'SKIP_WAITING' });
  setTimeout(reload, HANDOVER_MS);
}

function stateOf({ active, waiting, installing }: ServiceWorkerRegistration): OfflineState {
  if (active?.state === 'activated') return navigator.serviceWorker.controller ? 'ready' : 'bypassed';
  return active || waiting || installing ? 'saving' : 'failed';
}

function follow(registered: ServiceWorkerRegistration): void {
  const refresh = (): void => {
    const { active, waiting, installing } = registered;
    offlineState.value = stateOf(registered);
    running ??= active;
    // If another tab has taken the update, this one still runs the old code.
    updateReady.value = active !== null && (waiting !== null || active !== running);
    for (const worker of [active, waiting, installing]) worker?.addEventListener('statechange', refresh);
  };
  registered.addEventListener('updatefound', refresh);
  navigator.serviceWorker.addEventListener('controllerchange', refresh);
  refresh();
}

async function register(): Promise<void> {
  try {
    // A first try that failed leaves no registration to update.
    if (!registration?.active) {
      registration = await navigator.serviceWorker.register('./sw.js');
      follow(registration);
    }
    if (registration.active) await registration.update();
  } catch {
    if (!registration?.active) offlineState.value = 'failed';
  }
}

/** The worker keeps only the languages that are fetched through it, and the first visit's came before it ran. */
function keepLanguage(): void {
  if (offlineState.value !== 'ready') return;
  for (const file of catalogueFiles.value) fetch(file).catch(() => undefined);
}

export function keepOffline(): void {
  if (!isSecureContext || import.meta.env.DEV) return;
  try {
    // Noted at once, since another tab can take an update while this one loads.
    running = navigator.serviceWorker.controller;
  } catch {
    // Private windows and restricted frames have no workers, as registering will find.
  }
  effect(keepLanguage);
  window.addEventListener('load', register);
  window.addEventListener('online', register);
  document.addEventListener('visibilitychange', () => document.hidden || register());
  setInterval(register, LOOK_EVERY_MS);
}
