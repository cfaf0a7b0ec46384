import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, type LucideIcon } from 'lucide-preact';
import type { JSX } from 'preact';
import { isPadButton } from '../engine/input/actions.ts';
import { nameOfCode } from '../engine/input/key-names.ts';

const ARROWS: Record<string, LucideIcon | undefined> = {
  Left: ArrowLeft,
  Right: ArrowRight,
  Up: ArrowUp,
  Down: ArrowDown,
};

/** A key or a gamepad button, as it looks. */
export function KeyCap({ code }: { code: string }): JSX.Element {
  const name = nameOfCode(code);
  const Arrow = ARROWS[name];
  return (
    <kbd class={isPadButton(code) ? 'key key-pad' : 'key'}>
      {isPadButton(code) && <span class="unseen">Gamepad </span>}
      {Arrow && <Arrow size={14} strokeWidth={3} aria-hidden="true" />}
      <span class={Arrow && 'unseen'}>{name}</span>
    </kbd>
  );
}
