// What shines by itself, and so keeps its colour after dark: fruit and fireflies.
import { type Brush, disc, glow, radial, TURN } from '../../../../stage/paint.ts';
import type { Spot } from '../../rules/state.ts';
import { BLOCK, middleOf } from '../../rules/world.ts';
import { chance, columnsIn, onScreen, Sheet, type Shot, secondsOf } from './shot.ts';

export const FRUIT_COLOUR = '#ff5a5f';

function paintFruit(brush: Brush): void {
  glow(brush, 0, 0, 30, '#ffd9a0', 0.8);
  disc(brush, 0, 0, 11.5, '#fff3dc');
  const skin = radial(brush, -3, -4, 15, [
    [0, '#ff9c78'],
    [0.5, FRUIT_COLOUR],
    [1, '#cf2f55'],
  ]);
  disc(brush, 0, 0, 10, skin);
  disc(brush, -3.6, -4, 2.2, '#ffffffcc');
  brush.beginPath();
  brush.ellipse(4, -11.5, 5.5, 2.6, -0.55, 0, TURN);
  brush.fillStyle = '#d7f08c';
  brush.fill();
}

export class Lights {
  private readonly fruit: Sheet;
  private readonly firefly: Sheet;

  constructor(zoom: number) {
    this.fruit = new Sheet(60, 1, zoom, paintFruit);
    this.firefly = new Sheet(32, 1, zoom, (brush) => {
      glow(brush, 0, 0, 16, '#e4ff7a', 0.65);
      disc(brush, 0, 0, 1.9, '#fdffd8');
    });
  }

  paintFruit(shot: Shot, spot: Spot, ripeness = 1): void {
    const { x, y } = onScreen(shot, spot);
    shot.brush.globalAlpha = ripeness;
    this.fruit.stamp(shot.brush, 0, x, y + 1.5 * Math.sin(secondsOf(shot) * 2 + (spot.x % 1000) + spot.y));
    shot.brush.globalAlpha = 1;
  }

  paintFireflies(shot: Shot): void {
    const { brush, world, left, top, daylight } = shot;
    if (daylight.night === 0) return;
    const [first, last] = columnsIn(shot, 2);
    for (let column = first; column <= last; column++) {
      const [kind, height] = [chance(world, 'firefly', column), chance(world, 'firefly', column, 1)];
      if (kind > 0.7) continue;
      const time = secondsOf(shot) * (0.5 + kind) + height * 99;
      const y = world.column(column).ground * BLOCK + 36 + 190 * height ** 2 + 16 * Math.sin(time * 1.3);
      brush.globalAlpha = daylight.night * (0.6 + 0.4 * Math.sin(time * 2.3));
      this.firefly.stamp(brush, 0, middleOf(column) - left + 32 * Math.sin(time * 0.7), top - y);
    }
    brush.globalAlpha = 1;
  }
}
