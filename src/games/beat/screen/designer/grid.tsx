import type { ReadonlySignal, Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useCallback, useEffect, useRef } from 'preact/hooks';
import { clamp, lerp } from '../../../../core/maths.ts';
import type { Message } from '../../../../core/message.ts';
import type { Design } from '../../../../editor/design.ts';
import { capturePointer, pointerOn } from '../../../../engine/input/pointer.ts';
import type { Brush } from '../../../../engine/paint.ts';
import { Picture } from '../../../../ui/picture.tsx';
import { t } from '../../../../ui/text.ts';
import { type Findings, placeOf } from '../../coach/proof.ts';
import { courseOf } from '../../rules/course.ts';
import { type Level, ROWS } from '../../rules/level.ts';
import { TILES_PER_BEAT, TILES_PER_PHRASE } from '../../rules/tempo.ts';
import { skyOf } from '../skies.ts';
import { FLOOR_DEPTH } from '../tile-art.ts';
import { paint, type Spot, type ToolId, toolAt } from './edits.ts';
import { paintPhrase } from './grid-art.ts';

const STEPS: Record<string, readonly [tiles: number, rows: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
  PageUp: [-TILES_PER_PHRASE, 0],
  PageDown: [TILES_PER_PHRASE, 0],
};

interface GridProps {
  design: Design<Level>;
  cursor: Signal<Spot>;
  tool: ToolId | null;
  names: Record<ToolId, Message>;
  findings: Findings | undefined;
  /** The tile that is being heard. */
  playhead: ReadonlySignal<number | null>;
}

function Playhead({ playhead, first }: Pick<GridProps, 'playhead'> & { first: number }): JSX.Element | null {
  return playhead.value === null ? null : <span class="beat-playhead" style={{ '--tile': playhead.value - first }} />;
}

/** The phrase that the cursor is in. A mouse drags, a finger taps and scrolls, and the arrow keys move the cursor. */
export function Grid({ design, cursor, tool, names, findings, playhead }: GridProps): JSX.Element {
  const { level } = design;
  const { tile, row } = cursor.value;
  const first = tile - (tile % TILES_PER_PHRASE);
  const stroke = useRef<{ tool: ToolId | null }>(undefined);
  const isMouse = useRef(false);
  const marker = useRef<HTMLSpanElement>(null);
  useEffect(() => marker.current?.scrollIntoView({ block: 'nearest', inline: 'nearest' }), [tile]);
  const draw = useCallback(
    (brush: Brush, width: number) => {
      brush.scale(width / TILES_PER_PHRASE, width / TILES_PER_PHRASE);
      paintPhrase(brush, courseOf(level), first, skyOf(level), findings);
    },
    [level, first, findings],
  );

  function spotOf(event: MouseEvent): Spot {
    const { x, y, width } = pointerOn(event, event.currentTarget as Element);
    const side = width / TILES_PER_PHRASE;
    const across = clamp(Math.floor(x / side), 0, TILES_PER_PHRASE - 1);
    return { tile: first + across, row: clamp(ROWS - 1 - Math.floor(y / side), 0, ROWS - 1) };
  }
  function apply(spot: Spot): void {
    cursor.value = spot;
    if (stroke.current?.tool) design.edit({ level: paint(design.level, spot, stroke.current.tool) }, stroke.current);
  }
  /** A stroke that begins on its own kind takes away. */
  function begin(spot: Spot): void {
    stroke.current = { tool: tool && toolAt(design.level, spot) === tool ? 'eraser' : tool };
    apply(spot);
  }
  function onPointerDown(event: PointerEvent): void {
    isMouse.current = event.pointerType === 'mouse';
    if (!isMouse.current || event.button !== 0) return;
    capturePointer(event);
    begin(spotOf(event));
  }
  function onPointerMove(event: PointerEvent): void {
    if (!stroke.current || !isMouse.current || event.buttons !== 1) return;
    const [from, to] = [cursor.value, spotOf(event)];
    // A quick drag skips cells.
    const count = Math.max(Math.abs(to.tile - from.tile), Math.abs(to.row - from.row));
    for (let index = 1; index <= count; index++) {
      const along = (axis: keyof Spot): number => Math.round(lerp(from[axis], to[axis], index / count));
      apply({ tile: along('tile'), row: along('row') });
    }
  }
  function onClick(event: MouseEvent): void {
    if (event.detail === 0) begin(cursor.value);
    else if (!isMouse.current) begin(spotOf(event));
    stroke.current = undefined;
  }
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Delete' || event.key === 'Backspace')
      design.edit({ level: paint(level, cursor.value, 'eraser') });
    if (!Object.hasOwn(STEPS, event.key)) return;
    event.preventDefault();
    const [tiles, rows] = STEPS[event.key];
    const lastTile = level.phrases.length * TILES_PER_PHRASE - 1;
    cursor.value = {
      tile: clamp(cursor.value.tile + tiles, 0, lastTile),
      row: clamp(cursor.value.row + rows, 0, ROWS - 1),
    };
  }

  const here = toolAt(level, cursor.value);
  return (
    <div class="beat-grid">
      <button
        type="button"
        aria-label={t('The track. The arrow keys move the cursor, and Space draws.')}
        style={{ '--across': TILES_PER_PHRASE, '--up': ROWS + FLOOR_DEPTH, '--rows': ROWS }}
        {...{ onPointerDown, onPointerMove, onClick, onKeyDown }}
      >
        <Picture paint={draw} />
        <span ref={marker} class="beat-cursor" style={{ '--tile': tile - first, '--row': row }} />
        <Playhead playhead={playhead} first={first} />
      </button>
      <p class="unseen" role="status">
        {t('{place}, tile {tile}, row {row}: {what}', {
          place: placeOf(tile),
          tile: (tile % TILES_PER_BEAT) + 1,
          row: row + 1,
          what: here === 'eraser' ? t('Empty') : t(names[here]),
        })}
      </p>
    </div>
  );
}
