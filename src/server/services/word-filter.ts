import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';
import { msg } from '../../core/message.ts';
import { nameKey } from '../../ranking/names.ts';
import { Problem } from '../problem.ts';
import type { Transaction } from '../storage/database.ts';
import { readSettings, type Settings } from '../storage/settings.ts';
import { REAL_NAMES } from './real-names.ts';

const WORD = /[\p{L}\p{N}\p{M}]+/gu;

let english: RegExpMatcher | undefined;

function plain(text: string): string {
  return nameKey(text)
    .normalize('NFD')
    .replace(/\p{Script=Inherited}/gu, '')
    .normalize('NFC');
}

const realNames = new Set(REAL_NAMES.map(plain));

export type WordFilter = (text: string) => boolean;

/** Tells whether text holds an obscenity. An added word counts anywhere, and an exception is a whole word. */
export function wordFilter({
  blockedWords,
  allowedWords,
}: Pick<Settings, 'blockedWords' | 'allowedWords'>): WordFilter {
  const blocked = blockedWords.map(plain).filter(Boolean);
  const allowed = new Set(allowedWords.flatMap((entry) => plain(entry).match(WORD) ?? []));
  return (text) => {
    const unexcused = plain(text).replace(WORD, (word) => (allowed.has(word) ? ' ' : word));
    if (blocked.some((word) => unexcused.includes(word))) return true;
    english ??= new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });
    // The library reads digits as letters, and would stop "Level 455".
    return english.hasMatch(
      unexcused.replace(WORD, (word) => (realNames.has(word) || /^\d+$/.test(word) ? '·' : word)),
    );
  };
}

export async function readWordFilter(transaction: Transaction): Promise<WordFilter> {
  return wordFilter(await readSettings(transaction));
}

const REFUSALS = {
  name: msg(
    'That name may hurt or offend someone here. Please choose another. If it is your real name, the host can allow it.',
  ),
  title: msg('That title may hurt or offend someone here. Please choose another, or ask the host to allow it.'),
};

export async function checkWording(transaction: Transaction, kind: keyof typeof REFUSALS, text: string): Promise<void> {
  if ((await readWordFilter(transaction))(text)) throw new Problem(400, 'offensive', REFUSALS[kind]);
}
