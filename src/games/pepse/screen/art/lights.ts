// What shines by itself, and so keeps its colour after dark: halos, fruit and fireflies.
import { type Brush, disc, glow, radial, TURN } from '../../../../engine/paint.ts';
import type { Spot } from '../../rules/state.ts';
import { BLOCK, middleOf } from '../../rules/world.ts';
import { chance } from '../scenery/chance.ts';
import { LOOKS } from '../scenery/looks.ts';
import { Cutout, Rota } from './cutouts.ts';
import { columnsIn, onScreen, type Shot, secondsOf } from './shot.ts';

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

type Halo = 'sun' | 'moon' | 'lamp';

export class Lights {
  private readonly fruit: Cutout;
  private readonly firefly: Cutout;
  private readonly halos: Record<Halo, Cutout>;
  private readonly rota = new Rota(1, 10);

  constructor(zoom: number) {
    const halo = (radius: number, colour: string): Cutout =>
      new Cutout(2 * radius, 2 * radius, zoom, (brush) => glow(brush, 0, 0, radius, colour));
    this.halos = { sun: halo(210, '#ffffff'), moon: halo(160, '#a9c1ff'), lamp: halo(105, '#ffc679') };
    this.fruit = new Cutout(60, 60, zoom, paintFruit);
    this.firefly = new Cutout(32, 32, zoom, (brush) => {
      glow(brush, 0, 0, 16, '#e4ff7a', 0.65);
      disc(brush, 0, 0, 1.9, '#fdffd8');
    });
  }

  paintHalo(shot: Shot, of: Halo, { x, y }: Spot, strength: number): void {
    if (strength === 0) return;
    if (of === 'sun' && this.rota.isDue(this.halos.sun, shot)) this.halos.sun.wash(shot.daylight.sun, 1);
    shot.brush.globalAlpha = strength;
    this.halos[of].stamp(shot.brush, x, y);
    shot.brush.globalAlpha = 1;
  }

  paintFruit(shot: Shot, spot: Spot, ripeness = 1, size = 1): void {
    const { x, y } = onScreen(shot, spot);
    if (Math.min(x, y, shot.width - x, shot.height - y) < -BLOCK) return;
    shot.brush.globalAlpha = ripeness;
    this.fruit.stamp(shot.brush, x, y + 1.5 * Math.sin(secondsOf(shot) * 2 + (spot.x % 1000) + spot.y), size);
    shot.brush.globalAlpha = 1;
  }

  paintFireflies(shot: Shot): void {
    const { brush, world, geography, terrain, left, top, daylight } = shot;
    if (daylight.night === 0) return;
    const [first, last] = columnsIn(shot, 2);
    for (let column = first; column <= last; column++) {
      const [kind, height] = [chance(world, 'firefly', column), chance(world, 'firefly', column, 1)];
      if (kind > 0.5 || !LOOKS[geography.regionFor(column)].temperate) continue;
      const time = secondsOf(shot) * (0.5 + kind) + height * 99;
      const y = terrain.heightAt(middleOf(column)) + 36 + 190 * height ** 2 + 16 * Math.sin(time * 1.3);
      brush.globalAlpha = daylight.night * (0.6 + 0.4 * Math.sin(time * 2.3));
      this.firefly.stamp(brush, middleOf(column) - left + 32 * Math.sin(time * 0.7), top - y);
    }
    brush.globalAlpha = 1;
  }
}
