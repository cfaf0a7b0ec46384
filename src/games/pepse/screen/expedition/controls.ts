import type { Controls } from '../../../../engine/input/actions.ts';
import type { Play, ShownRun } from '../../../../engine/screen.ts';
import type { ExpeditionTypes } from '../types.ts';

/** There is one button, so every action is that button. It is kept equal to what the player holds, also after a resume. */
export class DiveControls implements Controls {
  private readonly down = new Set<string>();

  constructor(
    private readonly run: Pick<ShownRun<ExpeditionTypes>, 'view' | 'automatic'>,
    private readonly play: Pick<Play, 'send'>,
  ) {}

  press(action: string): void {
    this.down.add(action);
    this.tick();
  }

  release(action: string): void {
    this.down.delete(action);
    if (!this.run.automatic.value) this.tick();
  }

  tick(): void {
    const [wanted, held] = [this.down.size > 0, this.run.view.value.held.length > 0];
    if (wanted !== held) this.play.send(wanted ? '+dive' : '-dive');
  }
}
