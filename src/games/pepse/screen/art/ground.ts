// The ground in section: its cover, strata, stones and relics, and the plants on it.
import { lerp } from '../../../../core/maths.ts';
import { mix } from '../../../../engine/paint.ts';
import { BLOCK, columnAt, middleOf } from '../../rules/world.ts';
import { chance, choose, wave } from '../scenery/chance.ts';
import { either } from '../scenery/geography.ts';
import { LOOKS, type Look } from '../scenery/looks.ts';
import { lit, rimLit } from './daylight.ts';
import { paintDrawing } from './drawings/drawing.ts';
import { PLANTS, RELICS, STONES } from './drawings/small-things.ts';
import { coverOf, plotsIn, regional, type Shot, secondsOf } from './shot.ts';

const STRATA = 12;
/** Strata are measured this far apart, and deep ones follow the mean of this many measures to either side. */
const SAMPLE = 2 * BLOCK;
const LEVELLING = 5;
const NEAR_WIDTH = 1280;
const STONE_PLOT = 6 * BLOCK;
const STONE_ROW = 120;

/** The lowest point of the picture that is not ground. */
export function floorOf(shot: Shot): number {
  const lowest = Math.min(...plotsIn(shot, BLOCK).map((column) => shot.terrain.heightAt(middleOf(column))));
  return Math.min(shot.height, shot.top - lowest + 10);
}

function soilOf(shot: Shot, stratum: number): string {
  const colour = regional(shot, ({ soil }) => soil[Math.min(stratum, soil.length - 2 + (stratum % 2))]);
  return lit(colour, shot.daylight);
}

/** The upper edge of each stratum below the first, as a y for each plot. */
function measureStrata(shot: Shot, plots: readonly number[]): number[][] {
  const { world, terrain, top, height, climate } = shot;
  const { from, to, share } = climate.regions;
  const thickness = lerp(LOOKS[from].stratum, LOOKS[to].stratum, share);
  const contour = Array.from({ length: plots.length + 2 * LEVELLING }, (_, index) =>
    terrain.contourAt((plots[0] + index - LEVELLING) * SAMPLE),
  );
  const level = plots.map(
    (_, index) => contour.slice(index, index + 2 * LEVELLING + 1).reduce((sum, y) => sum + y) / (2 * LEVELLING + 1),
  );
  const edges: number[][] = [];
  for (let stratum = 1; stratum < STRATA; stratum++) {
    const depth = 34 + thickness * stratum * (0.8 + 0.12 * stratum);
    const edge = plots.map((plot, index) => {
      const drift = (wave(world, 'stratum', plot / 4, stratum) - 0.5) * thickness * 0.7;
      return top - lerp(contour[index + LEVELLING], level[index], Math.min(1, depth / 330)) + depth + drift;
    });
    if (Math.min(...edge) > height) break;
    edges.push(edge);
  }
  return edges;
}

/** Each fill reaches only as far down as the next one leaves bare, since filling is most of the cost. */
function paintStrata(shot: Shot): void {
  const { brush, terrain, left, top, width, height, daylight } = shot;
  const plots = plotsIn({ ...shot, left: left - SAMPLE, width: width + 2 * SAMPLE }, SAMPLE);
  const edges = measureStrata(shot, plots);
  const bottomAbove = (edge?: number[]): number => Math.min(height, Math.max(...(edge ?? [height]))) + 2;
  const fillDownTo = (bottom: number, colour: string): void => {
    brush.lineTo(width + 2 * SAMPLE, bottom);
    brush.lineTo(-2 * SAMPLE, bottom);
    brush.fillStyle = colour;
    brush.fill();
  };
  const [cover, floor] = [coverOf(shot), floorOf(shot)];
  // A far camera would leave the cover too thin to tell the way by.
  const thick = Math.max(1, Math.max(width, height) / 1800);
  for (const [drop, bottom, colour] of [
    [0, floor + 8 * thick, rimLit(mix(cover, '#ffffe0', 0.4), daylight)],
    [5 * thick, floor + 24 * thick, mix(lit(cover, daylight), rimLit(cover, daylight), 0.4)],
    [20 * thick, bottomAbove(edges[0]), soilOf(shot, 0)],
  ] as const) {
    brush.beginPath();
    terrain.trace(brush, left, left + width, top + drop);
    fillDownTo(Math.max(bottom, floor + drop), colour);
  }
  edges.forEach((edge, index) => {
    brush.beginPath();
    for (let at = 0; at + 1 < plots.length; at++) {
      const x = plots[at] * SAMPLE - left;
      brush.quadraticCurveTo(x, edge[at], x + SAMPLE / 2, (edge[at] + edge[at + 1]) / 2);
    }
    fillDownTo(Math.max(bottomAbove(edges[index + 1]), ...edge), soilOf(shot, index + 1));
  });
}

function paintStonesAndRelics(shot: Shot): void {
  const { brush, world, geography, terrain, left, top, height, daylight } = shot;
  const stone = lit(
    regional(shot, (look) => look.stone),
    daylight,
  );
  const water = mix(
    regional(shot, (look) => look.water),
    daylight.shade,
    0.25,
  );
  const deep = soilOf(shot, STRATA);
  const hollow = mix(deep, '#100c1c', 0.45);
  for (const plot of plotsIn(shot, STONE_PLOT)) {
    for (let row = 0; row < 9; row++) {
      const [luck, across, kind] = [0, 1, 2].map((trait) => chance(world, 'stone', plot, row * 4 + trait));
      if (luck > 0.62 - 0.05 * row) continue;
      const x = (plot + 0.2 + 0.6 * across) * STONE_PLOT;
      const isRelic = luck < 0.1 && row > 0 && (plot + row) % 2 === 0;
      const y = top - terrain.contourAt(x) + 70 + (row + kind * 0.45) * STONE_ROW;
      if (y > height + BLOCK) break;
      if (isRelic) {
        const { drawing, tones } = RELICS[choose(LOOKS[geography.regionFor(columnAt(x))].relics, kind)];
        const own = tones.map((tone) => mix(tone, lit(tone, daylight), 0.6));
        paintDrawing(brush, drawing, [water, hollow, ...own], { x: x - left, y, scale: 1 + row / 12 });
      } else {
        const tone = mix(stone, deep, 0.2 + 0.06 * row + 0.3 * across);
        const scale = 0.7 + 1.3 * luck + row / 8;
        paintDrawing(brush, choose(STONES, kind), [tone], { x: x - left, y, scale, lean: across - 0.5 });
      }
    }
  }
}

/** They stand behind the ground, which hides their feet on a slope. */
function paintPlants(shot: Shot): void {
  const { brush, world, geography, terrain, left, top, height, daylight, parallax } = shot;
  const ofPlace = [
    rimLit(coverOf(shot), daylight),
    lit(
      regional(shot, (look) => look.stone),
      daylight,
    ),
  ];
  const isBare = (look: Look): boolean => !look.temperate || either(shot.climate.seasons) === 'winter';
  // From afar most are too small to be worth painting, and shrink away.
  const share = 0.5 * Math.min(1, (NEAR_WIDTH / shot.width) ** 2);
  for (const column of plotsIn(shot, BLOCK)) {
    const luck = chance(world, 'tuft', column);
    if (luck > share) continue;
    const look = LOOKS[geography.regionFor(column)];
    const [x, size] = [middleOf(column), chance(world, 'tuft', column, 1)];
    const y = top - terrain.heightAt(x);
    if (y > height + BLOCK || (isBare(look) && luck > 0.17)) continue;
    const { drawing, tones } = PLANTS[choose(look.plants, chance(world, 'tuft', column, 2))];
    const lean = parallax && look.temperate ? 0.12 * Math.sin(secondsOf(shot) * 1.6 + (column % 1000) * 0.5) : 0;
    const own = tones.map((tone) => mix(tone, lit(tone, daylight), 0.7));
    paintDrawing(brush, drawing, [...ofPlace, ...own], {
      x: x - left,
      y,
      scale: (0.7 + 0.5 * size) * Math.min(1, 40 * (share - luck)),
      lean,
    });
  }
}

export function paintGround(shot: Shot): void {
  paintPlants(shot);
  paintStrata(shot);
  paintStonesAndRelics(shot);
}
