import { ChevronLeft, ChevronRight } from 'lucide-preact';
import type { JSX } from 'preact';
import { useCallback, useMemo, useState } from 'preact/hooks';
import { clamp } from '../../../core/maths.ts';
import { upright } from '../../../engine/input/device.ts';
import type { Painter } from '../../../engine/paint.ts';
import { Button } from '../../../ui/button.tsx';
import { Picture } from '../../../ui/picture.tsx';
import { t } from '../../../ui/text.ts';
import type { Spot } from '../rules/state.ts';
import { Landscape } from './art/landscape.ts';
import { shotOf } from './art/shot.ts';
import { PENS, paintTrail } from './art/trail.ts';
import { extentOf, type Journey } from './journey.ts';
import type { Land } from './scenery/land.ts';

/** Dark enough for the paths to stand out. */
const DUSK = 0.29;
/** The share of a close-up that a button moves it by. */
const STRIDE = 0.8;

/** A close-up of the journeys in their world, over a strip that shows the whole way and moves the close-up. */
export function JourneyMap({ land, journeys }: { land: Land; journeys: readonly Journey[] }): JSX.Element {
  const aspect = upright.value ? 1.15 : 3.6;
  const extent = useMemo(() => extentOf(land.world, journeys, aspect), [land, journeys, aspect]);
  const landscape = useMemo(() => new Landscape(), []);
  const { left, width, bottom, height, shownWidth, shownHeight } = extent;
  const [middle, setMiddle] = useState(journeys[0].path[0].x - left);
  const offset = clamp(middle - shownWidth / 2, 0, width - shownWidth);
  const paint = useCallback<Painter>(
    (brush, screenWidth) => {
      const scale = screenWidth / shownWidth;
      brush.scale(scale, scale);
      const framing = {
        brush,
        width: shownWidth,
        height: shownHeight,
        left: left + offset,
        top: bottom + shownHeight,
        zoom: brush.getTransform().a,
        ticks: 0,
        focus: left + offset + shownWidth / 2,
        parallax: false,
      };
      const shot = shotOf(land, framing, DUSK);
      landscape.paintWalk(shot, { fruit: [], regrowing: [] });
      // The player's own path goes on top.
      for (let index = journeys.length - 1; index >= 0; index--)
        paintTrail(shot, journeys[index], PENS[index], 1 / scale);
    },
    [extent, offset],
  );
  // Measured from the extent's corner, since a browser draws badly at two billion.
  const through = (spots: Spot[]): string =>
    spots.map(({ x, y }) => `${Math.round(x - left)} ${Math.round(bottom + height - y)}`).join('L');
  const move = (direction: number) => (): void => setMiddle(offset + shownWidth * (0.5 + direction * STRIDE));
  return (
    <section class="journey-map" aria-label={t('Both paths, with the fruit picked')}>
      <div style={{ aspectRatio: String(aspect) }}>
        <Picture paint={paint} />
      </div>
      {width > shownWidth && (
        <div class="journey-way">
          <Button icon={ChevronLeft} label={t('Look left')} disabled={offset === 0} onClick={move(-1)} />
          <div>
            <svg viewBox={`0 0 ${width} ${height}`} preserveAspectRatio="none" aria-hidden="true">
              <path class="journey-ground" d={`M0 ${height}L${through(extent.ground)}V${height}z`} />
              {journeys.map(({ path }, index) => (
                <path key={index} class="journey-path" stroke={PENS[index].colour} d={`M${through(path)}`} />
              ))}
            </svg>
            <span style={{ left: `${(100 * offset) / width}%`, width: `${(100 * shownWidth) / width}%` }} />
            <input
              type="range"
              aria-label={t('Place along the way')}
              min={0}
              max={100}
              value={(100 * (offset + shownWidth / 2)) / width}
              onInput={({ currentTarget }) => setMiddle((currentTarget.valueAsNumber / 100) * width)}
            />
          </div>
          <Button
            icon={ChevronRight}
            label={t('Look right')}
            disabled={offset === width - shownWidth}
            onClick={move(1)}
          />
        </div>
      )}
    </section>
  );
}
