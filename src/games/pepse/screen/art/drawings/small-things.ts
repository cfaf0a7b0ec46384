// What grows on the ground, what lies in it, and what lives on it. Sizes are in pixels.
import type { AnimalKind, PlantKind, RelicKind } from '../../scenery/looks.ts';
import { box, type Drawing, each, oval } from './drawing.ts';

export interface Thing {
  drawing: Drawing;
  /** Its own colours. Where it also takes some from its place, those come first. */
  tones: readonly string[];
}

const blade = ([x, y]: number[]): string => `M${x / 3 - 2}-5L${x} ${y}L${x / 3 + 2}-5z`;
const blades = (...tips: number[][]): string => each(tips, blade);
const legs = (height: number, ...places: number[]): string => each(places, (x) => box(x, -6, 3, height + 6));

/** Tone 0 is the ground's cover, and 1 its stone. */
export const PLANTS: Record<PlantKind, Thing> = {
  grass: { drawing: [[0, blades([-9, 12], [-1, 19], [8, 13])]], tones: [] },
  flowers: {
    drawing: [
      [0, blades([-9, 18], [1, 26], [10, 14])],
      [2, oval(-9, 18, 4) + oval(10, 14, 3.5)],
      [3, oval(1, 26, 4.5)],
    ],
    tones: ['#fff6e0', '#ff7f7f'],
  },
  fern: {
    drawing: [[0, 'M0-5Q-8 20-26 14Q-12 10 0-5Q-4 28-13 31Q-9 14 0-5Q0 26 9 34Q8 14 0-5Q10 22 27 17Q14 10 0-5z']],
    tones: [],
  },
  mushrooms: {
    drawing: [
      [2, box(-4, -5, 5, 18) + box(10, -5, 4, 12)],
      [3, 'M-15 12a11 10 0 0 0 22 0zM3 7a7 7 0 0 0 14 0z'],
    ],
    tones: ['#f4e8d0', '#ee5a48'],
  },
  reeds: {
    drawing: [
      [0, blades([-12, 24], [-4, 42], [6, 34], [14, 20])],
      [2, oval(-4, 37, 2.6, 7) + oval(6, 30, 2.6, 6)],
    ],
    tones: ['#7a4a3c'],
  },
  scrub: { drawing: [[2, blades([-14, 9], [-6, 16], [4, 18], [13, 11])]], tones: ['#a08a48'] },
  cactus: {
    drawing: [
      [2, oval(0, 4, 7, 10) + oval(-8, 17, 5, 7) + oval(8, 18, 5, 8)],
      [3, oval(9, 27, 3)],
    ],
    tones: ['#55895a', '#ff7fa8'],
  },
  rocks: {
    drawing: [
      [1, 'M-17-8L-12 8L0 14L12 7L18-8z'],
      [0, 'M-12 8L0 14L12 7L3 5L-3 8z'],
    ],
    tones: [],
  },
};

/** Tone 0 is the stone, and 1 the dark of a hollow. */
export const STONES: readonly Drawing[] = [
  [[0, 'M-14-4L-9 7L4 10L14 3L11-7L-3-9zM19-12l5 5l7-3l-2-6z']],
  [[0, 'M-18-2L-8 7L12 6L18-2L6-7L-10-6z']],
  [[0, 'M-8-5L-7 5L2 8L9 1L5-7zM-24 6l3 5l6-2l-2-5zM15-9l3 4l5-2l-2-5z']],
];

const ribs = each([-14, -4, 6, 16], (x) => `M${x} 16l-4-16l4-16l3 1l-3 15l3 15z`);

/** Tone 0 is the water, and 1 the dark of a hollow. */
export const RELICS: Record<RelicKind, Thing> = {
  burrow: {
    drawing: [
      [1, 'M-40-14C-46 26 20 30 34 8Q52 8 72 24Q60-4 38-8Q34-18 0-18z'],
      [2, oval(-6, -6, 17, 11) + oval(12, -6, 8) + oval(2, 6, 10, 3) + oval(-24, -6, 4)],
    ],
    tones: ['#e8cfae'],
  },
  spring: {
    drawing: [
      [1, 'M-78-2Q-70 22-40 26l5-12l6 15Q-10 34 8 31l5-17l6 15Q62 26 80-2Q40-30 0-28T-78-2z'],
      [0, 'M-78-2H80Q40-30 0-28T-78-2z'],
      [2, box(-24, -9, 34, 2) + box(22, -14, 22, 2)],
    ],
    tones: ['#e8fbff'],
  },
  amphora: {
    drawing: [
      [2, 'M-30-10Q-14 22 10 12L22 15L24 21L31 3L24 4L15-2Q2-28-30-10z'],
      [3, 'M-10 11l5 2l9-26l-5-3zM34-14l8 2l1-5l-8-2zM44-4l7-2l-2-5l-7 2z'],
    ],
    tones: ['#2f8f9c', '#ffe08a'],
  },
  shell: {
    drawing: [
      [2, `${oval(0, 0, 18)}M0-18H24L20-2z`],
      [1, 'M18-3A17 17 0 0 1-13 6A11 11 0 0 1 5-8A6 6 0 0 1-1 3A5 5 0 0 0 3-6A9 9 0 0 0-11 5A15 15 0 0 0 16-3z'],
    ],
    tones: ['#e8d8c4'],
  },
  crystals: {
    drawing: [
      [1, 'M-44-14L-34 18L-4 32L32 22L46-12L10-22z'],
      [2, 'M-8-20L-10 14L-1 26L7 13L5-21zM-14-19L-30-2L-29 9L-19 5L-6-19zM10-21L16 3L27 9L29-3L20-19z'],
      [3, 'M-8-20L-10 14L-1 26L-2-20zM10-21L16 3L27 9z'],
    ],
    tones: ['#58c8f0', '#d8faff'],
  },
  fossil: {
    drawing: [
      [2, `${ribs}M-32-1.5H26v3H-32zM26 14Q50 10 54-2L38-3L50-8Q40-15 26-13zM-30 0L-48 15L-42 0L-48-15z`],
      [1, oval(36, 5, 3)],
    ],
    tones: ['#f6e2c4'],
  },
};

export const ANIMALS: Record<AnimalKind, Thing> = {
  sheep: {
    drawing: [
      [0, legs(12, -10, -4, 6, 11)],
      [1, oval(0, 20, 17, 11) + oval(-10, 25, 8) + oval(1, 27, 8) + oval(10, 24, 8)],
      [0, oval(20, 22, 7, 5) + oval(15, 27, 4, 2)],
    ],
    tones: ['#3c3040', '#fffaf0'],
  },
  deer: {
    drawing: [
      [0, `${legs(28, -15, -10, 8, 13)}M-19 34Q-16 42 8 40L14 56L11 62L17 59L29 53L21 50L17 30Q0 22-17 26z`],
      [1, 'M15 59L8 70L2 72L8 73L7 81L11 72L17 63L21 72L20 80L24 73L30 75L23 69L18 58zM-19 34l-4 6l6-1z'],
    ],
    tones: ['#b06c40', '#f4e4c8'],
  },
  camel: {
    drawing: [
      [
        0,
        `${legs(38, -20, -14, 8, 14)}M-25 40Q-24 54-16 58Q-6 76 6 58Q16 48 24 48Q28 54 27 68L33 72L44 66L35 63Q36 40 18 36Q0 28-23 34z`,
      ],
      [1, 'M-15 59Q-6 74 5 59L4 43H-14z'],
    ],
    tones: ['#a5643a', '#c8384a'],
  },
  heron: {
    drawing: [
      [0, 'M-2-6V26h2V-6zM3-6V26h2V-6zM14 62L29 59L14 57z'],
      [1, 'M-18 22Q-8 42 8 40Q13 44 7 52Q4 64 15 63V57Q10 57 12 52Q20 38 10 29Q2 22-18 22z'],
    ],
    tones: ['#e8983c', '#fbfcff'],
  },
  ibex: {
    drawing: [
      [0, `${legs(20, -14, -9, 7, 12)}M-19 28Q-16 37 7 35L13 47L19 47L27 38L21 37L20 31L16 22Q0 14-17 19z`],
      [1, 'M18 46Q14 70-8 56Q10 62 13 46z'],
    ],
    tones: ['#5c4850', '#cdb48c'],
  },
  coyote: {
    drawing: [
      [
        0,
        'M-14-6Q-18 14 0 28L-1 36L-8 41L1 42L15 54L16 47L12 34Q15 20 11 12V-6H6L4 8L2-6zM-12-2Q-34-4-33 14Q-24 4-13 6z',
      ],
      [1, 'M12 34Q15 20 10 12Q4 24 12 34z'],
    ],
    tones: ['#54303a', '#f0d4b0'],
  },
};
