import type { Emit, Game, GameStatus, Refusal } from '../../../core/game.ts';
import { msg } from '../../../core/message.ts';
import { type BeatConfig, MODES, type Practice, parseConfig } from './config.ts';
import { cubeAtPhrase, type Happening, heightOf, type Obstacle, press, step } from './cube.ts';
import { scoreOf, starsFor } from './stars.ts';
import { type BeatEvent, type BeatState, type BeatView, clone, observe, start } from './state.ts';

export const PRESS = '+jump';
export const RELEASE = '-jump';

/** A random level is ranked and played by bots, so it has to end. */
const MOST_RANDOM_CRASHES = 100;

function apply(state: BeatState, input: string, emit?: Emit<BeatEvent>): Refusal | undefined {
  if (state.ending) return 'finished';
  if (input !== PRESS && input !== RELEASE) return 'malformed';
  if (state.held === (input === PRESS)) return 'illegal';
  const { cube } = state;
  state.held = input === PRESS;
  if (!state.held) return undefined;
  press(cube);
  if (cube.ship && state.restartIn === 0) emit?.({ type: 'thrust', tick: cube.tick, height: heightOf(cube) });
  return undefined;
}

function crash(state: BeatState, phrase: number, into: Obstacle, emit?: Emit<BeatEvent>): void {
  const { cube, course, ticks } = state;
  const { ticksPerBar, ticksPerBeat } = course.tempo;
  const toBarLine = ticksPerBar - (ticks % ticksPerBar);
  state.crashes++;
  state.crashesByPhrase[phrase]++;
  state.lastCrash = { at: ticks, cube, into };
  state.streak = 0;
  state.cube = cubeAtPhrase(course, phrase);
  // Nobody is ready again within a beat.
  state.restartIn = toBarLine < ticksPerBeat ? toBarLine + ticksPerBar : toBarLine;
  if (state.mode === 'random' && state.crashes === MOST_RANDOM_CRASHES) state.ending = 'crashes';
  emit?.({ type: 'crash', tick: cube.tick, height: heightOf(cube), into });
}

/** A jump over the end of the loop goes on at its start, unless a portal or a teleport lies between. */
function loop(state: BeatState, { first }: Practice): void {
  const to = cubeAtPhrase(state.course, first - 1);
  const { cube } = state;
  const joins = cube.flipped === to.flipped && cube.ship === to.ship && cube.carried === 0;
  state.cube = joins ? { ...cube, tick: to.tick, spentOrb: to.spentOrb } : { ...to, kept: cube.kept };
}

function passPhrase(state: BeatState, emit?: Emit<BeatEvent>): void {
  const { practice, cube, course } = state;
  state.streak++;
  if (practice && cube.tick === practice.last * course.tempo.ticksPerPhrase) {
    loop(state, practice);
    emit?.({ type: 'lap' });
  } else if (cube.tick === course.length) {
    state.ending = 'finish';
    emit?.({ type: 'finish' });
  }
}

function tick(state: BeatState, emit?: Emit<BeatEvent>): void {
  const { cube, course } = state;
  const { ticksPerPhrase } = course.tempo;
  state.ticks++;
  if (state.restartIn > 0) {
    cube.kept = Math.max(0, cube.kept - 1);
    state.restartIn--;
    if (state.restartIn === 0) emit?.({ type: 'restart' });
    return;
  }
  const phrase = Math.max(0, Math.floor(cube.tick / ticksPerPhrase));
  const tell = emit && ((type: Happening): void => emit({ type, tick: cube.tick, height: heightOf(cube) }));
  const obstacle = step(course, cube, state.held, tell);
  if (obstacle) {
    crash(state, phrase, obstacle, emit);
    return;
  }
  state.furthest = Math.max(state.furthest, cube.tick);
  if (cube.tick > 0 && cube.tick % ticksPerPhrase === 0) passPhrase(state, emit);
}

function status({ ending, crashes, ticks, furthest, course }: BeatState): GameStatus {
  const tiles = Math.floor(furthest / course.tempo.ticksPerTile);
  if (!ending) return { outcome: 'playing', score: tiles, value: null, ticks, message: null };
  if (ending === 'crashes') {
    const message = msg('{crashes} crashes end a random level.', { crashes });
    return { outcome: 'lost', score: tiles, value: null, ticks, message };
  }
  const message = msg('Finished {crashes, plural, =0 {without a crash} one {with # crash} other {with # crashes}}.', {
    crashes,
  });
  return { outcome: 'won', score: scoreOf(tiles, starsFor(crashes)), value: ticks, ticks, message };
}

export const beat: Game<BeatConfig, BeatState, BeatView, BeatEvent> = {
  id: 'beat',
  modes: MODES,
  parseConfig,
  start,
  apply,
  tick,
  clone,
  status,
  observe,
  moves: ({ ending, held }) => (ending ? [] : [held ? RELEASE : PRESS]),
};
