import { type Message, msg } from '../../../core/message.ts';

// A kind of bubble is its letter in a level's rows.
export const EMPTY = '.';
export const BOMB = '@';
export const LIGHTNING = '~';
export const STAR = '*';
export const INDESTRUCTIBLE = '#';

export const BASIC_COLOURS = 'bgor';
export const COLOURS = 'bgorpycw';
export const UNCOLOURED = '@~*#';

export const KIND_NAMES: Record<string, Message> = {
  b: msg('blue'),
  g: msg('green'),
  o: msg('orange'),
  r: msg('red'),
  p: msg('purple'),
  y: msg('yellow'),
  c: msg('cyan'),
  w: msg('white'),
  [BOMB]: msg('bomb'),
  [LIGHTNING]: msg('lightning'),
  [STAR]: msg('star'),
  [INDESTRUCTIBLE]: msg('indestructible'),
  [EMPTY]: msg('empty'),
};

/** Whether a landing beside it sets it off. */
export function isSpecial(kind: string): boolean {
  return kind === BOMB || kind === LIGHTNING || kind === STAR;
}

export function isDestructible(kind: string): boolean {
  return kind !== EMPTY && kind !== INDESTRUCTIBLE;
}
