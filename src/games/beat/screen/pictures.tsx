import type { JSX } from 'preact';
import { useCallback } from 'preact/hooks';
import { paintSky } from '../../../engine/neon/sky-art.ts';
import { alpha, type Brush, DANGER, mix } from '../../../engine/paint.ts';
import { Picture } from '../../../ui/picture.tsx';
import { courseOf } from '../rules/course.ts';
import { EMPTY, type Level, ROWS } from '../rules/level.ts';
import { TILES_PER_BAR, TILES_PER_PHRASE } from '../rules/tempo.ts';
import { skyOf } from './skies.ts';
import { FLOOR_DEPTH } from './tile-art.ts';
import { paintTrack } from './track-art.ts';
import './pictures.css';

const LINE_HEIGHT = ROWS + 2;

/** The bar with the most kinds of thing in it. */
export function Thumbnail({ level }: { level: Level }): JSX.Element {
  const paint = useCallback(
    (brush: Brush, width: number, height: number) => {
      const course = courseOf(level);
      const variety = Array.from({ length: level.phrases.length * 2 }, (_, bar) => {
        const columns = course.columns.slice(bar * TILES_PER_BAR, (bar + 1) * TILES_PER_BAR);
        const cells = columns.flatMap(({ upright }) => [...upright.cells]).filter((cell) => cell !== EMPTY);
        return new Set(cells).size + Math.min(cells.length, 12) / 13;
      });
      const first = variety.indexOf(Math.max(...variety)) * TILES_PER_BAR;
      const tile = width / TILES_PER_BAR;
      const floor = height - 1.2 * tile;
      paintSky(brush, width, height, floor, skyOf(level));
      brush.translate((0.5 - first) * tile, floor);
      brush.scale(tile, tile);
      paintTrack(brush, course, first, first + TILES_PER_BAR, skyOf(level));
    },
    [level],
  );
  return <Picture class="beat-thumbnail" paint={paint} />;
}

/** In as many lines as make it about as high as wide. `failures` has, by tile, the share of failed tries that ended there. */
export function WholeLevel({ level, failures }: { level: Level; failures: ReadonlyMap<number, number> }): JSX.Element {
  const tiles = level.phrases.length * TILES_PER_PHRASE;
  const across = TILES_PER_PHRASE * Math.ceil(Math.sqrt(tiles * LINE_HEIGHT) / TILES_PER_PHRASE - 0.2);
  const lines = Math.ceil(tiles / across);
  const paint = useCallback(
    (brush: Brush, width: number) => {
      const [course, sky] = [courseOf(level), skyOf(level)];
      brush.scale(width / across, width / across);
      for (let first = 0; first < tiles; first += across) {
        const end = Math.min(tiles, first + across);
        brush.save();
        brush.translate(0.5 - first, (first / across + 1) * LINE_HEIGHT - 1 - FLOOR_DEPTH);
        brush.fillStyle = mix(sky.deep, sky.horizon, 0.35);
        brush.fillRect(first - 0.5, -ROWS, end - first, ROWS);
        for (const [tile, share] of failures) {
          brush.fillStyle = alpha(DANGER, 0.3 + 0.6 * share);
          if (tile >= first && tile < end) brush.fillRect(tile - 1, -ROWS, 2, ROWS);
        }
        paintTrack(brush, course, first, end, sky);
        brush.restore();
      }
    },
    [level, failures, tiles, across],
  );
  return (
    <div class="beat-whole" style={{ aspectRatio: across / (lines * LINE_HEIGHT) }}>
      <Picture paint={paint} />
    </div>
  );
}
