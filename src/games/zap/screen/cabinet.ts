import { grouped } from '../../../core/words.ts';
import type { Cabinet, Measure } from '../../../stage/cabinet.ts';

const measure: Measure = { label: 'Score', best: 'highest', format: grouped };

export const cabinet: Cabinet = {
  id: 'zap',
  title: 'Zap',
  tagline: 'Cross a galaxy of mines',
  modes: [
    {
      id: 'baby-q',
      title: 'Baby-Q',
      blurb: 'The 1980 classic. Gather energy, then dare the jump to the gate.',
      measure,
    },
    {
      id: 'baby-zap',
      title: 'Baby-Zap',
      blurb: 'A wider galaxy, where mines stack up and fire rays.',
      measure,
      options: [
        {
          field: 'fuel',
          label: 'Fuel',
          choices: [
            { value: 'threshold', label: 'Threshold' },
            { value: 'spend', label: 'Spend' },
          ],
        },
      ],
    },
    {
      id: 'gauntlet',
      title: 'Gauntlet',
      blurb: 'A minefield, a small tank and 26 moves. You see where mines fall next.',
      measure,
    },
  ],
  poster: () => import('./poster.ts'),
  screen: () => import('./screen.tsx'),
};
