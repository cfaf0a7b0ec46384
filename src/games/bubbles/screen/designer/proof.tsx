import { CircleCheck, CircleHelp, Film, LoaderCircle, Paintbrush } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { causeOf } from '../../../../core/errors.ts';
import type { Game } from '../../../../core/game.ts';
import { msg } from '../../../../core/message.ts';
import type { Design } from '../../../../editor/design.ts';
import { useStudy } from '../../../../editor/study.ts';
import { Playback } from '../../../../engine/playback.ts';
import type { ShownRun } from '../../../../engine/screen.ts';
import type { Services } from '../../../../engine/services.ts';
import { openReplay, type Replay } from '../../../../formats/replay.ts';
import { playReplay } from '../../../../runs/load.ts';
import type { SolvedLevel } from '../../../../runs/solve.ts';
import { Button } from '../../../../ui/button.tsx';
import { Dialog, showDialog } from '../../../../ui/dialog.tsx';
import { GameDisplay } from '../../../../ui/game-display.tsx';
import { t } from '../../../../ui/text.ts';
import { bubbles } from '../../rules/game.ts';
import { boardOf } from '../../rules/grid.ts';
import { dropLoose, isCleared } from '../../rules/landing.ts';
import type { Level } from '../../rules/level.ts';
import { present } from '../presentation.tsx';
import type { BubblesTypes } from '../types.ts';

const VERDICTS = {
  free: {
    Icon: Paintbrush,
    title: msg('Nothing to clear'),
    text: msg('Hang bubbles from the top row. Until then this is free play.'),
  },
  busy: { Icon: LoaderCircle, title: msg('Solving…'), text: msg('The solver is trying this deal.') },
  solved: { Icon: CircleCheck, title: msg('Cleared'), text: msg('This deal can be won.') },
  unsolved: {
    Icon: CircleHelp,
    title: msg('No solution found'),
    text: msg('There may still be one. Try more shots or another deal.'),
  },
};

function Solution({ replay, finish }: { replay: Replay; finish(): void }): JSX.Element {
  const playback = useMemo(() => new Playback(playReplay(bubbles as Game, openReplay(replay))), [replay]);
  const presentation = useMemo(() => present(playback as ShownRun as ShownRun<BubblesTypes>, null), [playback]);
  return (
    <Dialog title={t('The solution')} onClose={finish}>
      <div class="bubbles-solution" data-outcome={playback.status.value.outcome}>
        <GameDisplay bare source={playback} presentation={presentation} />
      </div>
      <div class="dialog-buttons">
        <Button onClick={() => playback.toggle()}>
          {playback.playing.value ? t('Pause') : playback.atEnd ? t('Again') : t('Go on')}
        </Button>
        <Button kind="primary" onClick={finish}>
          {t('Close')}
        </Button>
      </div>
    </Dialog>
  );
}

/** What the solver makes of the design, as the maker draws. */
export function Proof({ design, services }: { design: Design<Level>; services: Services }): JSX.Element {
  const latest = useStudy<Level, SolvedLevel>(design, services);
  const study = latest?.content === design.content.value ? latest : undefined;
  const { replay, moves } = study?.findings ?? {};
  const board = boardOf(design.level);
  const loose = dropLoose(board).length;
  const verdict = isCleared(board) ? 'free' : !study ? 'busy' : replay ? 'solved' : 'unsolved';
  const { Icon, title, text } = VERDICTS[verdict];
  return (
    <section class="panel bubbles-proof" aria-label={t('Proof')} data-verdict={verdict}>
      <div role="status">
        <h2>
          <Icon size={24} aria-hidden="true" />
          {moves ? t('Cleared in {moves, plural, one {# shot} other {# shots}}', { moves }) : t(title)}
        </h2>
        <p class="muted">
          {t(study?.error === undefined ? text : causeOf(study.error))}
          {loose > 0 && (
            <> {t('{loose, plural, one {# bubble} other {# bubbles}} will fall at the start.', { loose })}</>
          )}
        </p>
      </div>
      {replay && (
        <Button
          icon={Film}
          onClick={() => showDialog((finish) => <Solution replay={replay} finish={() => finish()} />)}
        >
          {t('Watch')}
        </Button>
      )}
    </section>
  );
}
