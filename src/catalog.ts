// The only list of games.
export { beat } from './games/beat/manifest.ts';
export { blocks } from './games/blocks/manifest.ts';
export { bubbles } from './games/bubbles/manifest.ts';
export { dash } from './games/dash/manifest.ts';
export { pepse } from './games/pepse/manifest.ts';
export { zap } from './games/zap/manifest.ts';
