import type { JSX } from 'preact';
import { distinctNames, readNameList } from '../../classes/names.ts';
import { causeOf } from '../../core/errors.ts';
import { TextField } from '../../ui/fields.tsx';
import { t } from '../../ui/text.ts';

interface NameListProps {
  text: string;
  /** The names that the class has already. */
  existing?: readonly string[];
  onChange(text: string): void;
}

/** A box to paste names into, and the names as the class will have them. */
export function NameList({ text, existing, onChange }: NameListProps): JSX.Element {
  let [names, problem] = [[] as string[], ''];
  try {
    names = distinctNames(readNameList(text), existing);
  } catch (error) {
    problem = t(causeOf(error));
  }
  return (
    <>
      <TextField
        label={t('Pupils')}
        note={t('Paste a column or a row from a spreadsheet. First names are enough.')}
        rows={5}
        value={text}
        onChange={onChange}
      />
      <p class="form-problem" role="alert">
        {problem}
      </p>
      {names.length > 0 && (
        <p class="name-preview" role="status">
          {t('{count, plural, one {# pupil:} other {# pupils:}}', { count: names.length })}
          {names.map((name) => (
            <bdi key={name} class="badge">
              {name}
            </bdi>
          ))}
        </p>
      )}
    </>
  );
}
