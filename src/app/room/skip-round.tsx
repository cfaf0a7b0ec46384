import { SkipForward } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/button.tsx';
import { QuestionDialog } from '../../ui/dialog.tsx';
import { t } from '../../ui/text.ts';

/** The question is its own, not the app's, so that it goes with the round and a late answer cannot skip the next. */
export function SkipRound({ onSkip }: { onSkip(): void }): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button icon={SkipForward} onClick={() => setAsking(true)}>
        {t('Skip this round')}
      </Button>
      {isAsking && (
        <QuestionDialog
          title={t('Skip this round?')}
          text={t('It ends for everyone, and gives no points.')}
          answers={[{ value: 'skip', label: t('Skip'), kind: 'danger' }]}
          onAnswer={(answer) => (answer ? onSkip() : setAsking(false))}
        />
      )}
    </>
  );
}
