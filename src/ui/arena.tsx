import { type ComponentChildren, createContext, type HTMLAttributes, type JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { deviceInHand } from '../engine/input/device.ts';
import { capturePointer } from '../engine/input/pointer.ts';
import type { Play } from '../engine/screen.ts';
import { Digits } from './digits.tsx';
import { t } from './text.ts';
import './arena.css';

/** The line that the page around a game wants shown: the coach's reason, or the controls. */
export const ArenaNote = createContext<ComponentChildren>(null);

interface ArenaProps {
  /** The field's width over its height. Without one the field is the whole stage, and the rest floats over it. */
  aspect?: number;
  /** Left of the field in landscape, above it in portrait. */
  stats: ComponentChildren;
  /** Right of the field in landscape, below it in portrait. Keep its height steady: a new size is a new scene. */
  aside?: ComponentChildren;
  /** Buttons for the left and right thumb. They show once the player has touched the screen. */
  thumbs?: readonly [left: ComponentChildren, right: ComponentChildren];
  class?: string;
  /** A `Field`. */
  children: ComponentChildren;
}

type SeatArenaProps = Pick<ArenaProps, 'thumbs' | 'class' | 'children'>;

function Thumbs({ thumbs }: Required<Pick<ArenaProps, 'thumbs'>>): JSX.Element {
  return (
    <div class="arena-thumbs">
      <div class="thumb">{thumbs[0]}</div>
      <div class="thumb">{thumbs[1]}</div>
    </div>
  );
}

/** The layout that gives a game's field all the room there is, in portrait and in landscape. */
export function Arena({ aspect, stats, aside, thumbs, class: extra = '', children }: ArenaProps): JSX.Element {
  const note = useContext(ArenaNote);
  const shape = aspect === undefined ? 'open' : aspect <= 1 ? 'tall' : 'wide';
  return (
    <div class={`arena arena-${shape} ${extra}`} style={{ '--aspect': aspect }}>
      <div class="arena-slot">{children}</div>
      <dl class="arena-stats">{stats}</dl>
      {aside && <div class="arena-aside">{aside}</div>}
      {note && <div class="arena-note">{note}</div>}
      {thumbs && deviceInHand.value === 'touch' && <Thumbs thumbs={thumbs} />}
    </div>
  );
}

/** The layout of one seat in a match. The match says where its field goes, and whether its buttons show. */
export function SeatArena({ thumbs, class: extra = '', children }: SeatArenaProps): JSX.Element {
  return (
    <div class={`seat-arena ${extra}`}>
      {children}
      {thumbs && <Thumbs thumbs={thumbs} />}
    </div>
  );
}

/** Marks where the scene draws the game: its box is `stage.field`. It takes pointer handlers and children. */
export function Field(props: HTMLAttributes<HTMLDivElement>): JSX.Element {
  return <div {...props} class={`field ${props.class ?? ''}`} />;
}

interface StatProps {
  /** What styles find it by, whatever the language. */
  id: string;
  label: string;
  value: string | number;
  /** Small text after the value: "/ 100". */
  unit?: string;
  /** No space before the unit: for decimals. */
  tight?: boolean;
  /** A gauge, say. */
  children?: ComponentChildren;
}

/** A large value under a small label. It belongs in a `dl`. */
export function Stat({ id, label, value, unit, tight, children }: StatProps): JSX.Element {
  return (
    <div class="stat" data-stat={id}>
      <dt>{label}</dt>
      <dd>
        <Digits text={String(value)} />
        {unit && <small>{tight ? unit : t(' {unit}', { unit })}</small>}
        {children}
      </dd>
    </div>
  );
}

/** A bar that is `share` full, with a tick at the share `mark`. The number beside it says the same in words. */
export function Gauge({ share, mark, low }: { share: number; mark?: number; low?: boolean }): JSX.Element {
  return (
    <span class={low ? 'gauge gauge-low' : 'gauge'} aria-hidden="true">
      <span class="gauge-fill" style={{ width: `${Math.min(1, share) * 100}%` }} />
      {mark !== undefined && <span class="gauge-mark" style={{ left: `${Math.min(1, mark) * 100}%` }} />}
    </span>
  );
}

interface PadButtonProps {
  play: Play;
  action: string;
  label: string;
  children: ComponentChildren;
}

/** An on-screen button that holds an action for as long as it is touched. */
export function PadButton({ play, action, label, children }: PadButtonProps): JSX.Element {
  const release = (): void => play.release(action);
  return (
    <button
      type="button"
      class="pad-button"
      aria-label={label}
      onPointerDown={(event) => {
        event.preventDefault();
        capturePointer(event);
        play.press(action);
      }}
      onPointerUp={release}
      onPointerCancel={release}
      onClick={({ detail }) => {
        // A screen reader or a keyboard clicks without a pointer.
        if (detail > 0) return;
        play.press(action);
        release();
      }}
    >
      {children}
    </button>
  );
}
