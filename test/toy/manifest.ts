// A whole game, as small as one can be. A test copies this folder to `src/games/toy`, and imports are written for there.
import type { Manifest } from '../../core/manifest.ts';
import { MOVES, SCORE } from '../../core/measures.ts';
import { msg } from '../../core/message.ts';

export const toy = {
  id: 'toy',
  position: 99,
  title: 'Toy',
  tagline: msg('Roll to twenty'),
  hue: '#20c997',
  modes: [
    { id: 'to-20', rules: 1, title: msg('Twenty'), blurb: msg('Few rolls.'), measure: MOVES, board: true, daily: true },
    { id: 'high', rules: 1, title: msg('High'), blurb: msg('A high sum.'), measure: SCORE, board: true, daily: true },
  ],
  botMode: 'to-20',
  load: () => import('./logic.ts'),
} satisfies Manifest;
