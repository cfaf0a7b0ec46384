import type { Play, ShownRun } from '../screen.ts';
import type { Controls } from './actions.ts';
import { capturePointer } from './pointer.ts';

/** A game's one button. It is pressed by the input `+NAME` and let go by `-NAME`. */
interface Button {
  name: string;
  isHeld(): boolean;
  isTimed?: boolean;
}

/** Every action is the button. It is kept equal to what the player holds, also after a resume. */
export class OneButtonControls implements Controls {
  readonly isTimed: boolean | undefined;
  private readonly down = new Set<string>();

  constructor(
    private readonly button: Button,
    private readonly run: Pick<ShownRun, 'automatic'>,
    private readonly play: Pick<Play, 'send'>,
  ) {
    this.isTimed = button.isTimed;
  }

  press(action: string): void {
    // Where time counts, a second finger's tap is a press of its own.
    if (this.isTimed && this.button.isHeld()) this.play.send(`-${this.button.name}`);
    this.down.add(action);
    this.tick();
  }

  release(action: string): void {
    this.down.delete(action);
    if (!this.run.automatic.value) this.tick();
  }

  tick(): void {
    const wanted = this.down.size > 0;
    if (wanted !== this.button.isHeld()) this.play.send(`${wanted ? '+' : '-'}${this.button.name}`);
  }
}

type PointerHandlers = Record<'onPointerDown' | 'onPointerUp' | 'onPointerCancel', (event: PointerEvent) => void>;

/** Makes an element the button, for any number of fingers. */
export function touchesAsButton(play: Play | null): PointerHandlers {
  const lift = ({ pointerId, timeStamp }: PointerEvent): void => play?.release(`finger ${pointerId}`, timeStamp);
  return {
    onPointerDown: (event) => {
      capturePointer(event);
      play?.press(`finger ${event.pointerId}`, event.timeStamp);
    },
    onPointerUp: lift,
    onPointerCancel: lift,
  };
}
