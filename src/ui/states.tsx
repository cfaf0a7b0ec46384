import { type LucideIcon, TriangleAlert } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { causeOf } from '../core/errors.ts';
import { Button } from './button.tsx';
import { t } from './text.ts';

export function Spinner({ label }: { label: string }): JSX.Element {
  return (
    <div class="state state-waiting" role="status">
      <span class="spinner" />
      {label}…
    </div>
  );
}

interface EmptyProps {
  icon: LucideIcon;
  title: string;
  children?: ComponentChildren;
}

/** What a list shows while it has nothing. */
export function Empty({ icon: Icon, title, children }: EmptyProps): JSX.Element {
  return (
    <div class="state">
      <span class="state-icon">
        <Icon size={34} aria-hidden="true" />
      </span>
      <h2>{title}</h2>
      {children}
    </div>
  );
}

export function Problem({ title, error, back = '#/' }: { title: string; error: unknown; back?: string }): JSX.Element {
  return (
    <Empty icon={TriangleAlert} title={title}>
      <p role="alert">{t(causeOf(error))}</p>
      <Button kind="primary" href={back}>
        {t('Go back')}
      </Button>
    </Empty>
  );
}

export interface Loading<Value> {
  value?: Value;
  error?: unknown;
}

/** Loads something when `inputs` change. The last value stays until the next is there; a late answer is dropped. */
export function useLoaded<Value>(load: () => Promise<Value>, inputs: unknown[]): Loading<Value> {
  const [state, setState] = useState<Loading<Value>>({});
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setState({ value }),
      (error: unknown) => wanted && setState({ error }),
    );
    return () => {
      wanted = false;
    };
  }, inputs);
  return state;
}
