import { Dumbbell } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Screen } from '../../engine/screen.ts';
import type { Recorder } from '../../runs/run.ts';
import { Button } from '../../ui/button.tsx';
import { t } from '../../ui/text.ts';

interface PractiseButtonProps {
  screen: Pick<Screen, 'practiceAddress'>;
  /** The run as it is at the moment that is shown. */
  position(): Recorder;
  kind?: 'quiet';
}

/** Only a game that has a practice mode gets one. */
export function PractiseButton({
  screen: { practiceAddress },
  position,
  kind,
}: PractiseButtonProps): JSX.Element | null {
  if (!practiceAddress) return null;
  const open = (): void => {
    location.hash = `${practiceAddress(position())}&${new URLSearchParams({ back: location.hash })}`;
  };
  return (
    <Button kind={kind} icon={Dumbbell} label={t('Practise this position')} onClick={open}>
      {kind !== 'quiet' && t('Practise')}
    </Button>
  );
}
