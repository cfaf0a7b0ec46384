import { signal } from '@preact/signals';

export type Device = 'keyboard' | 'touch' | 'gamepad';

/** What the player last used. A mouse counts as a keyboard, since it comes with one. */
export const deviceInHand = signal<Device>(globalThis.matchMedia?.('(pointer: coarse)').matches ? 'touch' : 'keyboard');

globalThis.addEventListener?.(
  'pointerdown',
  ({ pointerType }) => {
    if (pointerType === 'touch') deviceInHand.value = 'touch';
  },
  { capture: true },
);

const uprightQuery = globalThis.matchMedia?.('(orientation: portrait)');

/** Whether the window is taller than it is wide. */
export const upright = signal(uprightQuery?.matches ?? false);
uprightQuery?.addEventListener('change', ({ matches }) => {
  upright.value = matches;
});
