import { msg } from '../../../core/message.ts';
import { type Action, type Controls, PAD } from '../../../engine/input/actions.ts';
import type { Play, ShownRun } from '../../../engine/screen.ts';
import type { Key } from '../rules/state.ts';
import type { WalkTypes } from './types.ts';

export const ACTIONS: readonly Action[] = [
  { id: 'left', label: msg('Walk left'), bindings: ['ArrowLeft', 'KeyA', PAD.left] },
  { id: 'right', label: msg('Walk right'), bindings: ['ArrowRight', 'KeyD', PAD.right] },
  { id: 'jump', label: msg('Jump, or dive in Expedition'), bindings: ['Space', PAD.a] },
  { id: 'wings', label: msg('Fly, together with Jump'), bindings: ['ShiftLeft', 'ShiftRight'] },
  { id: 'fly', label: msg('Fly'), bindings: ['ArrowUp', 'KeyW', PAD.b, PAD.rightTrigger] },
  { id: 'dive', label: msg('Dive in Expedition'), bindings: ['ArrowDown', 'KeyS', PAD.down] },
];

/** Keeps the run's held inputs equal to what the player holds, also after a resume or the coach's turn. */
export class WalkControls implements Controls {
  private readonly down = new Set<string>();

  constructor(
    private readonly run: Pick<ShownRun<WalkTypes>, 'view' | 'automatic'>,
    private readonly play: Pick<Play, 'send'>,
  ) {}

  press(action: string): void {
    this.down.add(action);
    this.tick();
    if (action === 'jump' && !this.down.has('wings')) this.hold('jump', true);
  }

  release(action: string): void {
    this.down.delete(action);
    if (!this.run.automatic.value) this.tick();
  }

  tick(): void {
    const { down } = this;
    this.hold('left', down.has('left'));
    this.hold('right', down.has('right'));
    this.hold('fly', down.has('fly') || (down.has('jump') && down.has('wings')));
    if (!down.has('jump')) this.hold('jump', false);
  }

  private hold(key: Key, wanted: boolean): void {
    if (this.run.view.value.held.includes(key) !== wanted) this.play.send((wanted ? '+' : '-') + key);
  }
}
