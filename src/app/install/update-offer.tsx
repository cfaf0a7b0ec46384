import { RefreshCw } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/button.tsx';
import { t } from '../../ui/text.ts';
import { applyUpdate, updateReady } from './offline.ts';

/** Part of the pages' frame, which no run has. */
export function UpdateOffer(): JSX.Element | null {
  const [taken, setTaken] = useState(false);
  function take(): void {
    setTaken(true);
    applyUpdate();
  }
  if (!updateReady.value) return null;
  return (
    <div class="update-offer" role="status">
      <p>{t('A new Recade is ready. Your saves stay.')}</p>
      <Button kind="primary" icon={RefreshCw} disabled={taken} onClick={take}>
        {taken ? t('Updating…') : t('Update')}
      </Button>
    </div>
  );
}
