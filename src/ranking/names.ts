import { describe, RecadeError } from '../core/errors.ts';
import { type Message, msg } from '../core/message.ts';
import type { Random } from '../core/random.ts';

const LONGEST_NAME = 24;
/** One visible character can be several code points, but not without end. */
const LONGEST_ENCODING = 300;

// Controls, lone surrogates, line separators, and the marks that reorder or hide text. Joiners are allowed,
// since emoji and several scripts need them.
const FORBIDDEN = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u200b\u202a-\u202e\u2060-\u2069\ufeff]/u;
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cf}\u2800]/gu;
const STACKED_MARKS = /\p{M}{9}/u;
/** In one character. The longest emoji have 10, and so do the longest conjuncts of Devanagari. */
const MOST_CODE_POINTS = 12;
// A Greek letter takes up to three accents, a Burmese one five marks, and a Hangul syllable has three jamo.
const OVERLOADS = [/\p{Script=Inherited}{4}/u, /[\p{Mn}\p{Me}]{6}/u, /(\p{M})\1\1/u, /\p{Script=Hangul}{4}/u];

export function isVisible(name: string): boolean {
  return /[^\s\p{M}]/u.test(name.replace(INVISIBLE, ''));
}

export function hasForbiddenCharacter(name: string): boolean {
  return FORBIDDEN.test(name);
}

function refuse(text: Message): never {
  throw new RecadeError('bad-argument', text);
}

function charactersOf(name: string): string[] {
  return Array.from(new Intl.Segmenter().segment(name), ({ segment }) => segment);
}

/** A name that a player already has, trimmed and in one Unicode form. Throws if no release has allowed it. */
export function checkStoredName(raw: string): string {
  if (raw.length > LONGEST_ENCODING) refuse(msg('A name can have at most {most} characters.', { most: LONGEST_NAME }));
  const name = raw
    .replace(/\p{Zs}+/gu, ' ')
    .replace(/^ | $/g, '')
    .normalize('NFC');
  if (!isVisible(name)) refuse(msg('A name needs at least one visible character.'));
  if (hasForbiddenCharacter(name) || STACKED_MARKS.test(name)) refuse(msg('A name cannot hold control characters.'));
  const length = charactersOf(name).length;
  if (length > LONGEST_NAME)
    refuse(
      msg('A name can have at most {most} characters, and {name} has {length}.', {
        most: LONGEST_NAME,
        name: describe(name),
        length,
      }),
    );
  return name;
}

/** Unicode lets one character grow without end, until it covers the rows around it. */
function isOverloadedCharacter(character: string): boolean {
  const parts = character.replace(INVISIBLE, '').normalize('NFD');
  return [...character].length > MOST_CODE_POINTS || OVERLOADS.some((pattern) => pattern.test(parts));
}

export function isOverloaded(text: string): boolean {
  return charactersOf(text).some(isOverloadedCharacter);
}

/** A new name, trimmed and in one Unicode form. Throws if it cannot be one. */
export function checkName(raw: string): string {
  const name = checkStoredName(raw);
  if (isOverloaded(name)) refuse(msg('A name cannot pile so many marks or letters into one character.'));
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
