import { useEffect } from 'preact/hooks';
import { t } from './text.ts';

export function useTitle(title: string | undefined): void {
  useEffect(() => {
    document.title = title ? t('{title} · Recade', { title }) : t('Recade');
  }, [title]);
}
