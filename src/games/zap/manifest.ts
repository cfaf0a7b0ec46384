import type { Manifest, Progress } from '../../core/manifest.ts';
import { SCORE } from '../../core/measures.ts';
import { msg } from '../../core/message.ts';
import type { ClassicView } from './rules/view.ts';

/** The gate is in the far corner. */
const progress: Progress = {
  of: ({ ship: [row, column], height, width }: ClassicView) => row + column - height - width,
  format: (progress) => msg('{cells} from the gate', { cells: -progress }),
};

export const zap = {
  id: 'zap',
  position: 2,
  title: 'Zap',
  tagline: msg('Cross a galaxy of mines'),
  hue: '#a78bfa',
  modes: [
    {
      id: 'voyage',
      rules: 1,
      title: msg('Voyage'),
      blurb: msg('Twelve sectors. Every threat shows a turn ahead, and moving is your weapon.'),
      measure: SCORE,
      board: true,
      daily: true,
    },
    // It has no board, since most of its runs tie.
    {
      id: 'baby-q',
      rules: 1,
      title: msg('Baby-Q'),
      blurb: msg('The 1980 classic. Gather energy, then dare the jump to the gate.'),
      measure: SCORE,
      progress,
    },
    {
      id: 'baby-zap',
      rules: 1,
      title: msg('Baby-Zap'),
      blurb: msg('A wider galaxy, where mines stack up and fire rays.'),
      measure: SCORE,
      progress,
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
      progress,
      board: true,
    },
  ],
  botMode: 'baby-q',
  party: { kind: 'race', mode: 'voyage', seconds: 90 },
  slotFields: ['fuel'],
  load: () => import('./logic.ts'),
} satisfies Manifest;
