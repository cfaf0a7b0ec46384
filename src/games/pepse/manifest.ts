import type { Manifest } from '../../core/manifest.ts';
import { SCORE } from '../../core/measures.ts';
import { msg } from '../../core/message.ts';

export const pepse = {
  id: 'pepse',
  position: 5,
  title: 'Pepse',
  tagline: msg('Wander an endless world'),
  hue: '#ffb454',
  modes: [
    {
      id: 'expedition',
      rules: 1,
      title: msg('Expedition'),
      blurb: msg('One button. Dive down the slopes, fly off the crests, and outrun the night.'),
      measure: SCORE,
      board: true,
      daily: true,
      againstClock: true,
    },
    {
      id: 'roam',
      rules: 1,
      title: msg('Roam'),
      blurb: msg('No score and no end. Walk, fly, and shape the world.'),
      measure: null,
    },
    {
      id: 'harvest',
      rules: 1,
      title: msg('Harvest'),
      blurb: msg('Three days to pick fruit. Stay in the air to build a chain.'),
      measure: SCORE,
      board: true,
      daily: true,
    },
  ],
  botMode: 'harvest',
  party: { kind: 'race', mode: 'expedition', seconds: 90 },
  slotFields: [
    'start',
    'world.hillHeight',
    'world.treeDensity',
    'world.treeHeight',
    'world.crownSize',
    'world.leafSize',
    'world.leafDensity',
    'world.dayLength',
  ],
  load: () => import('./logic.ts'),
} satisfies Manifest;
