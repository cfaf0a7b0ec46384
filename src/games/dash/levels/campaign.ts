import type { Level } from '../rules/track.ts';

interface CampaignLevel {
  id: string;
  name: string;
  level: Level;
  par: number;
}

/** Stars are kept by a level's tiles and energies, and links name it by its id, so neither may change. */
function level(name: string, tiles: string, energy: number | null, target: number, par: number): CampaignLevel {
  return { id: name.toLowerCase().replaceAll(' ', '-'), name, level: { tiles, energy, target }, par };
}

export const CAMPAIGN: readonly { title: string; levels: readonly CampaignLevel[] }[] = [
  {
    title: 'Hops',
    levels: [
      level('First Steps', '_______', null, 0, 2),
      level('Mind the Spike', '___^___^__', null, 0, 4),
      level('Double Trouble', '__^^___^^_^_', null, 0, 5),
      level('Picket Fence', '_^_^^__^^_^__^^___^_', null, 0, 8),
    ],
  },
  {
    title: 'Energy',
    levels: [
      level('Full Charge', '__^___^__', 12, 0, 3),
      level('Last Drop', '_^^__^_^^___', 11, 0, 4),
      level('Long Haul', '___^_^^___^__^^_^__^^_', 21, 0, 8),
    ],
  },
  {
    title: 'Resting',
    levels: [
      level('Catch Your Breath', '___^___', 5, 0, 4),
      level('Cold Start', '_^^_^_', 0, 0, 7),
      level('No Lie-In', '__^_^^___', 5, 0, 6),
      level('Second Wind', '_^__^^___^_^^__', 10, 0, 10),
    ],
  },
  {
    title: 'The target',
    levels: [
      level('Toll Gate', '___^___', 6, 1, 4),
      level('Soft Landing', '_^^__^___', 8, 2, 6),
      level('Short Approach', '__^^___^__^_', 9, 1, 8),
      level('Exact Change', '_^_^^___^^_^____', 13, 2, 11),
    ],
  },
  {
    title: 'Teleports',
    levels: [
      level('Wormhole', '__*^^^__^_', null, 0, 2),
      level('Free Ride', '_*__^__*_^__', 3, 0, 2),
      level('Chain Reaction', '__^_*^_^*^^_*_^^__^_', 7, 0, 3),
      level('Transfer', '_^__^__*^*__*_^^__^_', 5, 0, 11),
      level('Savings', '_*__^_^^_^*_^__^*_^__*^___', 14, 4, 5),
      level('Rush Hour', '_*^*^_*_^_*^^__^___^*_^__*^___', 6, 1, 9),
    ],
  },
  {
    title: 'Decoys',
    levels: [
      level('Bait', '__*_^_^_*_*^_^^_*__', 14, 0, 5),
      level('Let It Pass', '_*_*^_^*^^^_^_**^^_*^^__^_', 9, 0, 4),
      level('Early Arrival', '_*^^^___^*_^__', 6, 2, 10),
      level('Shell Game', '__*^*^_*_*__*_^__^_^_^*_^^__', 10, 0, 8),
      level('False Friends', '_*_*__*_^^*^_*__^__^_^__^^___^_^^_', 19, 0, 11),
    ],
  },
  {
    title: 'Finale',
    levels: [
      level('Tightrope', '__^__*__*_*_^^_^^_*^_^___*__^_^^_*__^_', 21, 4, 8),
      level('Switchyard', '_^___^_^*_^^_*_^^___*__^_^_^^_*^_^_*^*___*_^__', 18, 2, 16),
      level('Hall of Mirrors', '___^^_*^*^_*__^__^^_*__^_*__^^___^___*^*___^__*_', 26, 0, 19),
      level('The Long Dash', '_^__^^_*__^_*_*^_*__^_*___^_**_^^_^__*__^__^__^_^^_^_^_*^___', 32, 1, 20),
    ],
  },
];

/** The idea that a level brings in, by its name. */
export const LESSONS: Record<string, string | undefined> = {
  'First Steps': 'Hop 1, 2 or 3 tiles. Reach the gate in par for three stars.',
  'Mind the Spike': 'Only the tile that you land on matters. Sail over the spikes.',
  'Double Trouble': 'Two spikes in a row need a hop of 3 from the very edge.',
  'Picket Fence': 'Hopping past the gate loses too. Land on it exactly.',
  'Full Charge': 'Each tile that you hop costs one energy.',
  'Last Drop': 'Long hops save moves, not energy. You have just enough.',
  'Long Haul': 'The map shows the whole level. Drag the track to look ahead.',
  'Catch Your Breath': 'Out of energy? Move 0 rests, and gives one back.',
  'Cold Start': 'You can rest only while you have less than 3.',
  'No Lie-In': 'A rest is a move too. Take no more than you need.',
  'Second Wind': 'Energy left over at the gate is a rest wasted.',
  'Toll Gate': 'This gate has a target. Arrive with that much energy left.',
  'Soft Landing': 'Rests stop at 3, so only a hop of 1 can leave you 2.',
  'Short Approach': 'To keep 1, make your last hop a short one.',
  Wormhole: 'A teleport carries you four tiles on. Follow its line.',
  'Free Ride': 'Being carried costs no energy. A short hop in can beat a long one.',
  'Chain Reaction': 'Carried onto another teleport? You keep going.',
  Savings: 'Resting cannot reach a target of 4. Only teleports save that much.',
  Bait: 'Not every teleport is a friend. See where it puts you.',
  'Let It Pass': 'The nearest teleport is not always the best one.',
  'Early Arrival': 'A teleport straight to the gate is no use if you arrive short.',
  'The Long Dash': 'All that you have learnt, at once.',
};

export function lessonFor({ tiles, energy, target }: Level): string | undefined {
  const found = CAMPAIGN.flatMap(({ levels }) => levels).find(
    ({ level: known }) => known.tiles === tiles && known.energy === energy && known.target === target,
  );
  return found && LESSONS[found.name];
}
