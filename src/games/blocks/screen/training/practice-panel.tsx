import { Pencil, Redo2, Sparkles, Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Play, ShownRun } from '../../../../engine/screen.ts';
import { Button } from '../../../../ui/button.tsx';
import { t } from '../../../../ui/text.ts';
import { orNotify } from '../../../../ui/toast.tsx';
import { positionAt, queryOf } from '../../formats/setup.ts';
import type { GradedPiece } from '../finesse/grader.ts';
import type { BlocksTypes } from '../types.ts';
import { faultsOf, Keys } from './keys.tsx';
import { lessonOf } from './prepare.ts';
import { trainingOf } from './training.ts';

function LastPiece({ piece }: { piece: GradedPiece | undefined }): JSX.Element {
  if (!piece) return <>{t('Each piece’s finesse shows here.')}</>;
  if (!piece.fewest || piece.faults === 0) return <>{t('{kind}: no fault', { kind: piece.kind })}</>;
  return (
    <>
      <b class="blocks-fault">{t('{faults}. The {kind} needs:', { faults: faultsOf(piece), kind: piece.kind })}</b>{' '}
      <Keys keys={piece.fewest} />
    </>
  );
}

/** Beside the well: what the lesson asks or how the last piece went, and the tools. */
export function PracticePanel({ run, play }: { run: ShownRun<BlocksTypes>; play: Play }): JSX.Element {
  const view = run.view.value;
  const lesson = lessonOf(run.config);
  const shared = { keepsFocus: true, disabled: play.paused.value || view.ending !== null };
  const edit = (): void => {
    location.hash = `#/blocks/editor?${queryOf({ ...positionAt(run.config, run.seed, view), gravity: run.config.gravity })}`;
  };
  const findAllClear = (): void => {
    if (view.practice?.gravity) play.pause();
    orNotify(async () => (await import('./all-clear.tsx')).showAllClear(view));
  };
  return (
    <div class="blocks-practice">
      <p>{lesson ? t(lesson.text) : <LastPiece piece={trainingOf(run).finesse().pieces.at(-1)} />}</p>
      <div>
        <Button
          {...shared}
          icon={Undo2}
          label={t('Undo')}
          disabled={shared.disabled || !view.practice?.canUndo}
          onClick={() => play.send('undo')}
        />
        <Button
          {...shared}
          icon={Redo2}
          label={t('Redo')}
          disabled={shared.disabled || !view.practice?.canRedo}
          onClick={() => play.send('redo')}
        />
        {!run.config.lesson && (
          <>
            <Button {...shared} icon={Pencil} label={t('Edit this position')} onClick={edit} />
            <Button {...shared} icon={Sparkles} label={t('Find an all clear')} onClick={findAllClear} />
          </>
        )}
      </div>
    </div>
  );
}
