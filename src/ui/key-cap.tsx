import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, type LucideIcon } from 'lucide-preact';
import type { JSX } from 'preact';
import { isPadButton, PAD } from '../engine/input/actions.ts';
import { nameOfCode } from '../engine/input/key-names.ts';
import { rich, t } from './text.ts';

const ARROWS: Record<string, LucideIcon | undefined> = {
  ArrowLeft,
  [PAD.left]: ArrowLeft,
  ArrowRight,
  [PAD.right]: ArrowRight,
  ArrowUp,
  [PAD.up]: ArrowUp,
  ArrowDown,
  [PAD.down]: ArrowDown,
};

/** A key or a gamepad button, as it looks. */
export function KeyCap({ code }: { code: string }): JSX.Element {
  const Arrow = ARROWS[code];
  const face = (
    <>
      {Arrow && <Arrow size={14} strokeWidth={3} aria-hidden="true" />}
      <span class={Arrow && 'unseen'}>{t(nameOfCode(code))}</span>
    </>
  );
  if (!isPadButton(code)) return <kbd class="key">{face}</kbd>;
  return <kbd class="key key-pad">{rich('<unseen>Gamepad </unseen>{button}', { button: face })}</kbd>;
}
