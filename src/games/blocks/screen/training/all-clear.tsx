import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button } from '../../../../ui/button.tsx';
import { Dialog, showDialog } from '../../../../ui/dialog.tsx';
import { Spinner } from '../../../../ui/states.tsx';
import { t } from '../../../../ui/text.ts';
import type { Choice } from '../../coach/choices.ts';
import { handIn, sizeOf } from '../../coach/hand.ts';
import { cellsOf } from '../../rules/pieces.ts';
import type { BlocksView } from '../../rules/view.ts';
import { stackHeight, wellFrom, withLocked } from '../../rules/well.ts';
import { WellPicture } from './well-picture.tsx';

type Answer = Choice[] | null | 'searching' | 'failed';

/** Closing the dialog ends the search. */
function useSearch(view: BlocksView): Answer {
  const [answer, setAnswer] = useState<Answer>('searching');
  useEffect(() => {
    const worker = new Worker(new URL('./all-clear-worker.ts', import.meta.url), { type: 'module' });
    worker.addEventListener('message', ({ data }: MessageEvent<Choice[] | null>) => setAnswer(data));
    worker.addEventListener('error', () => setAnswer('failed'));
    worker.postMessage(view);
    return () => worker.terminate();
  }, [view]);
  return answer;
}

/** For each piece, the well in grey with that piece in colour. */
function picturesOf(view: BlocksView, plan: readonly Choice[]): string[][] {
  let well = wellFrom(view.rows);
  return plan.map(({ piece }) => {
    const rows = well.map((row) => [...row.replace(/[^.]/g, '#')]);
    for (const [x, y] of cellsOf(piece)) rows[y][x] = piece.kind;
    well = withLocked(well, piece).well;
    const shown = rows.map((row) => row.join(''));
    return shown.slice(0, stackHeight(shown)).toReversed();
  });
}

function Plan({ view, plan }: { view: BlocksView; plan: Choice[] }): JSX.Element {
  const pictures = picturesOf(view, plan);
  const height = Math.max(...pictures.map((rows) => rows.length));
  return (
    <ol class="blocks-plan">
      {plan.map(({ hold, piece: { kind } }, index) => (
        <li key={index}>
          <WellPicture rows={pictures[index]} height={height} />
          {t('{number}. {hold, select, yes {Hold, then {kind}} other {{kind}}}', {
            number: index + 1,
            hold: hold ? 'yes' : 'no',
            kind,
          })}
        </li>
      ))}
    </ol>
  );
}

function AllClear({ view, onClose }: { view: BlocksView; onClose(): void }): JSX.Element {
  const answer = useSearch(view);
  return (
    <Dialog title={t('All clear')} wide={Array.isArray(answer)} onClose={onClose}>
      <div role="status">
        {answer === 'searching' && <Spinner label={t('Trying every placement')} />}
        {answer === 'failed' && t('The background worker could not be started.')}
        {answer === null &&
          t('None with the {pieces} pieces that are known. Every placement was tried.', {
            pieces: sizeOf(handIn(view)),
          })}
        {Array.isArray(answer) && <Plan view={view} plan={answer} />}
      </div>
      <Button onClick={onClose}>{answer === 'searching' ? t('Stop') : t('Close')}</Button>
    </Dialog>
  );
}

export function showAllClear(view: BlocksView): void {
  showDialog((finish) => <AllClear view={view} onClose={finish} />);
}
