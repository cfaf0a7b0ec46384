/** One bar of each part, in sixteenth notes. A drum is struck hard by `x` and softly by `o`. Notes count from the chord's root. */
export interface Groove {
  kick: string;
  snare: string;
  hat: string;
  bass: string;
  chords: string;
  arpeggio: string;
  /** How loud the drums are. */
  drums: number;
}

// biome-ignore format: the parts line up in time
export const GROOVES = {
  house: {
    kick:     'x...x...x...x...',
    snare:    '....x.......x...',
    hat:      'o.x.o.x.o.x.o.xo',
    bass:     '..1-..1-..1-..18',
    chords:   'x--x--x---x-x---',
    arpeggio: '1.5.8.5.a.5.8.5.',
    drums: 1,
  },
  drive: {
    kick:     'x...x...x...x...',
    snare:    '....x.......x..o',
    hat:      'ooxoooxoooxoooxo',
    bass:     '1-8-1-8-1-8-1-85',
    chords:   'x-----x-----x---',
    arpeggio: '1358135813581385',
    drums: 1,
  },
  skank: {
    kick:     'x...x...x...x.o.',
    snare:    '....x.......x...',
    hat:      'o.x.o.x.o.x.o.x.',
    bass:     '1--1--5-1--1-58-',
    chords:   '..x-..x-..x-..x-',
    arpeggio: '8..5..3.8..5..a.',
    drums: 1,
  },
  breakbeat: {
    kick:     'x.....o.x.x.....',
    snare:    '....x..o....x...',
    hat:      'x.o.x.o.x.o.x.oo',
    bass:     '1-----1-8-1---5-',
    chords:   'x-------x-x-----',
    arpeggio: '1.358.5.a.8.5.3.',
    drums: 1,
  },
  stroll: {
    kick:     'x.....o.x.......',
    snare:    '....o.......o...',
    hat:      'o.x.o.x.o.x.o.x.',
    bass:     '1---..5-8---..5-',
    chords:   'x-----x-----x---',
    arpeggio: '..3.5...8.5...a.',
    drums: 0.6,
  },
  drift: {
    kick:     'x.........o.....',
    snare:    '........o.......',
    hat:      'o...o.o.o...o.o.',
    bass:     '1---------1-5---',
    chords:   'x---------------',
    arpeggio: '1.5.8.9.a.9.8.5.',
    drums: 0.5,
  },
} satisfies Record<string, Groove>;

export type GrooveName = keyof typeof GROOVES;
