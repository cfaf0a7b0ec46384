import type { Manifest, Pace } from '../../core/manifest.ts';
import { SCORE, TIME } from '../../core/measures.ts';
import { type Message, msg, verbatim } from '../../core/message.ts';
import type { BlocksEvent } from './rules/state.ts';
import type { BlocksView } from './rules/view.ts';

const MOST_PIECES_A_SECOND = 15;

const pace: Pace = {
  mostPerSecond: MOST_PIECES_A_SECOND,
  tickOf(event: BlocksEvent, ticks): number | undefined {
    if (event.type !== 'lock') return undefined;
    // A lock by gravity comes within a tick that has not been counted yet.
    return event.byItself ? ticks + 1 : ticks;
  },
  refusal: msg('The run locks more than {most} pieces in one second.', { most: MOST_PIECES_A_SECOND }),
};

const formatRows = (rows: number): Message => msg('{rows, plural, one {# row} other {# rows}}', { rows });

const RACE = { rules: 1, measure: TIME, board: true, pace, againstClock: true };
const SPRINT = { ...RACE, progress: { of: ({ lines }: BlocksView): number => lines, format: formatRows } };

export const blocks = {
  id: 'blocks',
  position: 3,
  title: 'Blocks',
  tagline: msg('Stack, spin and clear'),
  hue: '#3dd9f5',
  modes: [
    {
      id: 'marathon',
      rules: 1,
      title: msg('Marathon'),
      blurb: msg('150 rows, faster every ten. Spins and combos pay.'),
      measure: SCORE,
      board: true,
      pace,
    },
    {
      ...SPRINT,
      id: 'sprint',
      daily: true,
      title: msg('Sprint'),
      blurb: msg('40 rows against the clock.'),
    },
    {
      id: 'ultra',
      rules: 1,
      title: msg('Ultra'),
      blurb: msg('Two minutes to score all you can.'),
      measure: SCORE,
      board: true,
      pace,
      againstClock: true,
    },
    {
      id: 'classic',
      rules: 1,
      title: msg('Classic'),
      blurb: msg('One calm speed, no hold, and no end until the well is full.'),
      measure: SCORE,
      board: true,
      rankFile: true,
      pace,
    },
    {
      id: 'versus',
      rules: 1,
      title: msg('Versus'),
      blurb: msg('Clear rows to bury your opponents. The last well standing wins.'),
      measure: null,
      unlisted: true,
    },
    {
      ...RACE,
      id: 'dig',
      daily: true,
      title: msg('Dig'),
      blurb: msg('Get down through the garbage, against the clock.'),
      progress: { of: ({ garbageDug }: BlocksView) => garbageDug, format: formatRows },
      options: [
        {
          field: 'garbage',
          label: msg('Rows'),
          choices: ['10', '18', '100'].map((value) => ({ value, label: verbatim(value) })),
          initial: '18',
        },
      ],
    },
    { ...SPRINT, id: 'sprint-20', title: msg('Sprint 20'), blurb: msg('20 rows: all about the start.') },
    { ...SPRINT, id: 'sprint-100', title: msg('Sprint 100'), blurb: msg('100 rows at a pace that you can keep.') },
    {
      id: 'practice',
      rules: 1,
      title: msg('Practice'),
      blurb: msg('Any well, any pieces, and undo.'),
      measure: null,
      unlisted: true,
    },
  ],
  botMode: 'classic',
  party: { kind: 'battle' },
  slotFields: ['rows', 'queue'],
  load: () => import('./logic.ts'),
} satisfies Manifest;
