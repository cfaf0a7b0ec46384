import { clamp, lerp, modulo } from '../../../../core/maths.ts';
import { alpha, disc, mix, TURN } from '../../../../engine/paint.ts';
import { chance } from '../scenery/chance.ts';
import { LOOKS } from '../scenery/looks.ts';
import { Cutout, Rota } from './cutouts.ts';
import { orbit } from './daylight.ts';
import type { Lights } from './lights.ts';
import { type Shot, secondsOf } from './shot.ts';
import { paintSkyLights } from './weather.ts';

const BANDS = 180;
const CLOUD_SPACING = 430;
export const RAIN_TICKS = 80;

/** Flat bands are several times quicker than a gradient without a GPU, and at this width look the same. */
export function paintBands(shot: Shot, from: number, to: number, colourAt: (y: number) => string): void {
  const { brush, width, height, zoom } = shot;
  const band = Math.ceil((height * zoom) / BANDS);
  // Bands that met within a device pixel would leave a seam.
  const offset = brush.getTransform().f;
  for (let row = Math.floor(from * zoom + offset) - offset; row < to * zoom; row += band) {
    brush.fillStyle = colourAt(row / zoom);
    brush.fillRect(0, row / zoom, width + 1, band / zoom);
  }
}

function paintStars(shot: Shot): void {
  const { brush, world, width, horizon, daylight } = shot;
  if (daylight.night === 0) return;
  const seconds = secondsOf(shot);
  brush.fillStyle = '#f4f1ff';
  for (let star = 0; star < (width * horizon) / 3600; star++) {
    const [across, down, size] = [0, 1, 2].map((trait) => chance(world, 'star', star, trait));
    const [x, y] = [across * width, down * horizon];
    brush.globalAlpha = daylight.night * (1 - down * down) * (0.7 + 0.3 * Math.sin(seconds * 2 + star));
    const side = 1 + 1.6 * size ** 3;
    brush.fillRect(x - side / 2, y - side / 2, side, side);
    if (size < 0.95) continue;
    brush.fillRect(x - 5, y - 0.35, 10, 0.7);
    brush.fillRect(x - 0.35, y - 5, 0.7, 10);
  }
  brush.globalAlpha = 1;
}

function paintSunAndMoon(shot: Shot, lights: Pick<Lights, 'paintHalo'>): void {
  const { brush, width, height, daylight } = shot;
  const { phase, night, sun: colour } = daylight;
  if (night < 1) {
    const { x, y } = orbit(phase, width, height);
    const low = Math.abs(Math.sin(phase * TURN));
    const radius = 36 + 16 * low;
    lights.paintHalo(shot, 'sun', { x, y }, 0.85 * (1 - night));
    disc(brush, x, y, radius * 1.45, alpha(colour, 0.16 * (1 - night)));
    disc(brush, x, y, radius, alpha(mix(colour, '#ffffff', 0.45), 1 - night));
  }
  if (night > 0) {
    const { x, y } = orbit(phase + 0.5, width, height);
    lights.paintHalo(shot, 'moon', { x, y }, 0.5 * night);
    disc(brush, x, y, 32, alpha('#f3f2e6', night));
    for (const [across, down, size] of [
      [-10, -9, 7],
      [11, 5, 9],
      [-7, 15, 4.5],
      [9, -17, 3],
    ]) {
      disc(brush, x + across, y + down, size, alpha('#b9c0d8', 0.42 * night));
    }
  }
}

function paintRain({ brush, daylight }: Shot, x: number, y: number, length: number, age: number): void {
  brush.beginPath();
  for (let drop = 0; drop < 14; drop++) {
    const share = age * 1.5 - modulo(drop * 0.618, 1) / 2;
    if (share < 0 || share > 1) continue;
    const [across, down] = [x + length * 0.8 * (drop / 13 - 0.5) - share * 16, y + 4 + share * (70 + 130 * share)];
    brush.moveTo(across, down);
    brush.lineTo(across - 1, down + 10);
  }
  brush.lineWidth = 2;
  brush.strokeStyle = alpha(mix(daylight.cloud, '#dff1ff', 0.6), 0.85 * (1 - age * age));
  brush.stroke();
}

function paintClouds(shot: Shot, sinceJump: number): void {
  const { brush, world, width, horizon, daylight } = shot;
  const { from, to, share } = shot.climate.regions;
  const cloudiness = lerp(LOOKS[from].clouds, LOOKS[to].clouds, share);
  const drift = (shot.parallax ? shot.left * 0.08 : 0) + secondsOf(shot) * 11;
  for (let cloud = Math.floor(drift / CLOUD_SPACING) - 1; cloud * CLOUD_SPACING < drift + width + 200; cloud++) {
    const [across, down, size] = [0, 1, 2].map((trait) => chance(world, 'cloud', cloud, trait));
    const [x, y] = [(cloud + across * 0.6) * CLOUD_SPACING - drift, horizon * (0.2 + 0.4 * down)];
    const presence = clamp((cloudiness - chance(world, 'cloud', cloud, 9)) * 6 + 1, 0, 1);
    if (presence === 0) continue;
    const length = 150 + 130 * size;
    if (sinceJump < RAIN_TICKS) paintRain(shot, x, y, length, sinceJump / RAIN_TICKS);
    brush.beginPath();
    brush.roundRect(x - length * 0.62, y - 9, length * 1.24, 9, 5);
    for (let puff = 0; puff < 5; puff++) {
      const radius =
        length * (0.17 - 0.042 * Math.abs(puff - 2)) * (0.8 + 0.45 * chance(world, 'cloud', cloud, 3 + puff));
      const middle = x + (puff - 2) * length * 0.2;
      brush.moveTo(middle - radius, y - 7);
      brush.arc(middle, y - 7, radius, TURN / 2, 0);
    }
    brush.fillStyle = alpha(daylight.cloud, presence * (0.42 + 0.3 * size));
    brush.fill();
  }
}

/** The sky's own colour, from the top of the picture down to the horizon. */
export class Air {
  private readonly cutout: Cutout;
  private readonly height: number;
  private readonly rota = new Rota(1, 8);

  constructor({ width, height, zoom }: Shot) {
    this.height = height * 0.6;
    this.cutout = new Cutout(width + 4, this.height, zoom);
  }

  paint(shot: Shot): void {
    const { cutout, height } = this;
    const { horizon } = shot;
    if (this.rota.isDue(cutout, shot)) {
      const { zenith, sky, haze } = shot.daylight;
      cutout.repaint((brush) => {
        brush.translate(-shot.width / 2 - 2, -height / 2);
        paintBands({ ...shot, brush, width: shot.width + 4 }, -2, height + 2, (y) => {
          const share = clamp(y / (height - 40), 0, 1);
          return share < 0.58 ? mix(zenith, sky, share / 0.58) : mix(sky, haze, (share - 0.58) / 0.42);
        });
        paintSkyLights({ ...shot, brush }, height);
      });
    }
    shot.brush.fillStyle = (cutout.litAt ?? shot).daylight.zenith;
    shot.brush.fillRect(0, 0, shot.width + 1, Math.max(0, horizon - height + 4));
    cutout.stamp(shot.brush, shot.width / 2, horizon - height / 2 + 1);
  }
}

/** All that stands or moves in the sky. */
export function paintHeavens(shot: Shot, lights: Pick<Lights, 'paintHalo'>, sinceJump: number): void {
  paintStars(shot);
  paintSunAndMoon(shot, lights);
  paintClouds(shot, sinceJump);
}
