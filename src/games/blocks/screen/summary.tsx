import type { JSX } from 'preact';
import { type Message, msg } from '../../../core/message.ts';
import { formatTicks } from '../../../core/words.ts';
import type { ShownRun } from '../../../engine/screen.ts';
import { numberOf, t } from '../../../ui/text.ts';
import { TERMS } from '../rules/config.ts';
import type { Tally } from '../rules/state.ts';
import { piecesPerSecond } from './hud.tsx';
import { Splits } from './training/splits.tsx';
import { trainingOf } from './training/training.ts';
import type { BlocksTypes } from './types.ts';

const CLEARS: [keyof Tally, Message][] = [
  ['singles', msg('Singles')],
  ['doubles', msg('Doubles')],
  ['triples', msg('Triples')],
  ['quads', msg('Quads')],
];
const FEATS: [keyof Tally, Message][] = [
  ['spins', msg('T-spins')],
  ['backToBacks', msg('Back to back')],
  ['bestCombo', msg('Best combo')],
  ['perfectClears', msg('All clears')],
];

/** For the end screen. */
export function Summary({ run }: { run: ShownRun<BlocksTypes> }): JSX.Element {
  const view = run.view.value;
  const training = trainingOf(run);
  const { pieces, faults, keysPerPiece } = training.finesse();
  const tally = { ...view.tally, spins: view.tally.spins + view.tally.miniSpins };
  const counts = TERMS[view.mode].modern ? [...CLEARS, ...FEATS] : CLEARS;
  const figures = [
    ['rows', t('Rows'), numberOf(view.lines)],
    ['pieces', t('Pieces'), numberOf(view.pieces)],
    ['pieces-per-second', t('Pieces/s'), piecesPerSecond(view)],
    view.ending === 'goal' && TERMS[view.mode].timed
      ? ['score', t('Score'), numberOf(view.score)]
      : ['time', t('Time'), formatTicks(view.ticks)],
    ...counts.map(([field, label]) => [field, t(label), numberOf(tally[field])]),
  ];
  return (
    <>
      <dl class="blocks-summary">
        {figures.map(([id, label, value]) => (
          <div key={id} data-figure={id} data-none={value === '0'}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {pieces.length > 0 && (
        <p class="blocks-verdict">
          {t(
            '{faults, plural, =0 {No finesse faults} one {# finesse fault} other {# finesse faults}}, {keys} keys a piece',
            { faults, keys: numberOf(keysPerPiece, 2) },
          )}
        </p>
      )}
      <Splits splits={view.splits} best={training.bestSplits.value} />
    </>
  );
}
