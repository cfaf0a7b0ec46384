import { TriangleAlert } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { causeOf } from '../core/errors.ts';
import { Button } from './button.tsx';
import { Empty, Spinner } from './states.tsx';
import { t } from './text.ts';
import { orNotify } from './toast.tsx';

/** Does something, says why if it failed, and loads again. */
export type Act = (work: () => Promise<unknown>) => Promise<void>;

interface LoadedProps<Value> {
  load(): Promise<Value>;
  inputs?: unknown[];
  /** Loads again this long after each answer, while the page is in sight. */
  everyMs?: number;
  children(value: Value, act: Act): ComponentChildren;
}

/** What the server has, with its wait and its failure. A later failure leaves the last answer on show. */
export function Loaded<Value>({ load, inputs = [], everyMs, children }: LoadedProps<Value>): JSX.Element {
  const [{ value, error }, setState] = useState<{ value?: Value; error?: unknown }>({});
  const [changes, setChanges] = useState(0);
  useEffect(() => {
    let wanted = true;
    let timer: ReturnType<typeof setTimeout> | undefined;
    async function look(isFirst: boolean): Promise<void> {
      if (isFirst || !document.hidden) {
        await load().then(
          (loaded) =>
            wanted && setState((before) => (before.value === loaded && !before.error ? before : { value: loaded })),
          (failure: unknown) => wanted && setState((before) => ({ ...before, error: failure })),
        );
      }
      if (wanted && everyMs) timer = setTimeout(() => look(false), everyMs);
    }
    look(true);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [...inputs, changes]);
  const reload = (): void => setChanges((count) => count + 1);
  if (value === undefined && error === undefined) return <Spinner label={t('Loading')} />;
  if (value === undefined) {
    return (
      <Empty icon={TriangleAlert} title={t('This cannot be shown')}>
        <p role="alert">{t(causeOf(error))}</p>
        <Button onClick={reload}>{t('Try again')}</Button>
      </Empty>
    );
  }
  return (
    <>
      {error !== undefined && (
        <p class="form-problem" role="alert">
          {t('This may be out of date. {cause}', { cause: causeOf(error) })}
        </p>
      )}
      {children(value, (work) => orNotify(work).then(reload))}
    </>
  );
}
