import { proxy } from 'comlink';
import { BadgeCheck, ChevronLeft, Film, Joystick } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { DecisionEnd, Screen } from '../../engine/screen.ts';
import { reducedMotion } from '../../engine/settings.ts';
import type { TimedInput } from '../../formats/replay.ts';
import { loadReplay } from '../../runs/load.ts';
import { costliest, type Judged } from '../../runs/review.ts';
import type { Recorder } from '../../runs/run.ts';
import { Button } from '../../ui/button.tsx';
import { GameDisplay } from '../../ui/game-display.tsx';
import { Empty, Problem, Spinner, useLoaded } from '../../ui/states.tsx';
import { rich, t } from '../../ui/text.ts';
import { loadScreen, manifestAndMode, themeOf } from '../games.ts';
import { Shell } from '../pages/shell.tsx';
import { takeOverAddress } from '../play/address.ts';
import { PractiseButton } from '../replays/practise-button.tsx';
import { findWatchable, type Watchable } from '../replays/watchable.ts';
import { addressOf } from '../route.ts';
import { services } from '../services.ts';
import { Clip } from './clip.ts';
import { Graph } from './graph.tsx';
import './review.css';

function useReview(run: Recorder): { decisions: Judged[]; done: boolean; error?: unknown } {
  const [state, setState] = useState<ReturnType<typeof useReview>>({ decisions: [], done: false });
  useEffect(() => {
    const worker = services.startWorker();
    const report = proxy((part: Judged[]) => setState((old) => ({ ...old, decisions: [...old.decisions, ...part] })));
    worker.jobs
      .reviewInParts(run.replay(), report)
      .catch((error: unknown) => setState((old) => ({ ...old, error })))
      .finally(() => setState((old) => ({ ...old, done: true })));
    return worker.stop;
  }, [run]);
  return state;
}

function Board({ title, clip, screen }: { title: string; clip: Clip; screen: Screen }): JSX.Element {
  const presentation = useMemo(() => screen.open(clip, null), [screen, clip]);
  return (
    <figure class="review-board">
      <GameDisplay bare source={clip} presentation={presentation} />
      <figcaption class="badge">{title}</figcaption>
    </figure>
  );
}

function Comparison({ run, decision, screen }: { run: Recorder; decision: Judged; screen: Screen }): JSX.Element {
  const [played, better] = useMemo(() => {
    const { input, tick, endInput, endTick } = decision;
    const position = run.asItWas(input, tick);
    const coached = decision.better.inputs.map(
      (made, index): TimedInput => [tick + (decision.delays?.[index] ?? 0), made],
    );
    const loops = !reducedMotion.peek();
    return [
      new Clip(position, decision.played, run.inputs(input, endInput), endTick + decision.played.wait, loops),
      new Clip(position, decision.better, coached, tick + decision.better.wait, loops),
    ];
  }, [run, decision]);
  return (
    <div class="review-boards" data-shape={screen.shape}>
      <Board title={t('Played')} clip={played} screen={screen} />
      <Board title={decision.loss > 0 ? t('Better') : t('The coach')} clip={better} screen={screen} />
    </div>
  );
}

function Decisions({ id, run, screen }: Watchable & { screen: Screen }): JSX.Element {
  const { decisions, done, error } = useReview(run);
  const { value: more } = useLoaded(async () => ({ Panel: await screen.review?.() }), [screen]);
  const [picked, setPicked] = useState<Judged>();
  const worst = useMemo(() => costliest(decisions), [decisions]);
  const chosen = picked ?? (done ? (worst[0] ?? decisions[0]) : undefined);
  const sound = decisions.filter(({ loss }) => loss === 0).length;
  if (error) return <Problem title={t('The run cannot be reviewed')} error={error} />;
  if (done && decisions.length === 0)
    return <Empty icon={BadgeCheck} title={t('This run has no decisions to judge')} />;
  const choose = (end: DecisionEnd): void =>
    setPicked(decisions.find(({ endInput, endTick }) => endInput === end.endInput && endTick === end.endTick));
  const nameOf = (decision: Judged): string => {
    const number = decisions.indexOf(decision) + 1;
    return screen.decisionName ? t(screen.decisionName(number)) : t('Move {number}', { number });
  };
  const share = done ? 1 : (decisions.at(-1)?.endInput ?? 0) / Math.max(1, run.inputCount);
  return (
    <div class="review">
      <section class="panel stack review-summary">
        <p role="status">
          {done
            ? t("{sound} of {all, plural, one {# decision} other {# decisions}} as good as the coach's", {
                sound,
                all: decisions.length,
              })
            : t('The coach is going through the run…')}
        </p>
        <Graph decisions={decisions} worst={worst} chosen={chosen} share={share} onChoose={setPicked} />
        <div class="review-worst">
          {worst.map((decision, place) => (
            <Button key={decision.input} pressed={decision === chosen} onClick={() => setPicked(decision)}>
              <span class="medal">{place + 1}</span> {nameOf(decision)}
            </Button>
          ))}
        </div>
      </section>
      {chosen ? <Comparison run={run} decision={chosen} screen={screen} /> : <Spinner label={t('Judging')} />}
      {chosen && (
        <section class="panel stack review-verdict" aria-live="polite">
          <h2>{nameOf(chosen)}</h2>
          <p>{t(chosen.message)}</p>
          <div class="review-links">
            <Button kind="primary" icon={Joystick} href={takeOverAddress(id, run, chosen.input, chosen.tick)}>
              {t('Try from here')}
            </Button>
            <PractiseButton screen={screen} position={() => run.asItWas(chosen.input, chosen.tick)} />
          </div>
        </section>
      )}
      {chosen && more?.Panel && (
        <div class="review-more">
          <more.Panel run={run} chosen={chosen} onChoose={choose} />
        </div>
      )}
    </div>
  );
}

function BesideTheCoach({ run, screen }: Watchable & { screen: Screen }): ComponentChildren {
  const worker = useMemo(() => services.startWorker(), []);
  useEffect(() => worker.stop, [worker]);
  const { value: coached, error } = useLoaded(() => worker.jobs.coachedTwin(run.replay()).then(loadReplay), [run]);
  if (error) return <Problem title={t('The run cannot be reviewed')} error={error} />;
  return coached ? screen.compare?.show(run, coached) : <Spinner label={t('The coach is playing the same world')} />;
}

export async function reviewPage(id: string): Promise<JSX.Element> {
  const watchable = await findWatchable(id);
  const { manifest, mode } = manifestAndMode(watchable.run.game.id, watchable.run.config.mode);
  const screen = await loadScreen(manifest.id);
  return (
    <Shell title={t('Review of {game}', { game: manifest.title })}>
      <div class="stack" {...themeOf(manifest.id)}>
        <header class="page-head">
          <h1>
            {rich('Review {title}', { title: <bdi class="review-title">{t(watchable.title ?? mode.title)}</bdi> })}
          </h1>
          <div class="review-links">
            {watchable.back && <Button icon={ChevronLeft} label={t('Back to the game')} href={watchable.back} />}
            <Button icon={Film} href={addressOf(['replays', id])}>
              {t('Watch')}
            </Button>
          </div>
        </header>
        {screen.compare?.modes.includes(mode.id) ? (
          <BesideTheCoach {...watchable} screen={screen} />
        ) : (
          <Decisions {...watchable} screen={screen} />
        )}
      </div>
    </Shell>
  );
}
