// How each trait colours its sector, what it is called, and how it announces itself.
import { type Message, msg } from '../../../../core/message.ts';
import { Random } from '../../../../core/random.ts';
import type { Sound } from '../../../../engine/audio/sound.ts';
import { alpha, type Brush, glow, type Painter, polygon, starPoints, TURN } from '../../../../engine/paint.ts';
import type { Trait } from '../../rules/voyage/sector.ts';
import { K_COLOUR, L_COLOUR, paintAt, VIOLET } from '../art.ts';
import { HUNTER_COLOUR, stroke } from './art.ts';

interface Look {
  name: Message;
  effect: Message;
  colour: string;
  /** Begins the path of the sign that is scattered over the sector's sky, in a square of size 1. */
  sign(brush: Brush): void;
  sound: Sound;
}

const LOOKS: Record<Trait | 'none', Look> = {
  none: {
    name: msg('Open space'),
    effect: msg('Collect three crystals to open the gate.'),
    colour: VIOLET,
    sign: (brush) => polygon(brush, starPoints(0, 0, 4, 0.3, 0.05)),
    sound: { frequency: 392, volume: 0.5, sustain: 0.1, release: 0.4, echo: 0.1 },
  },
  minefield: {
    name: msg('Minefield'),
    effect: msg('Six more mines. Jump over them to zap them.'),
    colour: K_COLOUR,
    sign: (brush) => polygon(brush, starPoints(0, 0, 8, 0.5, 0.3)),
    sound: { frequency: 880, volume: 0.4, sustain: 0.02, release: 0.5, echo: 0.22 },
  },
  battery: {
    name: msg('Battery'),
    effect: msg('Three more L-mines. Keep energy for their rays.'),
    colour: L_COLOUR,
    sign: (brush) =>
      polygon(brush, [
        [0.12, -0.5],
        [-0.28, 0.09],
        [-0.02, 0.09],
        [-0.12, 0.5],
        [0.28, -0.1],
        [0.02, -0.1],
      ]),
    sound: {
      frequency: 110,
      wave: 'saw',
      volume: 0.45,
      attack: 0.1,
      sustain: 0.3,
      release: 0.3,
      modulation: 50,
      filter: -900,
    },
  },
  pack: {
    name: msg('Hunt'),
    effect: msg('Two more hunters. Lure them onto mines.'),
    colour: HUNTER_COLOUR,
    sign: (brush) =>
      polygon(brush, [
        [-0.45, -0.3],
        [0, 0],
        [0.45, -0.3],
        [0, 0.4],
      ]),
    sound: {
      frequency: 240,
      wave: 'triangle',
      volume: 0.6,
      attack: 0.15,
      sustain: 0.2,
      release: 0.4,
      slide: 0.8,
      modulation: 6,
    },
  },
  hail: {
    name: msg('Hail'),
    effect: msg('Three more mines fall after every move.'),
    colour: '#6fc3ff',
    sign(brush): void {
      brush.beginPath();
      brush.arc(-0.3, 0.3, 0.16, TURN * 0.15, TURN * 0.6);
      brush.lineTo(0.5, -0.5);
      brush.closePath();
    },
    sound: { frequency: 1200, wave: 'triangle', volume: 0.4, sustain: 0.3, release: 0.2, slide: -9, repeat: 0.09 },
  },
};

export function lookOf(trait: Trait | null): Look {
  return LOOKS[trait ?? 'none'];
}

/** The nebula in a trait's colour, with its sign adrift. */
export function paintSky(trait: Trait | null, nebula: CanvasImageSource): Painter {
  const { colour, sign } = lookOf(trait);
  return (brush, width, height) => {
    brush.drawImage(nebula, 0, 0, width, height);
    const random = Random.fromSeed(`sky ${trait}`);
    const scale = Math.max(width, height);
    glow(brush, width * 0.85, height * 0.05, scale * 0.55, colour, 0.26);
    glow(brush, width * 0.05, height * 0.95, scale * 0.4, colour, 0.16);
    for (let count = 0; count < 36; count++) {
      const [x, y, size] = [random.fraction() * width, random.fraction() * height, 12 + 30 * random.fraction() ** 3];
      const piece = (): void => {
        sign(brush);
        stroke(brush, alpha(colour, 0.13), 1.2 / size);
      };
      paintAt(brush, piece, x, y, size);
    }
  };
}
