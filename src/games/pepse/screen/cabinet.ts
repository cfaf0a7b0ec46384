import { grouped } from '../../../core/words.ts';
import type { Cabinet } from '../../../stage/cabinet.ts';

export const cabinet: Cabinet = {
  id: 'pepse',
  title: 'Pepse',
  tagline: 'Wander an endless world',
  modes: [
    { id: 'roam', title: 'Roam', blurb: 'No score and no end. Walk, fly, and shape the world.', measure: null },
    {
      id: 'harvest',
      title: 'Harvest',
      blurb: 'Three days to pick fruit. Stay in the air to build a chain.',
      measure: { label: 'Score', best: 'highest', format: grouped },
    },
  ],
  poster: () => import('./poster.ts'),
  screen: () => import('./screen.tsx'),
};
