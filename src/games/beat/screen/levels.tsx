import { msg } from '../../../core/message.ts';
import type { LevelKind } from '../../../editor/kind.ts';
import { CAMPAIGN } from '../levels/campaign.ts';
import { beat } from '../rules/game.ts';
import type { Level } from '../rules/level.ts';
import { starsInScore } from '../rules/stars.ts';
import { Thumbnail, WholeLevel } from './pictures.tsx';

export const LEVELS: LevelKind<Level> = {
  game: 'beat',
  rules: beat,
  title: 'Beat',
  blank: { bpm: 128.6, song: 1, phrases: ['', '', '', ''] },
  emptied: (level) => ({ ...level, phrases: level.phrases.map(() => '') }),
  campaign: CAMPAIGN,
  thumbnail: (level) => <Thumbnail level={level} />,
  picture: (level, failures) => <WholeLevel level={level} failures={failures} />,
  caption: ({ phrases, bpm }) => msg('{bars} bars at {bpm, number} BPM', { bars: phrases.length * 2, bpm }),
  stars: ({ score }, level) => starsInScore(score, level),
};
