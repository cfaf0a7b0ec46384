// The rounds that a room is to play.
import * as z from 'zod/mini';
import { RecadeError } from '../core/errors.ts';
import type { BaseConfig, Game } from '../core/game.ts';
import { msg } from '../core/message.ts';
import { wholeNumber } from '../core/validate.ts';
import { VERSUS } from '../core/versus.ts';
import { levelConfig, openLevelFile } from '../formats/level-file.ts';
import { manifestOf, manifests, modeOf } from '../manifests.ts';

export const KINDS = ['race', 'duels', 'battle'] as const;
export type RoundKind = (typeof KINDS)[number];

export const MOST_ROUNDS = 30;
export const LONGEST_RACE_SECONDS = 600;
export const USUAL_RACE_SECONDS = 120;
const LONGEST_TITLE = 60;

export const wishShape = z.object({
  kind: z.enum(KINDS),
  game: z.string().check(z.maxLength(40)),
  mode: z.optional(z.string().check(z.maxLength(40))),
  seconds: z.optional(wholeNumber(1, LONGEST_RACE_SECONDS)),
  retries: z.optional(z.boolean()),
  /** A level file, for a race on that level. */
  level: z.optional(z.looseObject({})),
});

/** A round as a host asks for it. */
export type RoundWish = z.output<typeof wishShape>;

/** What everyone may know of a round before it begins. */
export interface RoundPlan {
  kind: RoundKind;
  game: string;
  mode: string;
  /** Null for matches, which end by themselves. */
  seconds: number | null;
  retries: boolean;
  /** A level's name. */
  title: string | null;
}

export interface PlannedRound {
  plan: RoundPlan;
  config: BaseConfig;
  /** A level may fix its deal. */
  seed: string | null;
}

function planRace(game: Game, wish: RoundWish): PlannedRound {
  const file = wish.level && openLevelFile(wish.level, [game]);
  const config = game.parseConfig(file ? levelConfig(file.level) : { mode: wish.mode ?? manifestOf(game.id).botMode });
  const { id: mode, measure, title } = modeOf(game.id, config.mode);
  if (!measure)
    throw new RecadeError('bad-argument', msg('{mode} has no result, so it cannot be raced.', { mode: title }));
  const { seconds = USUAL_RACE_SECONDS, retries = true } = wish;
  const name = file ? file.name.slice(0, LONGEST_TITLE) : null;
  return {
    plan: { kind: 'race', game: game.id, mode, seconds, retries, title: name },
    config,
    seed: file?.seed || null,
  };
}

/** Checks a wish and fills in its defaults. Throws a RecadeError. */
export function planRound(game: Game, wish: RoundWish): PlannedRound {
  if (wish.kind === 'race') return planRace(game, wish);
  const title = manifestOf(game.id).title;
  if (!game.versus)
    throw new RecadeError('bad-argument', msg('{game} has no battles or duels, only races.', { game: title }));
  if ((wish.mode ?? VERSUS) !== VERSUS || wish.level) {
    throw new RecadeError('bad-argument', msg('Battles and duels are played in the mode "versus".'));
  }
  const plan = { kind: wish.kind, game: game.id, mode: VERSUS, seconds: null, retries: false, title: null };
  return { plan, config: game.parseConfig({ mode: VERSUS }), seed: null };
}

/** A round of every game, with the matches last. */
export function party(): RoundWish[] {
  const rounds = manifests.map(({ id, party: round }): RoundWish => ({ game: id, kind: 'race', ...round }));
  return rounds.sort((one, other) => KINDS.indexOf(one.kind) - KINDS.indexOf(other.kind));
}
