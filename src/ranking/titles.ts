// What makers call their levels and packs, and how that is searched.
import { RecadeError } from '../core/errors.ts';
import { msg } from '../core/message.ts';
import { hasForbiddenCharacter, isOverloaded, isVisible, nameKey } from './names.ts';

const LONGEST_TITLE = 60;

/** A title, trimmed and in one Unicode form. Throws if it cannot be one. */
export function checkTitle(raw: string): string {
  const title = raw.trim().normalize('NFC');
  if ([...title.slice(0, 2 * LONGEST_TITLE + 1)].length > LONGEST_TITLE)
    throw new RecadeError('bad-argument', msg('A title can have at most {most} characters.', { most: LONGEST_TITLE }));
  if (!isVisible(title)) throw new RecadeError('bad-argument', msg('A title needs at least one visible character.'));
  if (hasForbiddenCharacter(title) || isOverloaded(title))
    throw new RecadeError('bad-argument', msg('A title cannot hold control characters or piles of marks.'));
  return title;
}

/** Text as a search compares it: whatever its case or Unicode form. Unlike in a name, `_` is itself. */
export function searchKey(text: string): string {
  const parts = text.normalize('NFKC').trim().split('_');
  // The dots keep a space beside a `_`, and a Greek sigma has another form at the end of a word.
  return parts
    .map((part) => nameKey(`.${part}.`).slice(1, -1))
    .join('_')
    .replaceAll('ς', 'σ')
    .trim();
}
