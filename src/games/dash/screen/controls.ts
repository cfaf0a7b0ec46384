import { signal } from '@preact/signals';
import { msg } from '../../../core/message.ts';
import type { Action } from '../../../engine/input/actions.ts';
import { PAD } from '../../../engine/input/actions.ts';
import type { Play, ShownRun } from '../../../engine/screen.ts';
import { t } from '../../../ui/text.ts';
import { stepFrom } from '../rules/steps.ts';
import { HOPS, REST, RESTED } from '../rules/track.ts';
import { Camera } from './camera.ts';
import type { DashTypes } from './types.ts';

const LOOK_TILES = 5;

/** The first four are the moves, in order. */
export const ACTIONS: readonly Action[] = [
  { id: 'rest', label: msg('Rest'), bindings: ['Digit0', 'Numpad0', 'Space', 'Backquote', PAD.a] },
  { id: 'hop-1', label: msg('Hop 1'), bindings: ['Digit1', 'Numpad1', PAD.x] },
  { id: 'hop-2', label: msg('Hop 2'), bindings: ['Digit2', 'Numpad2', PAD.y] },
  { id: 'hop-3', label: msg('Hop 3'), bindings: ['Digit3', 'Numpad3', PAD.b] },
  { id: 'look-ahead', label: msg('Look ahead'), bindings: ['ArrowRight', PAD.right] },
  { id: 'look-back', label: msg('Look back'), bindings: ['ArrowLeft', PAD.left] },
];

/** What the player is doing, shared by the keys, the buttons and the scene. */
export class DashControls {
  readonly camera: Camera;
  readonly aimed = signal<number | null>(null);
  readonly refusal = signal({ count: 0, words: '', atMove: -1 });

  constructor(
    private readonly run: ShownRun<DashTypes>,
    private readonly play: Play | null,
  ) {
    this.camera = new Camera(run.view.value.tiles.length);
    run.listen(() => {
      this.camera.peek.value = 0;
    });
  }

  get live(): boolean {
    return this.play !== null;
  }

  press(action: string): void {
    if (action.startsWith('look')) this.camera.look(action === 'look-ahead' ? LOOK_TILES : -LOOK_TILES);
    else this.move(ACTIONS.findIndex(({ id }) => id === action));
  }

  move(move: number): void {
    if (!this.play || this.play.paused.value || this.play.send(String(move)) !== 'illegal') return;
    const words =
      move === REST ? t('Rest only below {energy}', { energy: RESTED }) : t('Needs {energy} energy', { energy: move });
    this.refusal.value = { count: this.refusal.value.count + 1, words, atMove: this.run.view.value.moves };
  }

  /** The move that a tap on a tile means: the cube's own tile rests, and a teleport's exit stands for the teleport. */
  moveTo(tapped: number): number | null {
    const { tiles, tile, energy } = this.run.view.value;
    if (tapped === tile) return energy === null ? null : REST;
    if (tapped >= tiles.length) return null;
    return HOPS.find((hop) => tile + hop === tapped || stepFrom(tiles, tile, hop).to === tapped) ?? null;
  }
}
