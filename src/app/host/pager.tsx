import { ChevronLeft, ChevronRight } from 'lucide-preact';
import type { JSX } from 'preact';
import { Button } from '../../ui/button.tsx';
import { t } from '../../ui/text.ts';
import '../../ui/tools.css';

interface PagerProps {
  /** Where each page so far began. */
  trail: string[];
  next: string | undefined;
  onChange(trail: string[]): void;
}

export function Pager({ trail, next, onChange }: PagerProps): JSX.Element | null {
  if (trail.length === 0 && !next) return null;
  return (
    <nav class="toolbar" aria-label={t('Pages')}>
      <Button
        icon={ChevronLeft}
        label={t('Previous page')}
        disabled={trail.length === 0}
        onClick={() => onChange(trail.slice(0, -1))}
      />
      <Button
        icon={ChevronRight}
        label={t('Next page')}
        disabled={!next}
        onClick={() => next && onChange([...trail, next])}
      />
    </nav>
  );
}
