import type { Manifest, Progress } from '../../core/manifest.ts';
import { MOVES } from '../../core/measures.ts';
import { msg } from '../../core/message.ts';
import type { DashView } from './rules/state.ts';

const progress: Progress = { of: ({ tile }: DashView) => tile, format: (tile) => msg('Tile {tile}', { tile }) };

// No mode has a board, since the game ships an exact solver.
export const dash = {
  id: 'dash',
  position: 1,
  title: 'Dash',
  tagline: msg('Hop to the gate in par'),
  hue: '#9df25a',
  modes: [
    {
      id: 'level',
      rules: 1,
      title: msg('Level'),
      blurb: msg('A level from the campaign, the designer or a link.'),
      measure: MOVES,
      progress,
      unlisted: true,
    },
    {
      id: 'random',
      rules: 1,
      title: msg('Random'),
      blurb: msg('A new level every time. It can always be won, and the longest hop always misses par.'),
      measure: MOVES,
      progress,
      daily: true,
      seedIsLevel: true,
    },
  ],
  undoable: true,
  botMode: 'random',
  party: { kind: 'race', mode: 'random', seconds: 75 },
  slotFields: ['level.tiles', 'level.energy', 'level.target'],
  load: () => import('./logic.ts'),
} satisfies Manifest;
