export { advise as default } from '../library/any-game.ts';
