import type { Manifest, Progress } from '../../core/manifest.ts';
import { SCORE, SHOTS } from '../../core/measures.ts';
import { msg } from '../../core/message.ts';
import type { BubblesView } from './rules/state.ts';

const progress: Progress = {
  of: ({ rows }: BubblesView) => -rows.join('').replaceAll('.', '').length,
  format: (progress) => msg('{bubbles} left', { bubbles: -progress }),
};

export const bubbles = {
  id: 'bubbles',
  position: 4,
  title: 'Bubbles',
  tagline: msg('Aim, burst, set off a chain'),
  hue: '#ff6fae',
  modes: [
    {
      id: 'level',
      rules: 1,
      title: msg('Level'),
      blurb: msg('A level from the campaign, the designer or a link.'),
      measure: SHOTS,
      progress,
      unlisted: true,
    },
    {
      id: 'random',
      rules: 1,
      title: msg('Random'),
      blurb: msg('A full board, new every time. Clear it in as few shots as you can.'),
      measure: SHOTS,
      progress,
      board: true,
      daily: true,
    },
    {
      id: 'survival',
      rules: 1,
      title: msg('Survival'),
      blurb: msg('Every shot brings the next row nearer. Keep a streak, and stay above the line.'),
      measure: SCORE,
      board: true,
      daily: true,
    },
    {
      id: 'versus',
      rules: 1,
      title: msg('Versus'),
      blurb: msg('Big bursts send bubbles to your opponents. Stay above the line the longest.'),
      measure: null,
      unlisted: true,
    },
  ],
  botMode: 'random',
  party: { kind: 'duels' },
  slotFields: ['level.rows', 'level.width', 'level.line', 'level.shots', 'level.deal', 'level.queue'],
  load: () => import('./logic.ts'),
} satisfies Manifest;
