import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useErrorBoundary, useRef, useState } from 'preact/hooks';
import { everyFrame } from './clock.ts';
import type { Feed } from './feed.ts';
import { scaleOf } from './input/pointer.ts';
import { Projector } from './projector.ts';
import { borrowRenderer } from './renderer.ts';
import type { Presentation } from './screen.ts';
import { patterns, reducedMotion } from './settings.ts';
import type { Layout } from './stage.ts';
import { ArenaNote } from './widgets/arena.tsx';
import { Problem, Spinner } from './widgets/states.tsx';
import './theatre.css';

interface TheatreProps {
  feed: Feed;
  presentation: Presentation;
  /** Only the picture, silent and filling the box: for cards and previews. */
  bare?: boolean;
  /** A line for the arena to show: the coach's reason, or the controls. */
  note?: ComponentChildren;
}

const BARE_MARGIN = 10;

function measure(box: HTMLElement): Layout {
  const { clientWidth: width, clientHeight: height } = box;
  const outer = box.getBoundingClientRect();
  const inner = box.querySelector('.field')?.getBoundingClientRect();
  const scale = scaleOf(box);
  const field = inner
    ? {
        x: (inner.x - outer.x) / scale,
        y: (inner.y - outer.y) / scale,
        width: inner.width / scale,
        height: inner.height / scale,
      }
    : { x: BARE_MARGIN, y: BARE_MARGIN, width: width - 2 * BARE_MARGIN, height: height - 2 * BARE_MARGIN };
  return { width, height, field, density: window.devicePixelRatio * scale, reducedMotion: reducedMotion.value };
}

/** Runs a feed's frames: its scene on a canvas that fills the box, and its HTML on top. */
export function Theatre({ feed, presentation, bare = false, note }: TheatreProps): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const current = useRef({ feed, presentation });
  current.current = { feed, presentation };
  const { paintsEveryFrame = false } = presentation;
  const [ready, setReady] = useState(false);
  const [hudFailure] = useErrorBoundary();
  const [failure, setFailure] = useState<unknown>();

  useEffect(() => {
    const element = box.current;
    if (!element) return;
    let close: (() => void) | undefined;
    let left = false;

    function run(projector: Projector, host: HTMLElement): () => void {
      let stale = true;
      let look = '';
      let applied = '';
      let field: Element | null = null;
      const observer = new ResizeObserver(() => {
        stale = true;
      });
      observer.observe(host);
      const stopFrames = everyFrame((elapsed) => {
        // A new run brings a new field.
        if (!bare && !field?.isConnected) {
          if (field) observer.unobserve(field);
          field = host.querySelector('.field');
          if (field) observer.observe(field);
        }
        const newLook = `${window.devicePixelRatio} ${reducedMotion.value} ${patterns.value}`;
        if (stale || newLook !== look) {
          const layout = measure(host);
          if (layout.field.width < 1 || layout.field.height < 1) return;
          const wanted = newLook + JSON.stringify(layout);
          if (wanted !== applied) projector.reset(layout);
          [stale, look, applied] = [false, newLook, wanted];
          setReady(true);
        }
        projector.frame(current.current.feed, current.current.presentation, elapsed);
      });
      return () => {
        stopFrames();
        observer.disconnect();
        projector.close();
      };
    }

    borrowRenderer(paintsEveryFrame).then((renderer) => {
      element.querySelector('.theatre-picture')?.append(renderer.canvas);
      close = run(new Projector(renderer, bare), element);
      if (left) close();
    }, setFailure);
    return () => {
      left = true;
      close?.();
    };
  }, [bare, paintsEveryFrame]);

  const error = failure ?? hudFailure;
  return (
    <div class="theatre" ref={box} data-ready={ready}>
      <div class="theatre-picture" aria-hidden="true" />
      {!bare && (
        <div class="theatre-hud">
          {error ? (
            <Problem title="The game cannot be drawn" error={error} />
          ) : (
            <ArenaNote.Provider value={note}>{presentation.hud}</ArenaNote.Provider>
          )}
          {!ready && !error && <Spinner label="Starting" />}
        </div>
      )}
    </div>
  );
}
