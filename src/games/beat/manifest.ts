import type { Manifest, Progress } from '../../core/manifest.ts';
import { TIME } from '../../core/measures.ts';
import { msg } from '../../core/message.ts';
import type { BeatView } from './rules/state.ts';

const progress: Progress = {
  of: ({ percent }: BeatView) => percent,
  format: (percent) => msg('{percent}%', { percent }),
};

const raced = { rules: 1, measure: TIME, progress, againstClock: true };

export const beat = {
  id: 'beat',
  position: 6,
  sharesCardOf: 'dash',
  title: 'Beat',
  tagline: msg('Jump in time to the music'),
  hue: '#9df25a',
  modes: [
    {
      id: 'level',
      title: msg('Level'),
      blurb: msg('A level from the campaign, the designer or a link.'),
      ...raced,
      unlisted: true,
    },
    {
      id: 'random',
      title: msg('Random'),
      blurb: msg('48 new bars that rise from Easy to Expert. Every crash costs time.'),
      ...raced,
      board: true,
      daily: true,
    },
  ],
  botMode: 'random',
  party: { kind: 'race', mode: 'random', seconds: 100, retries: false },
  load: () => import('./logic.ts'),
} satisfies Manifest;
