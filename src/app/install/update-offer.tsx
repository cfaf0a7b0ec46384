import { RefreshCw } from 'lucide-preact';
import type { JSX } from 'preact';
import { Button } from '../../stage/widgets/button.tsx';
import { applyUpdate, updateReady } from './offline.ts';

/** Part of the pages' frame, which no run has. */
export function UpdateOffer(): JSX.Element | null {
  if (!updateReady.value) return null;
  return (
    <div class="update-offer" role="status">
      <p>A new Recade is ready. Your saves stay.</p>
      <Button kind="primary" icon={RefreshCw} onClick={applyUpdate}>
        Update
      </Button>
    </div>
  );
}
