// A kind of bubble is its letter in a level's rows.
export const EMPTY = '.';
export const BOMB = '@';
export const LIGHTNING = '~';
export const STAR = '*';
export const INDESTRUCTIBLE = '#';

export const BASIC_COLOURS = 'bgor';
export const COLOURS = 'bgorpycw';
export const UNCOLOURED = '@~*#';

export const KIND_NAMES: Record<string, string> = {
  b: 'blue',
  g: 'green',
  o: 'orange',
  r: 'red',
  p: 'purple',
  y: 'yellow',
  c: 'cyan',
  w: 'white',
  [BOMB]: 'bomb',
  [LIGHTNING]: 'lightning',
  [STAR]: 'star',
  [INDESTRUCTIBLE]: 'indestructible',
  [EMPTY]: 'empty',
};

/** Whether a landing beside it sets it off. */
export function isSpecial(kind: string): boolean {
  return kind === BOMB || kind === LIGHTNING || kind === STAR;
}

export function isDestructible(kind: string): boolean {
  return kind !== EMPTY && kind !== INDESTRUCTIBLE;
}
