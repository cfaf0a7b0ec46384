import { modulo, smoothstep } from '../../../../core/maths.ts';
import { mix, TURN } from '../../../../engine/paint.ts';
import type { Climate } from '../scenery/geography.ts';
import { LOOKS, type Look } from '../scenery/looks.ts';

/** The colours of one hour. `haze` is the air at the horizon. Near things sink into `shade`, or catch the `glow`. */
interface Palette {
  zenith: string;
  sky: string;
  haze: string;
  hills: string;
  shade: string;
  glow: string;
  sun: string;
  cloud: string;
}

export interface Daylight extends Palette {
  /** The share of the day since noon. */
  phase: number;
  /** 1 at noon and a half at midnight. */
  light: number;
  /** 0 by day and 1 in full night: for stars and fireflies. */
  night: number;
}

function palette(colours: string): Palette {
  const [zenith, sky, haze, hills, shade, glow, sun, cloud] = colours.split(' ');
  return { zenith, sky, haze, hills, shade, glow, sun, cloud };
}

const NOON = palette('#3f97cf #93d3e2 #f3f3d8 #3c8794 #2f6f78 #d8e890 #fffbe6 #ffffff');
const NIGHT = palette('#080c26 #1b2a68 #5480c0 #1b2f6e #07134f #2a4fb0 #ffb27a #46589a');

const HOURS: readonly (readonly [phase: number, Palette])[] = [
  [0, NOON],
  [0.1, NOON],
  [0.17, palette('#5478c8 #f0b8a8 #ffdca4 #80588c #7a3326 #f0a030 #fff2c2 #fff0d4')],
  [0.235, palette('#463a82 #e0767c #ffc078 #63386c #520558 #e8602c #fff0b8 #ffc9a3')],
  [0.3, palette('#1b1c52 #59397f #cf6f80 #2e2358 #23094f #8a2f78 #ff9a66 #9a5d92')],
  [0.38, NIGHT],
  [0.62, NIGHT],
  [0.7, palette('#1d2a62 #565a9e #d995a6 #2e3468 #1a1666 #6a48a8 #ffb48a #8d7db4')],
  [0.765, palette('#5a74b8 #d9a5c2 #ffdcb4 #5c6299 #3f2384 #e8809a #fff6dc #ffe3da')],
  [0.84, palette('#4f92cf #b2d2e4 #fdedd0 #4f809c #34509a #f0d8a0 #fffae4 #fff8f0')],
  [0.92, NOON],
  [1, NOON],
];

export function daylightAt(days: number): Daylight {
  const phase = modulo(days, 1);
  const next = HOURS.findIndex(([at]) => at > phase);
  const [[from, earlier], [to, later]] = [HOURS[next - 1], HOURS[next]];
  const colours = { ...earlier };
  for (const name of Object.keys(colours) as (keyof Palette)[]) {
    colours[name] = mix(earlier[name], later[name], (phase - from) / (to - from));
  }
  const height = Math.cos(phase * TURN);
  return { ...colours, phase, light: 0.75 + height / 4, night: Math.min(1, Math.max(0, -height * 1.8)) };
}

/** How much of its colour the worst weather gives to each part of the air. */
const OVERCAST = { zenith: 0.12, sky: 0.4, haze: 0.3, hills: 0 };

/** The hour's light in a region's own air. Dusk and dawn are much the same everywhere. */
export function daylightIn({ regions, weather }: Climate, days: number): Daylight {
  const daylight = daylightAt(days);
  const { night, light } = daylight;
  const day = smoothstep(0.86, 0.955, light);
  for (const part of ['zenith', 'sky', 'haze', 'hills'] as const) {
    const colourIn = (look: Look): string => {
      const own = mix(look.day[part], look.overcast, OVERCAST[part] * weather);
      const byDay = mix(daylight[part], own, day + (1 - day) * (1 - night) * (part === 'hills' ? 0.16 : 0.1));
      return mix(byDay, look.night[part], 0.9 * night);
    };
    daylight[part] = mix(colourIn(LOOKS[regions.from]), colourIn(LOOKS[regions.to]), regions.share);
  }
  daylight.shade = mix(daylight.shade, mix(daylight.hills, daylight.sky, night / 3), 0.6);
  daylight.cloud = mix(daylight.cloud, daylight.haze, 0.5 * night);
  return daylight;
}

/** How much of the hour's shade covers a near thing. The low sun colours things before it dims them. */
export function shadeShare({ light }: Daylight): number {
  return 0.68 * (1 - (2 * light - 1) ** 1.5);
}

/** A noon colour as it looks at this hour. */
export function lit(colour: string, daylight: Daylight): string {
  return mix(colour, daylight.shade, shadeShare(daylight));
}

/** The same for a thing that faces the sky, and so catches the low sun or the moon. */
export function rimLit(colour: string, daylight: Daylight): string {
  return mix(colour, daylight.haze, 0.92 * shadeShare(daylight));
}

/** Where the light comes from, from -1 at the left to 1 at the right: the sun by day and the moon by night. */
export function lightSide({ phase, night }: Daylight): number {
  return Math.sin(phase * TURN) * (1 - 2 * night);
}

/** The sun's place on its ellipse round the screen's centre. The moon is half a day on. */
export function orbit(phase: number, width: number, height: number): { x: number; y: number } {
  return { x: width * (0.5 + 0.34 * Math.sin(phase * TURN)), y: height * (0.5 - 0.37 * Math.cos(phase * TURN)) };
}
