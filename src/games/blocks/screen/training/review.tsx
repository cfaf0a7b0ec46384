import { Layers } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { ReviewProps } from '../../../../engine/screen.ts';
import type { Recorder } from '../../../../runs/run.ts';
import { Button } from '../../../../ui/button.tsx';
import { Figures } from '../../../../ui/figures.tsx';
import { showLink } from '../../../../ui/link-dialog.tsx';
import { numberOf, rich, t } from '../../../../ui/text.ts';
import { orNotify } from '../../../../ui/toast.tsx';
import type { BlocksView } from '../../rules/view.ts';
import type { GradedPiece } from '../finesse/grader.ts';
import { habitsIn } from '../finesse/habits.ts';
import { faultsOf, Keys } from './keys.tsx';
import { movesOf } from './moves.ts';
import { Splits } from './splits.tsx';
import { gradeRun } from './training.ts';

const MOST_LISTED = 100;
const MOST_HABITS = 3;

async function showFumen(run: Recorder): Promise<void> {
  const { formatMoves } = await import('../../formats/fumen.ts');
  const code = formatMoves(movesOf(run), (run.view() as BlocksView).rows);
  showLink(t('The run as fumen'), t('One page for each piece.'), code, 'code');
}

function ChosenPiece({ piece }: { piece: GradedPiece | undefined }): JSX.Element {
  if (!piece) return <p class="muted">{t('This piece was not played by keys or buttons, so it is not graded.')}</p>;
  if (!piece.fewest) return <p class="muted">{t('No straight drop reaches this place, so it is exempt.')}</p>;
  return (
    <dl class="blocks-pressed">
      <dt>{t('Pressed')}</dt>
      <dd>
        <Keys keys={piece.keys} /> <b class={piece.faults > 0 ? 'blocks-fault' : ''}>{faultsOf(piece)}</b>
      </dd>
      {piece.faults > 0 && (
        <>
          <dt>{t('Shorter')}</dt>
          <dd>
            <Keys keys={piece.fewest} />
          </dd>
        </>
      )}
    </dl>
  );
}

function Habits({ pieces, onChoose }: { pieces: GradedPiece[] } & Pick<ReviewProps, 'onChoose'>): JSX.Element | null {
  const habits = habitsIn(pieces).slice(0, MOST_HABITS);
  if (habits.length === 0) return null;
  return (
    <ul class="blocks-habits" aria-label={t('Repeated faults')}>
      {habits.map(([first, ...others]) => (
        <li key={first.number}>
          <Button onClick={() => onChoose(first)}>
            {t('{kind}, {count} times', { kind: first.kind, count: others.length + 1 })}
          </Button>
          <span>
            {rich('{pressed} in place of {shorter}', {
              pressed: <Keys keys={first.keys} />,
              shorter: <Keys keys={first.fewest ?? []} />,
            })}
          </span>
        </li>
      ))}
    </ul>
  );
}

export function FinesseReview({ run, chosen, onChoose }: ReviewProps): JSX.Element {
  const { pieces, faults, keysPerPiece } = useMemo(() => gradeRun(run), [run]);
  const shown = pieces.find(({ endInput, endTick }) => endInput === chosen.endInput && endTick === chosen.endTick);
  const faulty = pieces.filter((piece) => piece.faults > 0);
  return (
    <section class="panel stack blocks-finesse">
      <header>
        <h2>{t('Finesse')}</h2>
        <Button icon={Layers} onClick={() => orNotify(() => showFumen(run))}>
          {t('Fumen')}
        </Button>
      </header>
      {pieces.length === 0 ? (
        <p class="muted">{t('This replay notes no key presses, so its finesse is not known.')}</p>
      ) : (
        <>
          <ChosenPiece piece={shown} />
          <Figures
            figures={[
              [t('Faults'), String(faults)],
              [t('Clean pieces'), t('{share, number, percent}', { share: 1 - faulty.length / pieces.length })],
              [t('Keys/piece'), numberOf(keysPerPiece, 2)],
            ]}
          />
          <Habits pieces={pieces} onChoose={onChoose} />
          <div class="blocks-faulty">
            {faulty.slice(0, MOST_LISTED).map((piece) => (
              <Button key={piece.endInput} pressed={piece === shown} onClick={() => onChoose(piece)}>
                {t('{kind} {number}: +{faults}', { kind: piece.kind, number: piece.number, faults: piece.faults })}
              </Button>
            ))}
          </div>
        </>
      )}
      <Splits splits={(run.view() as BlocksView).splits} best={[]} />
    </section>
  );
}
