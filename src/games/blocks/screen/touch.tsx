import {
  ArrowDown,
  ArrowDownToLine,
  ArrowLeft,
  ArrowLeftRight,
  ArrowRight,
  type LucideIcon,
  RefreshCw,
  RotateCcw,
  RotateCw,
} from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { clamp } from '../../../core/maths.ts';
import { type Message, msg, verbatim } from '../../../core/message.ts';
import { capturePointer, pointerOn } from '../../../engine/input/pointer.ts';
import type { Play, ShownRun } from '../../../engine/screen.ts';
import { PadButton } from '../../../ui/arena.tsx';
import { t } from '../../../ui/text.ts';
import { ACTIONS } from './controls.ts';
import { GESTURE } from './finesse/grader.ts';
import { Gesture, type Touch } from './gestures.ts';
import type { BlocksTypes } from './types.ts';

const ICONS: Record<string, LucideIcon> = {
  left: ArrowLeft,
  right: ArrowRight,
  down: ArrowDown,
  drop: ArrowDownToLine,
  cw: RotateCw,
  ccw: RotateCcw,
  flip: RefreshCw,
  hold: ArrowLeftRight,
};
const WORDS: Record<string, Message | undefined> = { hold: msg('Hold'), flip: msg('180°'), drop: msg('Drop') };

function Pad({ play, actions }: { play: Play; actions: string[] }): JSX.Element {
  return (
    <div class="blocks-pad" data-buttons={actions.length}>
      {actions.map((action) => {
        const Icon = ICONS[action];
        const word = WORDS[action];
        const label = t(ACTIONS.find(({ id }) => id === action)?.label ?? verbatim(action));
        return (
          <PadButton key={action} play={play} action={action} label={label}>
            <Icon size={word ? 20 : 26} aria-hidden="true" />
            {word && <small aria-hidden="true">{t(word)}</small>}
          </PadButton>
        );
      })}
    </div>
  );
}

export function thumbsFor(play: Play, modern: boolean): [JSX.Element, JSX.Element] {
  const right = modern ? ['hold', 'ccw', 'cw', 'flip', 'drop'] : ['ccw', 'cw', 'drop'];
  return [
    <Pad key="left" play={play} actions={['left', 'right', 'down']} />,
    <Pad key="right" play={play} actions={right} />,
  ];
}

function touchOf(event: PointerEvent): Touch {
  const { x, y } = pointerOn(event, event.currentTarget as Element);
  return { x, y, time: event.timeStamp };
}

interface SurfaceProps {
  run: ShownRun<BlocksTypes>;
  play: Play;
  children: ComponentChildren;
}

/** Takes gestures anywhere on the stage, so that the thumb need not cover the well. */
export function GestureSurface({ run, play, children }: SurfaceProps): JSX.Element {
  const fingers = useRef(new Map<number, { gesture: Gesture; pieces: number }>()).current;
  const follow = (event: PointerEvent, phase: 'move' | 'end'): void => {
    const finger = fingers.get(event.pointerId);
    if (phase === 'end') fingers.delete(event.pointerId);
    // A gesture belongs to the piece that it began with.
    if (!finger || finger.pieces !== run.view.peek().pieces) return;
    for (const action of finger.gesture[phase](touchOf(event))) {
      play.notePress(GESTURE);
      if (action === 'drop') {
        // As the drop button does, so that one meant for a piece that has just locked is ignored.
        play.press(action);
        play.release(action);
      } else play.send(action);
    }
  };
  const begin = (event: PointerEvent): void => {
    if (event.pointerType === 'mouse' || (event.target as Element).closest('button, .blocks-pad')) return;
    const { x, width, height } = pointerOn(event, event.currentTarget as Element);
    const step = clamp(Math.min(width, height) / 16, 20, 40);
    const gesture = new Gesture(touchOf(event), step, x < width / 2 ? 'ccw' : 'cw');
    fingers.set(event.pointerId, { gesture, pieces: run.view.peek().pieces });
    capturePointer(event);
  };
  return (
    <div
      class="blocks-surface"
      onPointerDown={begin}
      onPointerMove={(event) => follow(event, 'move')}
      onPointerUp={(event) => follow(event, 'end')}
      onPointerCancel={(event) => fingers.delete(event.pointerId)}
    >
      {children}
    </div>
  );
}
