// Fresh test cases for the exercise. They keep to what its handout settles, so that every right solution passes.
import { Random } from '../../../core/random.ts';
import { countPlays } from '../rules/count.ts';
import { judgePlay } from '../rules/play.ts';
import { findShortestPlay } from '../rules/shortest.ts';
import { CARRY, carriedTo, FLOOR, HOPS, isDeadly, type Level, SPIKE, TELEPORT } from '../rules/track.ts';

const LARGEST_JAVA_INT = 2_147_483_647n;
const [SHORTEST_TRACK, LONGEST_TRACK] = [5, 18];
const DRAWN_PLAYS = 3;

export interface Case {
  level: string;
  energy: number;
  target: number;
  shortest: number | null;
  count: string;
  /** The first is a shortest one, if any succeeds. */
  plays: { play: string; success: boolean }[];
}

type Posed = Level & { energy: number };

const isWon = (level: Level): boolean => findShortestPlay(level) !== null;
const lengthOf = (level: Level): number | undefined => findShortestPlay(level)?.length;

/** What each case in turn is for. */
const KINDS: readonly ((level: Posed) => boolean)[] = [
  (level): boolean => !level.tiles.includes(TELEPORT) && level.tiles.includes(SPIKE) && isWon(level),
  // A teleport is the only way through.
  (level): boolean => isWon(level) && !isWon({ ...level, tiles: level.tiles.replaceAll(TELEPORT, SPIKE) }),
  // Energy is so tight that it lengthens the play.
  (level): boolean => isWon(level) && lengthOf(level) !== lengthOf({ ...level, energy: null, target: 0 }),
  // No energy would be enough.
  (level): boolean => !isWon({ ...level, energy: null, target: 0 }),
  // The target is only just within reach.
  (level): boolean => level.target > 0 && isWon(level) && !isWon({ ...level, target: level.target + 1 }),
  // The target alone is out of reach.
  (level): boolean => !isWon(level) && isWon({ ...level, target: 0 }),
];

function drawLevel(random: Random): Posed {
  const length = random.between(SHORTEST_TRACK, LONGEST_TRACK);
  const tiles: string[] = [FLOOR];
  for (let tile = 1; tile < length - 1; tile++) {
    const drawn = random.pick(FLOOR.repeat(6) + SPIKE.repeat(3) + TELEPORT);
    tiles.push(drawn === TELEPORT && tiles[tile - CARRY] === TELEPORT ? FLOOR : drawn);
  }
  const energy = random.pick([0, 1, 2, 3, 3, 5, length, length + 2]);
  return { tiles: [...tiles, FLOOR].join(''), energy, target: random.pick([0, 0, 1, 2, 3]) };
}

/** A walk that minds the spikes mostly, and energy not at all. */
function drawPlay(random: Random, tiles: string): string {
  let play = '';
  for (let tile = 0; !isDeadly(tiles, tile) && tile < tiles.length - 1; ) {
    const safe = HOPS.filter((hop) => !isDeadly(tiles, carriedTo(tiles, tile + hop)));
    const hop = random.pick(safe.length > 0 && random.below(8) > 0 ? safe : HOPS);
    play += '0'.repeat(random.below(3)) + hop;
    tile = carriedTo(tiles, tile + hop);
  }
  return play;
}

function drawCase(random: Random, isOfKind: (level: Posed) => boolean): Case {
  for (;;) {
    const level = drawLevel(random);
    if (!isOfKind(level) || countPlays(level) > LARGEST_JAVA_INT) continue;
    const shortest = findShortestPlay(level);
    const drawn = Array.from({ length: DRAWN_PLAYS }, () => drawPlay(random, level.tiles));
    const near = shortest === null ? [] : [shortest, shortest.slice(0, -1), shortest.replace('0', ''), `0${shortest}`];
    const plays = [...new Set([...near, ...drawn])]
      .filter(Boolean)
      .map((play) => ({ play, success: judgePlay(level, play).success }));
    const { tiles, energy, target } = level;
    return {
      level: tiles,
      energy,
      target,
      shortest: shortest?.length ?? null,
      count: String(countPlays(level)),
      plays,
    };
  }
}

export function drawCases(count: number, seed: string): Case[] {
  const random = Random.fromSeed(seed);
  return Array.from({ length: count }, (_, index) => drawCase(random, KINDS[index % KINDS.length]));
}
