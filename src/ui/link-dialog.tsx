import { Copy } from 'lucide-preact';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { msg } from '../core/message.ts';
import { Button } from './button.tsx';
import { Dialog, showDialog } from './dialog.tsx';
import { t } from './text.ts';

const WORDING = {
  link: { field: msg('Link'), button: msg('Copy link') },
  code: { field: msg('Code'), button: msg('Copy code') },
  result: { field: msg('Result'), button: msg('Copy result') },
};

type Copied = keyof typeof WORDING;

interface LinkDialogProps {
  title: string;
  text: string;
  link: string;
  kind: Copied;
  picture?: JSX.Element;
  onClose(): void;
}

/** Over plain http there is no clipboard, so the selection is copied the old way, which says whether it worked. */
async function copy(field: HTMLInputElement): Promise<boolean> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    return document.execCommand('copy');
  }
}

function LinkDialog({ title, text, link, kind, picture, onClose }: LinkDialogProps): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState('');
  async function copyLink(): Promise<void> {
    const copied = field.current && (await copy(field.current));
    setOutcome(copied ? t('Copied.') : t('This browser would not copy it. It is selected: copy it by hand.'));
  }
  return (
    <Dialog title={title} onClose={onClose}>
      {picture}
      <input
        ref={field}
        class="text-input"
        aria-label={t(WORDING[kind].field)}
        readOnly
        value={link}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <p class="muted" role="status">
        {outcome || text}
      </p>
      <div class="dialog-buttons">
        <Button onClick={onClose}>{t('Close')}</Button>
        <Button kind="primary" icon={Copy} onClick={copyLink}>
          {t(WORDING[kind].button)}
        </Button>
      </div>
    </Dialog>
  );
}

export function showLink(
  title: string,
  text: string,
  link: string,
  kind: Copied = 'link',
  picture?: JSX.Element,
): void {
  showDialog((finish) => (
    <LinkDialog title={title} text={text} link={link} kind={kind} picture={picture} onClose={() => finish()} />
  ));
}
