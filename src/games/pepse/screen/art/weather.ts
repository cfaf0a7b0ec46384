// Weather is painted before the ground is, so it never hides the way. Without parallax it is sparse and still.
import { modulo } from '../../../../core/maths.ts';
import { alpha, mix } from '../../../../engine/paint.ts';
import { chance, wave } from '../scenery/chance.ts';
import { either } from '../scenery/geography.ts';
import { LOOKS, type WeatherKind } from '../scenery/looks.ts';
import { lit } from './daylight.ts';
import { type Shot, secondsOf } from './shot.ts';

interface Specks {
  colour: string;
  opacity: number;
  /** How many a picture of 1280 by 720 holds at the worst, and the size of the nearest. */
  count: number;
  width: number;
  height: number;
  /** In pixels a second, with y downward, and how far one swings. */
  wind: number;
  fall: number;
  swing: number;
  /** Lying flat, or falling straight, it is a rectangle, which is much quicker to paint. */
  round?: boolean;
}

/** A smaller speck looks the same as a rectangle. */
const SMALLEST_ROUND = 5;

const WEATHERS: Record<WeatherKind, Specks> = {
  petals: {
    colour: '#ffe0ec',
    opacity: 0.95,
    count: 50,
    width: 9,
    height: 5,
    wind: -90,
    fall: 40,
    swing: 22,
    round: true,
  },
  rain: { colour: '#e8fbff', opacity: 0.55, count: 150, width: 1.6, height: 28, wind: -30, fall: 760, swing: 0 },
  sand: { colour: '#fff0cc', opacity: 0.7, count: 130, width: 52, height: 1.8, wind: -620, fall: 24, swing: 9 },
  mist: {
    colour: '#ffffff',
    opacity: 0.2,
    count: 9,
    width: 520,
    height: 24,
    wind: -14,
    fall: 0,
    swing: 4,
    round: true,
  },
  snow: {
    colour: '#ffffff',
    opacity: 0.92,
    count: 110,
    width: 6,
    height: 6,
    wind: -70,
    fall: 90,
    swing: 16,
    round: true,
  },
  dust: { colour: '#ffd9a8', opacity: 0.75, count: 90, width: 6, height: 3, wind: -260, fall: -26, swing: 26 },
};

function paintSpecks(shot: Shot, specks: Specks, strength: number, floor: number): void {
  const { brush, world, width, height, daylight, parallax } = shot;
  const [seconds, travelled] = parallax ? [secondsOf(shot), shot.left] : [0, 0];
  const count = (specks.count * strength * width * height * (parallax ? 1 : 0.4)) / (1280 * 720);
  const colour = mix(specks.colour, lit(specks.colour, daylight), 0.6);
  brush.fillStyle = colour;
  for (let speck = 0; speck < count; speck++) {
    const near = 0.4 + 0.6 * chance(world, 'weather', speck, 1);
    const [wide, tall] = [specks.width * near, specks.height * near];
    const drift = (specks.wind * seconds - 0.45 * travelled) * near;
    const x = modulo(chance(world, 'weather', speck, 2) * (width + wide) + drift, width + wide) - wide / 2;
    const fallen = specks.fall * seconds * near + specks.swing * Math.sin(seconds * 1.7 + speck);
    const y = modulo(chance(world, 'weather', speck, 3) * height + fallen, height);
    if (y - tall > floor) continue;
    // The last one fades in, so that a bank of mist does not appear at once.
    brush.globalAlpha = specks.opacity * Math.min(1, count - speck);
    if (specks.round && wide > SMALLEST_ROUND) {
      brush.beginPath();
      brush.ellipse(x, y, wide / 2, tall / 2, 0, 0, 2 * Math.PI);
      brush.fill();
    } else {
      brush.fillRect(x - wide / 2, y - tall / 2, wide, tall);
    }
  }
  brush.globalAlpha = 1;
}

export function paintWeather(shot: Shot, floor: number): void {
  const { regions, seasons, weather } = shot.climate;
  for (const [region, share] of [
    [regions.from, 1 - regions.share],
    [regions.to, regions.share],
  ] as const) {
    const look = LOOKS[region];
    const kind = look.temperate && either(seasons) === 'winter' ? 'snow' : look.weather;
    if (share > 0) paintSpecks(shot, WEATHERS[kind], share * (0.12 + 0.88 * weather), floor);
  }
}

const AURORA_VEILS = 10;
const RAINBOW = ['#ff6f6f', '#ffb454', '#fff08a', '#7fe08a', '#6fb8ff', '#b08aff'];

/** What hangs in one region's sky: a rainbow over the meadow's showers, and the aurora over the peaks. */
export function paintSkyLights(shot: Shot, bottom: number): void {
  const { brush, world, width, daylight, climate } = shot;
  const { from, to, share } = climate.regions;
  const shareOf = (region: string): number => (from === region ? 1 - share : 0) + (to === region ? share : 0);
  const rainbow = shareOf('meadow') * climate.weather * Math.max(0, 4 * daylight.light - 3);
  if (rainbow > 0) {
    brush.lineWidth = 9;
    RAINBOW.forEach((colour, band) => {
      brush.beginPath();
      brush.arc(width * 0.3, bottom + 70, 380 - 9 * band, Math.PI, 0);
      brush.strokeStyle = alpha(colour, 0.34 * rainbow);
      brush.stroke();
    });
  }
  const aurora = shareOf('peaks') * daylight.night;
  if (aurora === 0) return;
  const places = Array.from({ length: Math.ceil(width / 16) + 1 }, (_, index) => index * 16);
  const hemAt = (x: number): number => bottom * (0.6 + 0.1 * Math.sin(x / 190) + 0.04 * Math.sin(x / 67 + 2));
  const lengthAt = (x: number): number => bottom * (0.1 + 0.3 * wave(world, 'star', x / 70, 5));
  // Veils of growing length lie over each other, so it is brightest at its hem.
  for (let veil = 1; veil <= AURORA_VEILS; veil++) {
    const share = veil / AURORA_VEILS;
    brush.beginPath();
    for (const x of places) brush.lineTo(x, hemAt(x) + 10 * share);
    for (const x of places.toReversed()) brush.lineTo(x, hemAt(x) - lengthAt(x) * share ** 1.5);
    brush.fillStyle = alpha(mix('#48ffa8', '#7a8cff', share ** 4), 0.075 * aurora);
    brush.fill();
  }
}
