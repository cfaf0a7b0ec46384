import { type Message, msg } from '../../../core/message.ts';
import type { Level } from '../rules/track.ts';

interface CampaignLevel {
  id: string;
  name: Message;
  level: Level;
  par: number;
}

/** Stars are kept by a level's tiles and energies, and links name it by its id, so neither may change. */
function level(
  id: string,
  name: Message,
  tiles: string,
  energy: number | null,
  target: number,
  par: number,
): CampaignLevel {
  return { id, name, level: { tiles, energy, target }, par };
}

export const CAMPAIGN: readonly { title: Message; levels: readonly CampaignLevel[] }[] = [
  {
    title: msg('Hops'),
    levels: [
      level('first-steps', msg('First Steps'), '_______', null, 0, 2),
      level('mind-the-spike', msg('Mind the Spike'), '___^___^__', null, 0, 4),
      level('double-trouble', msg('Double Trouble'), '__^^___^^_^_', null, 0, 5),
      level('picket-fence', msg('Picket Fence'), '_^_^^__^^_^__^^___^_', null, 0, 8),
    ],
  },
  {
    title: msg('Energy'),
    levels: [
      level('full-charge', msg('Full Charge'), '__^___^__', 12, 0, 3),
      level('last-drop', msg('Last Drop'), '_^^__^_^^___', 11, 0, 4),
      level('long-haul', msg('Long Haul'), '___^_^^___^__^^_^__^^_', 21, 0, 8),
    ],
  },
  {
    title: msg('Resting'),
    levels: [
      level('catch-your-breath', msg('Catch Your Breath'), '___^___', 5, 0, 4),
      level('cold-start', msg('Cold Start'), '_^^_^_', 0, 0, 7),
      level('no-lie-in', msg('No Lie-In'), '__^_^^___', 5, 0, 6),
      level('second-wind', msg('Second Wind'), '_^__^^___^_^^__', 10, 0, 10),
    ],
  },
  {
    title: msg('The target'),
    levels: [
      level('toll-gate', msg('Toll Gate'), '___^___', 6, 1, 4),
      level('soft-landing', msg('Soft Landing'), '_^^__^___', 8, 2, 6),
      level('short-approach', msg('Short Approach'), '__^^___^__^_', 9, 1, 8),
      level('exact-change', msg('Exact Change'), '_^_^^___^^_^____', 13, 2, 11),
    ],
  },
  {
    title: msg('Teleports'),
    levels: [
      level('wormhole', msg('Wormhole'), '__*^^^__^_', null, 0, 2),
      level('free-ride', msg('Free Ride'), '_*__^__*_^__', 3, 0, 2),
      level('chain-reaction', msg('Chain Reaction'), '__^_*^_^*^^_*_^^__^_', 7, 0, 3),
      level('transfer', msg('Transfer'), '_^__^__*^*__*_^^__^_', 5, 0, 11),
      level('savings', msg('Savings'), '_*__^_^^_^*_^__^*_^__*^___', 14, 4, 5),
      level('rush-hour', msg('Rush Hour'), '_*^*^_*_^_*^^__^___^*_^__*^___', 6, 1, 9),
    ],
  },
  {
    title: msg('Decoys'),
    levels: [
      level('bait', msg('Bait'), '__*_^_^_*_*^_^^_*__', 14, 0, 5),
      level('let-it-pass', msg('Let It Pass'), '_*_*^_^*^^^_^_**^^_*^^__^_', 9, 0, 4),
      level('early-arrival', msg('Early Arrival'), '_*^^^___^*_^__', 6, 2, 10),
      level('shell-game', msg('Shell Game'), '__*^*^_*_*__*_^__^_^_^*_^^__', 10, 0, 8),
      level('false-friends', msg('False Friends'), '_*_*__*_^^*^_*__^__^_^__^^___^_^^_', 19, 0, 11),
    ],
  },
  {
    title: msg('Finale'),
    levels: [
      level('tightrope', msg('Tightrope'), '__^__*__*_*_^^_^^_*^_^___*__^_^^_*__^_', 21, 4, 8),
      level('switchyard', msg('Switchyard'), '_^___^_^*_^^_*_^^___*__^_^_^^_*^_^_*^*___*_^__', 18, 2, 16),
      level('hall-of-mirrors', msg('Hall of Mirrors'), '___^^_*^*^_*__^__^^_*__^_*__^^___^___*^*___^__*_', 26, 0, 19),
      level(
        'the-long-dash',
        msg('The Long Dash'),
        '_^__^^_*__^_*_*^_*__^_*___^_**_^^_^__*__^__^__^_^^_^_^_*^___',
        32,
        1,
        20,
      ),
    ],
  },
];

/** The idea that a level brings in, by its id. */
export const LESSONS: Record<string, Message | undefined> = {
  'first-steps': msg('Hop 1, 2 or 3 tiles. Reach the gate in par for three stars.'),
  'mind-the-spike': msg('Only the tile that you land on matters. Sail over the spikes.'),
  'double-trouble': msg('Two spikes in a row need a hop of 3 from the very edge.'),
  'picket-fence': msg('Hopping past the gate loses too. Land on it exactly.'),
  'full-charge': msg('Each tile that you hop costs one energy.'),
  'last-drop': msg('Long hops save moves, not energy. You have just enough.'),
  'long-haul': msg('The map shows the whole level. Drag the track to look ahead.'),
  'catch-your-breath': msg('Out of energy? Move 0 rests, and gives one back.'),
  'cold-start': msg('You can rest only while you have less than 3.'),
  'no-lie-in': msg('A rest is a move too. Take no more than you need.'),
  'second-wind': msg('Energy left over at the gate is a rest wasted.'),
  'toll-gate': msg('This gate has a target. Arrive with that much energy left.'),
  'soft-landing': msg('Rests stop at 3, so only a hop of 1 can leave you 2.'),
  'short-approach': msg('To keep 1, make your last hop a short one.'),
  wormhole: msg('A teleport carries you four tiles on. Follow its line.'),
  'free-ride': msg('Being carried costs no energy. A short hop in can beat a long one.'),
  'chain-reaction': msg('Carried onto another teleport? You keep going.'),
  savings: msg('Resting cannot reach a target of 4. Only teleports save that much.'),
  bait: msg('Not every teleport is a friend. See where it puts you.'),
  'let-it-pass': msg('The nearest teleport is not always the best one.'),
  'early-arrival': msg('A teleport straight to the gate is no use if you arrive short.'),
  'the-long-dash': msg('All that you have learnt, at once.'),
};

export function lessonFor({ tiles, energy, target }: Level): Message | undefined {
  const found = CAMPAIGN.flatMap(({ levels }) => levels).find(
    ({ level: known }) => known.tiles === tiles && known.energy === energy && known.target === target,
  );
  return found && LESSONS[found.id];
}
