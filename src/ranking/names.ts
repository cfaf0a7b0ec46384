import { describe, RecadeError } from '../core/errors.ts';
import type { Random } from '../core/random.ts';

export const LONGEST_NAME = 24;
/** One visible character can be several code points, but not without end. */
const LONGEST_ENCODING = 300;

// Controls, lone surrogates, line separators, and the marks that reorder or hide text. Joiners are allowed,
// since emoji and several scripts need them.
const FORBIDDEN = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u200b\u202a-\u202e\u2060-\u2069\ufeff]/u;
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cf}\u2800]/gu;
const STACKED_MARKS = /\p{M}{9}/u;

export function isVisible(name: string): boolean {
  return /[^\s\p{M}]/u.test(name.replace(INVISIBLE, ''));
}

export function hasForbiddenCharacter(name: string): boolean {
  return FORBIDDEN.test(name);
}

/** A player's name, trimmed and in one Unicode form. Throws if it cannot be one. */
export function checkName(raw: string): string {
  const refuse = (cause: string): never => {
    throw new RecadeError('bad-argument', `A name ${cause}.`);
  };
  if (raw.length > LONGEST_ENCODING) refuse(`can have at most ${LONGEST_NAME} characters`);
  const name = raw
    .replace(/\p{Zs}+/gu, ' ')
    .replace(/^ | $/g, '')
    .normalize('NFC');
  if (!isVisible(name)) refuse('needs at least one visible character');
  if (hasForbiddenCharacter(name) || STACKED_MARKS.test(name)) refuse('cannot hold control characters');
  const length = [...new Intl.Segmenter().segment(name)].length;
  if (length > LONGEST_NAME) refuse(`can have at most ${LONGEST_NAME} characters, and ${describe(name)} has ${length}`);
  return name;
}

/** Equal for names that differ only in case or Unicode form, or in `_` for a space, as rank.txt writes it. */
export function nameKey(name: string): string {
  // A shortcut for the plain names of a large import.
  if (/^[A-Za-z\d]+$/.test(name)) return name.toLowerCase();
  const plain = name
    .normalize('NFKC')
    .replace(INVISIBLE, '')
    .trim()
    .replace(/[\s_\p{Cc}]+/gu, ' ');
  // Upper case first, so that "ß" meets "SS".
  return plain.toLowerCase().toUpperCase().toLowerCase().normalize('NFKC');
}

const ADJECTIVES =
  'Amber Bold Brisk Calm Clever Cosmic Daring Eager Gentle Jolly Lucky Lunar Mellow Neon Nimble Plucky Quick Sunny Swift Witty';
const ANIMALS =
  'Badger Crane Falcon Ferret Finch Fox Gecko Heron Koala Lemur Lynx Marten Newt Otter Owl Panda Puffin Robin Tapir Wren';

export function generateName(random: Random): string {
  return `${random.pick(ADJECTIVES.split(' '))} ${random.pick(ANIMALS.split(' '))} ${random.between(10, 99)}`;
}
