import { signal } from '@preact/signals';
import { CircleCheck, TriangleAlert, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { causeOf } from '../core/errors.ts';
import { Button } from './button.tsx';
import { t } from './text.ts';

interface Toast {
  text: string;
  problem: boolean;
  action?: { label: string; run(): void };
}

const SHOWN_MS = { success: 3500, problem: 12_000 };
const MOST_SHOWN = 3;

const toasts = signal<readonly Toast[]>([]);

function dismiss(toast: Toast): void {
  toasts.value = toasts.value.filter((other) => other !== toast);
}

function show(toast: Toast): void {
  toasts.value = [...toasts.value.filter(({ text }) => text !== toast.text), toast].slice(-MOST_SHOWN);
  // One that offers something waits for the player.
  if (!toast.action) setTimeout(() => dismiss(toast), toast.problem ? SHOWN_MS.problem : SHOWN_MS.success);
}

export function notify(text: string, action?: Toast['action']): void {
  show({ text, problem: false, action });
}

export function notifyProblem(text: string, action?: Toast['action']): void {
  show({ text, problem: true, action });
}

/** For what a button starts. Returns whether it went through. */
export async function orNotify(work: () => Promise<unknown>): Promise<boolean> {
  try {
    await work();
    return true;
  } catch (error) {
    notifyProblem(t(causeOf(error)));
    return false;
  }
}

/** Shows the notices. The app has one. */
export function ToastHost(): JSX.Element {
  return (
    <div class="toasts" aria-live="polite">
      {toasts.value.map((toast) => (
        <div
          key={toast.text}
          class={`toast ${toast.problem ? 'toast-problem' : ''}`}
          role={toast.problem ? 'alert' : 'status'}
        >
          {toast.problem ? (
            <TriangleAlert size={20} aria-hidden="true" />
          ) : (
            <CircleCheck size={20} aria-hidden="true" />
          )}
          <p>{toast.text}</p>
          {toast.action && (
            <Button keepsFocus onClick={toast.action.run}>
              {toast.action.label}
            </Button>
          )}
          <Button keepsFocus kind="quiet" icon={X} label={t('Dismiss')} onClick={() => dismiss(toast)} />
        </div>
      ))}
    </div>
  );
}
