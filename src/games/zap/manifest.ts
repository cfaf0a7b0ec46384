import type { Manifest } from '../../core/manifest.ts';
import { SCORE } from '../../core/measures.ts';
import { msg } from '../../core/message.ts';

export const zap = {
  id: 'zap',
  position: 2,
  title: 'Zap',
  tagline: msg('Cross a galaxy of mines'),
  hue: '#a78bfa',
  modes: [
    // It has no board, since most of its runs tie.
    {
      id: 'baby-q',
      rules: 1,
      title: msg('Baby-Q'),
      blurb: msg('The 1980 classic. Gather energy, then dare the jump to the gate.'),
      measure: SCORE,
    },
    {
      id: 'baby-zap',
      rules: 1,
      title: msg('Baby-Zap'),
      blurb: msg('A wider galaxy, where mines stack up and fire rays.'),
      measure: SCORE,
      board: true,
      daily: true,
      options: [
        {
          field: 'fuel',
          label: msg('Fuel'),
          choices: [
            { value: 'threshold', label: msg('Threshold') },
            { value: 'spend', label: msg('Spend') },
          ],
        },
      ],
    },
    {
      id: 'gauntlet',
      rules: 1,
      title: msg('Gauntlet'),
      blurb: msg('A minefield, a small tank and 26 moves. You see where mines fall next.'),
      measure: SCORE,
      board: true,
    },
  ],
  botMode: 'baby-q',
  slotFields: ['fuel'],
  load: () => import('./logic.ts'),
} satisfies Manifest;
