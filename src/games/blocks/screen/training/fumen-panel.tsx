import { signal } from '@preact/signals';
import { ChevronLeft, ChevronRight, Copy } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { causeOf } from '../../../../core/errors.ts';
import { Button } from '../../../../ui/button.tsx';
import { TextField } from '../../../../ui/fields.tsx';
import { showLink } from '../../../../ui/link-dialog.tsx';
import { t } from '../../../../ui/text.ts';
import { orNotify } from '../../../../ui/toast.tsx';
import type { FumenPage } from '../../formats/fumen.ts';
import type { Position } from '../../formats/setup.ts';

/** It outlives the editor, so that a player can practise a page and come back for the next. */
const loaded = signal({ code: '', pages: [] as FumenPage[], index: 0 });

async function showCode(position: Position): Promise<void> {
  const { formatPosition } = await import('../../formats/fumen.ts');
  showLink(
    t('This position as fumen'),
    t('The queue and the hold go with it, as a quiz.'),
    formatPosition(position),
    'code',
  );
}

export function FumenPanel({
  position,
  onLoad,
}: {
  position: Position;
  onLoad(position: Position): void;
}): JSX.Element {
  const { code, pages, index } = loaded.value;
  const [text, setText] = useState(code);
  const [problem, setProblem] = useState('');
  const pager = useRef<HTMLDivElement>(null);
  useEffect(() => pager.current?.scrollIntoView({ block: 'nearest' }), [pages]);
  const open = (all: FumenPage[], at: number): void => {
    const { rows, queue, hold } = all[at];
    loaded.value = { code: text, pages: all, index: at };
    onLoad({ rows, queue, hold });
  };
  async function load(event: Event): Promise<void> {
    event.preventDefault();
    try {
      open((await import('../../formats/fumen.ts')).readFumen(text), 0);
      setProblem('');
    } catch (error) {
      setProblem(t(causeOf(error)));
    }
  }
  return (
    <form class="panel stack" onSubmit={load}>
      <TextField label={t('Fumen')} note={t('A code, or an address that has one.')} value={text} onChange={setText} />
      {problem && (
        <p class="blocks-fault" role="alert">
          {problem}
        </p>
      )}
      <div class="blocks-row">
        <Button submit>{t('Load')}</Button>
        <Button icon={Copy} onClick={() => orNotify(() => showCode(position))}>
          {t('Export')}
        </Button>
      </div>
      {pages.length > 1 && (
        <div ref={pager} class="blocks-row">
          <Button
            icon={ChevronLeft}
            label={t('Previous page')}
            disabled={index === 0}
            onClick={() => open(pages, index - 1)}
          />
          <span role="status">{t('Page {page} of {pages}', { page: index + 1, pages: pages.length })}</span>
          <Button
            icon={ChevronRight}
            label={t('Next page')}
            disabled={index === pages.length - 1}
            onClick={() => open(pages, index + 1)}
          />
        </div>
      )}
      {pages[index]?.comment && <bdi class="muted">{pages[index].comment}</bdi>}
    </form>
  );
}
