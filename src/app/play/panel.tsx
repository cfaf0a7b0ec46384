import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { steerMenu } from '../../engine/input/gamepad.ts';
import './play.css';

/** Lets a gamepad button work the dialog or the panel that is over a game. */
export function steerPanel(code: string): void {
  steerMenu(document.querySelector('dialog[open]') ?? document.querySelector('.overlay'), code);
}

/** A panel over the game. It leaves the top bar in reach, and puts the focus on its main button, for Enter. */
export function Panel({ label, children }: { label: string; children: ComponentChildren }): JSX.Element {
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const before = document.activeElement;
    panel.current?.querySelector<HTMLElement>('.button-primary')?.focus();
    return () => {
      if (before instanceof HTMLElement && before.closest('.game-display')) before.focus();
    };
  }, []);
  return (
    <div class="overlay">
      <div ref={panel} class="overlay-panel panel" role="dialog" aria-label={label}>
        {children}
      </div>
    </div>
  );
}
