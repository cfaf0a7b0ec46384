import { counted } from '../../../core/words.ts';
import type { Cabinet, Measure } from '../../../stage/cabinet.ts';

const measure: Measure = { label: 'Result', best: 'lowest', format: (shots) => counted(shots, 'shot') };

export const cabinet: Cabinet = {
  id: 'bubbles',
  title: 'Bubbles',
  tagline: 'Aim, burst, set off a chain',
  modes: [
    {
      id: 'level',
      title: 'Level',
      blurb: 'A level from the campaign, the designer or a link.',
      measure,
      unlisted: true,
    },
    {
      id: 'random',
      title: 'Random',
      blurb: 'A full board, new every time. Clear it in as few shots as you can.',
      measure,
    },
  ],
  poster: () => import('./poster.ts'),
  screen: () => import('./screen.tsx'),
};
