import { counted } from '../../../core/words.ts';
import type { Cabinet, Measure } from '../../../stage/cabinet.ts';

const MOVES: Measure = { label: 'Result', best: 'lowest', format: (moves) => counted(moves, 'move') };

export const cabinet: Cabinet = {
  id: 'dash',
  title: 'Dash',
  tagline: 'Hop to the gate in par',
  modes: [
    {
      id: 'level',
      title: 'Level',
      blurb: 'A level from the campaign, the designer or a link.',
      measure: MOVES,
      unlisted: true,
    },
    {
      id: 'random',
      title: 'Random',
      blurb: 'A new level every time. It can always be won, and the longest hop always misses par.',
      measure: MOVES,
    },
  ],
  poster: () => import('./poster.ts'),
  screen: () => import('./screen.tsx'),
};
