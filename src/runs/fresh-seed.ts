// No letters that look alike, since people read seeds out and type them.
const ALPHABET = '23456789abcdefghjkmnpqrstuvwxyz';
const SEED_LENGTH = 10;

/** A seed or an id that nobody has used. Works over plain http, which has no `randomUUID`. */
export function freshSeed(length = SEED_LENGTH): string {
  const draws = crypto.getRandomValues(new Uint32Array(length));
  return Array.from(draws, (draw) => ALPHABET[draw % ALPHABET.length]).join('');
}

export function looksFresh(seed: string): boolean {
  return seed.length === SEED_LENGTH && [...seed].every((character) => ALPHABET.includes(character));
}
