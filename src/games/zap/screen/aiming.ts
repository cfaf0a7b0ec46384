import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { clamp } from '../../../core/maths.ts';
import { msg } from '../../../core/message.ts';
import { type Action, type Controls, PAD } from '../../../engine/input/actions.ts';
import { upright } from '../../../engine/input/device.ts';
import { type Cell, sameCell } from '../rules/board.ts';
import type { Size } from '../rules/config.ts';
import { BoardLayout } from './layout.ts';

export const ACTIONS: readonly Action[] = [
  { id: 'rest', label: msg('Rest'), bindings: ['Space', PAD.x] },
  { id: 'jump', label: msg('Jump to the aim'), bindings: ['Enter', 'NumpadEnter', PAD.a] },
  { id: 'left', label: msg('Aim left'), bindings: ['ArrowLeft', 'KeyA', PAD.left] },
  { id: 'right', label: msg('Aim right'), bindings: ['ArrowRight', 'KeyD', PAD.right] },
  { id: 'up', label: msg('Aim up'), bindings: ['ArrowUp', 'KeyW', PAD.up] },
  { id: 'down', label: msg('Aim down'), bindings: ['ArrowDown', 'KeyS', PAD.down] },
  { id: 'gate', label: msg('Aim at the gate'), bindings: ['KeyE', PAD.y] },
  { id: 'ship', label: msg('Aim at the ship'), bindings: ['KeyQ', PAD.b] },
  { id: 'crystal', label: msg('Aim at the next crystal, in Voyage'), bindings: ['KeyC', PAD.rightTrigger] },
  { id: 'danger', label: msg('Show danger'), bindings: ['KeyV', PAD.rightShoulder] },
];

export const STEPS: Record<string, [x: number, y: number] | undefined> = {
  left: [-1, 0],
  right: [1, 0],
  up: [0, -1],
  down: [0, 1],
};

/** Where the player is aiming, in any mode. The scene and the HTML both read it. */
export abstract class Aiming implements Controls {
  readonly aim = signal<Cell | null>(null);
  /** Counts the aims taken by key, each of which the focus follows. */
  readonly keyedAims = signal(0);
  readonly layout: ReadonlySignal<BoardLayout>;
  abstract readonly ship: Cell;
  protected abstract readonly gate: Cell;
  /** What a screen reader says of each cell, by cell index. */
  abstract readonly names: ReadonlySignal<string[]>;

  constructor(readonly size: Size) {
    this.layout = computed(() => new BoardLayout(size, upright.value));
  }

  /** Moves to a cell. The ship's own is a rest. */
  abstract choose(cell: Cell): Promise<void>;

  aimAt(cell: Cell): void {
    if (!this.aim.value || !sameCell(cell, this.aim.value)) this.aim.value = cell;
  }

  press(action: string): void {
    const [step, aim] = [STEPS[action], this.aim.value];
    if (step) this.aimByKey(this.beside(aim ?? this.ship, step));
    else if (action === 'gate' || action === 'ship') this.aimByKey(this[action]);
    else if (action === 'rest') this.choose(this.ship);
    else if (action === 'jump' && aim) this.choose(aim);
    else if (action === 'jump') this.aimByKey(this.ship);
  }

  private beside(cell: Cell, [dx, dy]: [number, number]): Cell {
    const layout = this.layout.value;
    const { x, y } = layout.placeOf(cell);
    return layout.cellAt(clamp(x + dx, 0, layout.across - 1), clamp(y + dy, 0, layout.down - 1));
  }

  protected aimByKey(cell: Cell): void {
    this.aimAt(cell);
    this.keyedAims.value++;
  }
}
