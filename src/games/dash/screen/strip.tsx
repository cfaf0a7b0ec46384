// A level drawn small and flat, a row at a time: for the map, the designer and thumbnails.
import type { JSX } from 'preact';
import { t } from '../../../ui/text.ts';
import type { Step } from '../rules/steps.ts';
import { canStandOn, REST, SPIKE, TELEPORT } from '../rules/track.ts';
import './strip.css';

/** A tile is 10 units wide, with its surface at 0. */
const UNITS = 10;
const ABOVE = 11.5;
const BELOW = 4;

interface StripProps {
  tiles: string;
  /** The row shows `count` places from tile `from`. Those past the level's end stay empty. */
  from: number;
  count: number;
  route?: readonly Step[];
  cube?: number;
  numbered?: boolean;
  /** By tile, the share of failed tries that ended there. */
  failures?: ReadonlyMap<number, number>;
}

const middle = (tile: number): number => (tile + 0.5) * UNITS;

const slab = (x: number): string => `M${x - 4.1} 0.6h8.2v2.6h-8.2z`;
const thorn = (x: number): string => `M${x - 3.2} -0.6l3.2 -6l3.2 6z`;
const portal = (x: number): string => `M${x} -0.9a2.3 3.5 0 1 1 0.01 0z`;
const flag = (x: number): string => `M${x - 2} -0.4v-8.4l5.4 2l-5.4 2`;

function hopPath({ move, from }: Step): string {
  return move === REST ? '' : `M${middle(from)} -1q${move * 5} ${-9 - 3.5 * move} ${move * UNITS} 0`;
}

function carryPath({ move, from, to }: Step): string {
  return to > from + move ? `M${middle(from + move)} -4.4H${middle(to) - 3}q3 0 3 3.4` : '';
}

export function Strip({ tiles, from, count, route = [], cube, numbered, failures }: StripProps): JSX.Element {
  const last = tiles.length - 1;
  const shown = Array.from({ length: Math.max(0, Math.min(count, tiles.length - from)) }, (_, index) => from + index);
  const floors = shown.filter((tile) => canStandOn(tiles, tile));
  const spikes = shown.filter((tile) => tiles[tile] === SPIKE);
  const teleports = shown.filter((tile) => tile > 0 && tiles[tile] === TELEPORT);
  const steps = route.filter((step) => step.to >= from && step.from < from + count);
  const rests = steps.filter(({ move }) => move === REST).map((step) => step.from);
  const path = (places: number[], shape: (x: number) => string): string => places.map(middle).map(shape).join('');
  const height = ABOVE + BELOW + (numbered ? 3.5 : 0);
  return (
    <svg class="strip" viewBox={`${from * UNITS} ${-ABOVE} ${count * UNITS} ${height}`} aria-hidden="true">
      {shown.map((tile) => {
        const share = failures?.get(tile);
        if (share === undefined) return null;
        return (
          <g key={tile} class="strip-failure">
            <rect x={tile * UNITS + 0.3} y={-11} width={9.4} height={14.7} rx={1.5} opacity={0.25 + 0.5 * share} />
            <text x={middle(tile)} y={-7.7}>
              {t('{share, number, percent}', { share })}
            </text>
          </g>
        );
      })}
      <path class="strip-floor" d={path(floors, slab)} />
      <path class="strip-spike" d={path(spikes, slab) + path(spikes, thorn)} />
      <path class="strip-teleport" d={path(teleports, slab) + path(teleports, portal)} />
      {floors.includes(last) && last > 0 && <path class="strip-finish" d={slab(middle(last)) + flag(middle(last))} />}
      <path class="strip-route" d={steps.map(hopPath).join('')} />
      <path class="strip-route strip-carry" d={steps.map(carryPath).join('')} />
      {cube !== undefined && (
        <rect class="strip-cube" x={middle(cube) - 2.8} y={-6} width={5.6} height={5.6} rx={1.2} />
      )}
      {[...new Set(rests)].map((tile) => (
        <text key={tile} class="strip-rests" x={middle(tile)} y={-8}>
          +{rests.filter((other) => other === tile).length}
        </text>
      ))}
      {numbered &&
        shown.map((tile) => (
          <text key={tile} x={middle(tile)} y={6.7}>
            {tile}
          </text>
        ))}
    </svg>
  );
}

const THUMBNAIL_ROWS = 4;

/** The start of a level, or all of a short one, in a box of 16 by 10. */
export function Thumbnail({ tiles }: { tiles: string }): JSX.Element {
  const count = Math.min(14, Math.max(7, Math.ceil(Math.sqrt(tiles.length * 3.2))));
  const rows = Math.min(THUMBNAIL_ROWS, Math.ceil(tiles.length / count));
  return (
    <span class="strip-thumbnail">
      {Array.from({ length: rows }, (_, row) => (
        <Strip key={row} tiles={tiles} from={row * count} count={count} cube={tiles[0] === SPIKE ? undefined : 0} />
      ))}
    </span>
  );
}

/** All of a level, with where players failed. */
export function WholeLevel({ tiles, failures }: Pick<StripProps, 'tiles' | 'failures'>): JSX.Element {
  const count = Math.min(25, Math.max(8, Math.ceil(Math.sqrt(tiles.length * 3.2))));
  return (
    <span class="strip-whole">
      {Array.from({ length: Math.ceil(tiles.length / count) }, (_, row) => (
        <Strip key={row} tiles={tiles} from={row * count} count={count} cube={0} failures={failures} />
      ))}
    </span>
  );
}
