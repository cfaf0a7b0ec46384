import { manifestOf } from '../src/manifests.ts';

/** `{ mode, rules }` for every version of every mode of a game. */
export const everyVersionOf = (game) =>
  manifestOf(game).modes.flatMap(({ id, rules }) =>
    Array.from({ length: rules }, (_, index) => ({ mode: id, rules: index + 1 })),
  );
