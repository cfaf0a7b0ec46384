import { Plus } from 'lucide-preact';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { clamp } from '../../../../core/maths.ts';
import { capturePointer } from '../../../../engine/input/pointer.ts';
import { t } from '../../../../ui/text.ts';
import { MOST_PLAYED_TILES } from '../../rules/config.ts';
import type { Step } from '../../rules/steps.ts';
import { FLOOR, SPIKE, TELEPORT, type Tile } from '../../rules/track.ts';
import { tileWords } from '../narration.ts';
import { Strip } from '../strip.tsx';
import { useWidth } from '../use-width.ts';
import { nextKind, painted, resized } from './edits.ts';
import { placesAcross } from './rows.ts';

/** A mouse needs less room than a finger. */
const LEAST_TILE_PIXELS = globalThis.matchMedia?.('(any-pointer: coarse)').matches ? 44 : 38;
const TYPED_KINDS: Record<string, Tile | undefined> = { _: FLOOR, '-': FLOOR, '^': SPIKE, '*': TELEPORT };

interface GridProps {
  tiles: string;
  /** Without one, a tap advances a tile to the next kind. */
  tool: Tile | null;
  route: readonly Step[];
  blocked: number | undefined;
  /** Changes with the same `gesture` are one stroke. */
  onChange(tiles: string, gesture?: unknown): void;
}

interface Stroke {
  kind: Tile;
  /** The tile that the pointer was last on, if it is on one. */
  last: number | undefined;
  tiles: string;
}

function tileUnder({ clientX, clientY }: MouseEvent): number | undefined {
  const tile = document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>('[data-tile]')?.dataset.tile;
  return tile === undefined ? undefined : Number(tile);
}

/** The level in rows, to paint on with a pointer or with the arrow keys and Enter. */
export function Grid({ tiles, tool, route, blocked, onChange }: GridProps): JSX.Element {
  const box = useRef<HTMLFieldSetElement>(null);
  const stroke = useRef<Stroke | null>(null);
  const [cursor, setCursor] = useState(0);
  const places = Math.min(tiles.length + 1, MOST_PLAYED_TILES);
  const across = placesAcross(places, Math.floor(useWidth(box) / LEAST_TILE_PIXELS));
  const rowOf = (tile: number): number => Math.floor(tile / across);
  const set = (tile: number, kind: Tile): void => onChange(painted(tiles, tile, tile, kind));

  function paintTo(tile: number | undefined): void {
    const current = stroke.current;
    if (!current) return;
    if (tile !== undefined) {
      // A fast drag reports only some of the tiles that it crosses.
      const from = current.last !== undefined && rowOf(current.last) === rowOf(tile) ? current.last : tile;
      current.tiles = painted(current.tiles, from, tile, current.kind);
      onChange(current.tiles, current);
    }
    current.last = tile;
  }

  function onPointerDown(event: PointerEvent): void {
    const tile = tileUnder(event);
    const kind = event.button === 2 ? FLOOR : tool;
    if (tile === undefined || kind === null || event.button === 1) return;
    capturePointer(event);
    stroke.current = { kind, last: tile, tiles };
    // A finger may be starting to scroll the page, so it paints once it moves sideways or lifts.
    if (event.pointerType !== 'touch') paintTo(tile);
  }

  function onPointerMove(event: PointerEvent): void {
    const tile = stroke.current ? tileUnder(event) : undefined;
    const last = stroke.current?.last;
    const inRow = tile !== undefined && last !== undefined && rowOf(tile) === rowOf(last);
    if (tile !== last && (inRow || event.pointerType !== 'touch')) paintTo(tile);
  }

  function onKeyDown(event: KeyboardEvent, tile: number): void {
    if (event.ctrlKey || event.metaKey) return;
    const strides: Record<string, number | undefined> = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -across,
      ArrowDown: across,
      Home: -tiles.length,
      End: tiles.length,
    };
    const typed = TYPED_KINDS[event.key];
    const stride = typed ? 1 : strides[event.key];
    if (typed) set(tile, typed);
    else if (event.key === 'Insert')
      onChange(`${tiles.slice(0, tile)}${FLOOR}${tiles.slice(tile)}`.slice(0, MOST_PLAYED_TILES));
    else if (event.key === 'Delete') onChange(tiles.slice(0, tile) + tiles.slice(tile + 1) || FLOOR);
    else if (stride === undefined) return;
    event.preventDefault();
    const last = tiles.length - (event.key === 'Delete' ? 2 : 1);
    box.current?.querySelector<HTMLElement>(`[data-tile="${clamp(tile + (stride ?? 0), 0, last)}"]`)?.focus();
  }

  const place = (tile: number): JSX.Element =>
    tile === tiles.length ? (
      <button
        key="add"
        type="button"
        class="dash-add"
        aria-label={t('Add a tile')}
        onClick={() => onChange(resized(tiles, tile + 1))}
      >
        <Plus size={20} aria-hidden="true" />
      </button>
    ) : (
      <button
        key={tile}
        type="button"
        data-tile={tile}
        data-blocked={tile === blocked}
        tabIndex={tile === Math.min(cursor, tiles.length - 1) ? 0 : -1}
        aria-label={t('Tile {tile}: {kind}', { tile, kind: tileWords(tiles, tile) })}
        onFocus={() => setCursor(tile)}
        onKeyDown={(event) => onKeyDown(event, tile)}
        onClick={() => set(tile, tool ?? nextKind(tiles[tile]))}
      />
    );

  return (
    <fieldset
      ref={box}
      class="dash-grid keeps-colours"
      aria-label={t('Tiles')}
      style={{ '--across': across }}
      onPointerDown={onPointerDown}
      onPointerMove={onPointerMove}
      onPointerUp={() => {
        paintTo(stroke.current?.last);
        stroke.current = null;
      }}
      onPointerCancel={() => {
        stroke.current = null;
      }}
      onContextMenu={(event) => event.preventDefault()}
    >
      {Array.from({ length: Math.ceil(places / across) }, (_, row) => (
        <div key={row} class="dash-row">
          <Strip
            numbered
            tiles={tiles}
            from={row * across}
            count={across}
            route={route}
            cube={tiles[0] === SPIKE ? undefined : 0}
          />
          <div>
            {Array.from({ length: Math.min(across, places - row * across) }, (_, column) =>
              place(row * across + column),
            )}
          </div>
        </div>
      ))}
    </fieldset>
  );
}
