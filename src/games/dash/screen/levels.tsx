import { type Message, msg } from '../../../core/message.ts';
import type { LevelKind } from '../../../editor/kind.ts';
import { CAMPAIGN } from '../levels/campaign.ts';
import { dash } from '../rules/game.ts';
import { parOf } from '../rules/shortest.ts';
import { starsFor } from '../rules/stars.ts';
import { FLOOR, type Level } from '../rules/track.ts';
import { Thumbnail, WholeLevel } from './strip.tsx';

function caption(level: Level): Message {
  const par = parOf(level);
  const tiles = level.tiles.length;
  if (par === null) return msg('{tiles, plural, one {# tile} other {# tiles}}, unwinnable', { tiles });
  return msg('{tiles, plural, one {# tile} other {# tiles}}, par {par, number}', { tiles, par });
}

export const LEVELS: LevelKind<Level> = {
  game: 'dash',
  rules: dash,
  title: 'Dash',
  blank: { tiles: FLOOR.repeat(20), energy: 10, target: 0 },
  campaign: CAMPAIGN,
  thumbnail: ({ tiles }) => <Thumbnail tiles={tiles} />,
  picture: ({ tiles }, failures) => <WholeLevel tiles={tiles} failures={failures} />,
  caption,
  stars: ({ value }, level) => starsFor(value ?? 0, parOf(level) ?? 0),
};
