import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { clamp } from '../../../core/maths.ts';
import type { DashView } from '../rules/state.ts';
import { stepsOf } from '../rules/steps.ts';
import { Strip } from './strip.tsx';
import { useWidth } from './use-width.ts';

const TILE_PIXELS = { least: 13, cosy: 17, most: 24 };
const NARROW = { below: 560, rows: 3 };

interface MapProps {
  view: DashView;
  /** How far ahead of the cube the player is looking. */
  peek: number;
  route: string;
}

/** The whole level at a glance. One that is too long for that shows the part being looked at. */
export function LevelMap({ view: { tiles, tile }, peek, route }: MapProps): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const width = Math.max(useWidth(box), 100);
  const narrow = width < NARROW.below;
  const fitting = Math.floor(width / (narrow ? TILE_PIXELS.cosy : TILE_PIXELS.least));
  const rows = Math.min(narrow ? NARROW.rows : 1, Math.ceil(tiles.length / fitting));
  const count = Math.min(fitting, Math.ceil(tiles.length / rows));
  const first = clamp(Math.round(tile + peek) - 4, 0, Math.max(0, tiles.length - rows * count));
  const inSight = tiles.length <= (narrow ? 8 : 12);
  const steps = stepsOf(tiles, tile, route);
  return (
    <div class="dash-map" ref={box}>
      <div hidden={inSight} style={{ maxWidth: `${count * TILE_PIXELS.most}px` }}>
        {Array.from({ length: rows }, (_, row) => (
          <Strip key={row} tiles={tiles} from={first + row * count} count={count} cube={tile} route={steps} />
        ))}
      </div>
    </div>
  );
}
