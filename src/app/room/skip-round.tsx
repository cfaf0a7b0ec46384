import { SkipForward } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { t } from '../../ui/text.ts';

/** The question is its own, not the app's, so that it goes with the round and a late answer cannot skip the next. */
export function SkipRound({ onSkip }: { onSkip(): void }): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const cancel = (): void => setAsking(false);
  return (
    <>
      <Button icon={SkipForward} onClick={() => setAsking(true)}>
        {t('Skip this round')}
      </Button>
      {isAsking && (
        <Dialog title={t('Skip this round?')} onClose={cancel}>
          <p>{t('It ends for everyone, and gives no points.')}</p>
          <div class="dialog-buttons">
            <Button onClick={cancel}>{t('Cancel')}</Button>
            <Button kind="danger" onClick={onSkip}>
              {t('Skip')}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
