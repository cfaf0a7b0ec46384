import { COUNTDOWN, LOBBY, PODIUM } from '../../src/app/room/songs.ts';
import { CAMPAIGN_LEVELS } from '../../src/games/beat/levels/campaign.ts';
import { songOf } from '../../src/games/beat/screen/songs.ts';
import { SONG as blocks } from '../../src/games/blocks/screen/song.ts';
import { SONG as bubbles } from '../../src/games/bubbles/screen/song.ts';
import { SONG as dash } from '../../src/games/dash/screen/song.ts';
import { SONG as pepse } from '../../src/games/pepse/screen/song.ts';
import { SONG as zap } from '../../src/games/zap/screen/song.ts';

export const GAME_SONGS = {
  dash,
  zap,
  blocks,
  bubbles,
  pepse,
  ...Object.fromEntries(CAMPAIGN_LEVELS.map(({ id, level }) => [id, songOf(level)])),
};

export const SONGS = { ...GAME_SONGS, lobby: LOBBY, countdown: COUNTDOWN, podium: PODIUM };
