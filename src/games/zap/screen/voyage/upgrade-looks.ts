// How each upgrade looks on the ship, and how it sounds when it is fitted.
import type { Sound } from '../../../../engine/audio/sound.ts';
import { alpha, disc, glow, starPoints, TURN } from '../../../../engine/paint.ts';
import type { Offer } from '../../rules/voyage/upgrades.ts';
import { fillPolygon, type Piece } from '../art.ts';
import { mirrored, stroke } from './art.ts';

interface Look {
  colour: string;
  /** Painted over the ship, which points up. */
  part(colour: string): Piece;
  sound: Sound;
}

export const OFFER_LOOKS: Record<Offer, Look> = {
  shock: {
    colour: '#9fd0ff',
    part: (colour) => (brush) => {
      for (let arm = 0; arm < 4; arm++) {
        brush.rotate(TURN / 4);
        brush.beginPath();
        for (const [x, y] of [
          [-0.14, -0.5],
          [-0.05, -0.58],
          [0.04, -0.5],
          [0.14, -0.58],
        ])
          brush.lineTo(x, y);
        stroke(brush, colour, 0.04);
      }
    },
    sound: {
      frequency: 140,
      wave: 'saw',
      volume: 0.6,
      sustain: 0.06,
      release: 0.3,
      slide: 5,
      noise: 1.2,
      modulation: 40,
    },
  },
  magnet: {
    colour: '#ff7a9c',
    part: (colour) => (brush) => {
      brush.beginPath();
      brush.arc(0, -0.36, 0.15, 0, TURN / 2);
      stroke(brush, colour, 0.09);
      mirrored(brush, () =>
        fillPolygon(
          brush,
          [
            [0.105, -0.36],
            [0.195, -0.36],
            [0.195, -0.5],
            [0.105, -0.5],
          ],
          '#ffffff',
        ),
      );
    },
    sound: { frequency: 180, volume: 0.7, attack: 0.08, sustain: 0.2, release: 0.2, slide: 1.5, modulation: 18 },
  },
  insulator: {
    colour: '#ffe14d',
    part: (colour) => (brush) => {
      disc(brush, 0, 0, 0.5, alpha(colour, 0.1));
      stroke(brush, alpha(colour, 0.75), 0.025);
    },
    sound: { frequency: 620, wave: 'triangle', volume: 0.6, sustain: 0.14, release: 0.3, slide: -1.5, filter: -900 },
  },
  scoop: {
    colour: '#4dffc3',
    part: (colour) => (brush) =>
      mirrored(brush, () =>
        fillPolygon(
          brush,
          [
            [0.12, -0.06],
            [0.2, -0.3],
            [0.36, -0.36],
            [0.24, 0.03],
          ],
          colour,
        ),
      ),
    sound: { frequency: 520, volume: 0.6, sustain: 0.18, release: 0.25, jump: 130, jumpTime: 0.05, repeat: 0.16 },
  },
  drive: {
    colour: '#ffb35c',
    part: (colour) => (brush) =>
      mirrored(brush, () => {
        glow(brush, 0.22, 0.4, 0.2, colour);
        fillPolygon(
          brush,
          [
            [0.15, 0.3],
            [0.29, 0.33],
            [0.22, 0.7],
          ],
          colour,
        );
      }),
    sound: { frequency: 90, wave: 'saw', volume: 0.6, attack: 0.1, sustain: 0.2, release: 0.3, slide: 3, filter: -800 },
  },
  tank: {
    colour: '#7ee8ff',
    part: (colour) => (brush) =>
      mirrored(brush, () => {
        brush.beginPath();
        brush.roundRect(0.16, -0.02, 0.12, 0.32, 0.06);
        brush.fillStyle = colour;
        brush.fill();
        stroke(brush, '#17408f', 0.02);
      }),
    sound: { frequency: 200, volume: 0.7, sustain: 0.3, release: 0.15, slide: 4, repeat: 0.1 },
  },
  dynamo: {
    colour: '#c8ff5d',
    part: (colour) => (brush) => {
      glow(brush, 0, 0.16, 0.24, colour);
      fillPolygon(brush, starPoints(0, 0.16, 6, 0.15, 0.09), colour);
      disc(brush, 0, 0.16, 0.045, '#1d3a0c');
    },
    sound: {
      frequency: 260,
      wave: 'square',
      volume: 0.3,
      sustain: 0.25,
      release: 0.15,
      slide: 2,
      modulation: 25,
      filter: -1400,
    },
  },
  plating: {
    colour: '#d5dcf2',
    part: (colour) => (brush) =>
      mirrored(brush, (isLeft) => {
        fillPolygon(
          brush,
          [
            [0.3, -0.1],
            [0.48, 0.06],
            [0.48, 0.34],
            [0.36, 0.44],
            [0.3, 0.3],
          ],
          isLeft ? colour : '#8e99bd',
        );
        stroke(brush, '#39406b', 0.02);
        for (const y of [0.1, 0.27]) disc(brush, 0.39, y, 0.022, '#39406b');
      }),
    sound: { frequency: 310, wave: 'tan', volume: 0.35, sustain: 0.02, release: 0.4, echo: 0.12, filter: -1600 },
  },
  repair: {
    colour: '#ff8f9d',
    part: (colour) => (brush) => {
      disc(brush, 0.32, -0.28, 0.19, colour);
      brush.fillStyle = '#ffffff';
      brush.fillRect(0.21, -0.315, 0.22, 0.07);
      brush.fillRect(0.285, -0.39, 0.07, 0.22);
    },
    sound: { frequency: 392, wave: 'triangle', volume: 0.6, sustain: 0.2, release: 0.35, jump: 196, jumpTime: 0.11 },
  },
};

export function partOf(offer: Offer): Piece {
  const { part, colour } = OFFER_LOOKS[offer];
  return part(colour);
}
