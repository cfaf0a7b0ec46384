import { type ComponentChildren, createContext, type JSX } from 'preact';
import { useContext, useEffect, useErrorBoundary, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Canvas, type PaneTarget } from '../engine/canvas.ts';
import { borrowRenderer } from '../engine/renderer.ts';
import type { RunPublisher } from '../engine/run-publisher.ts';
import type { Presentation } from '../engine/screen.ts';
import { ArenaNote } from './arena.tsx';
import { Problem, Spinner } from './states.tsx';
import { t } from './text.ts';
import './game-display.css';

const Panes = createContext(new Set<PaneTarget>());

interface SharedCanvasProps {
  /** Set if any pane's scene does. */
  paintsEveryFrame?: boolean;
  /** Says nothing while it starts, or if it fails. */
  quiet?: boolean;
  onReady?(): void;
  /** Any HTML, with a `Pane` for each run. */
  children: ComponentChildren;
}

/** One canvas that fills its box, behind the panes that CSS lays out on it. */
export function SharedCanvas({ paintsEveryFrame = false, quiet, onReady, children }: SharedCanvasProps): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const panes = useMemo(() => new Set<PaneTarget>(), []);
  const [ready, setReady] = useState(false);
  const [hudFailure] = useErrorBoundary();
  const [failure, setFailure] = useState<unknown>();
  const whenReady = useRef(onReady);
  whenReady.current = onReady;

  useEffect(() => {
    const host = box.current;
    if (!host) return;
    let canvas: Canvas | undefined;
    let left = false;
    borrowRenderer(paintsEveryFrame).then((renderer) => {
      host.querySelector('.game-display-picture')?.append(renderer.canvas);
      canvas = new Canvas(renderer, host, panes, () => {
        setReady(true);
        whenReady.current?.();
      });
      if (left) canvas.close();
    }, setFailure);
    return () => {
      left = true;
      canvas?.close();
    };
  }, [panes, paintsEveryFrame]);

  const error = failure ?? hudFailure;
  return (
    <div class="game-display" ref={box} data-ready={ready}>
      <div class="game-display-picture" aria-hidden="true" />
      {!error && <Panes.Provider value={panes}>{children}</Panes.Provider>}
      {!quiet && error && <Problem title={t('The game cannot be drawn')} error={error} />}
      {!quiet && !error && !ready && <Spinner label={t('Starting')} />}
    </div>
  );
}

export interface PaneProps extends Partial<Pick<PaneTarget, 'muted' | 'layer'>> {
  source: RunPublisher;
  presentation: Presentation;
  /** Only the picture, silent and filling the box: for cards and previews. */
  bare?: boolean;
  /** A line for the arena to show: the coach's reason, or the controls. */
  note?: ComponentChildren;
}

/** One run's place on a `SharedCanvas`: its scene fills the nearest positioned box, and its HTML lies on top. */
export function Pane({ source, presentation, bare = false, muted = bare, layer, note }: PaneProps): JSX.Element {
  const panes = useContext(Panes);
  const box = useRef<HTMLDivElement>(null);
  const target = useRef<PaneTarget | undefined>(undefined);
  if (target.current) Object.assign(target.current, { source, presentation });
  useLayoutEffect(() => {
    if (!box.current) return;
    const pane = { element: box.current, source, presentation, bare, muted, layer };
    target.current = pane;
    panes.add(pane);
    return () => {
      panes.delete(pane);
    };
  }, [panes, bare, muted, layer]);
  return (
    <div class="game-display-hud" ref={box}>
      {!bare && <ArenaNote.Provider value={note}>{presentation.hud}</ArenaNote.Provider>}
    </div>
  );
}
