// A class's names, from what a teacher pastes.
import Papa from 'papaparse';
import { causeOf, RecadeError } from '../core/errors.ts';
import { msg } from '../core/message.ts';
import { checkName, nameKey } from '../ranking/names.ts';

export const MOST_PUPILS = 200;

const MOST_TITLE_ROWS = 3;
const GIVEN_NAME = /^(first|given|preferred|fore) ?names?$/;
const ANY_NAME = /^((full|pupil|student)('?s)? ?)?names?$|^(pupil|student|learner)s?$|^nombres?$|^이름$/;
const OTHER_HEADING = /^(last|family|sur) ?names?$|^(no|nr|number|id|#|e-?mail|class|group)\.?$/;
const LIST_MARK = /^(\d{1,3}[.)]|[•*-])\s+/;

function rowsIn(text: string): string[][] {
  const lines = text.replace(/\r\n?/g, '\n').replace(/^\n+/, '').trimEnd();
  // In a column, a comma is part of a name such as "Lee, Ann". A spreadsheet's clipboard has tabs.
  const delimiter = lines.includes('\t') || lines.includes('\n') ? '\t' : lines.includes(';') ? ';' : ',';
  const { data, errors } = Papa.parse<string[]>(lines, { delimiter, newline: '\n' });
  // A quote that opens a nickname would swallow the names after it.
  const rows = errors.length === 0 ? data : lines.split('\n').map((line) => line.split(delimiter));
  return rows
    .map((cells) => cells.map((cell) => cell.replace(/\s+/g, ' ').trim()))
    .filter((cells) => cells.some(Boolean));
}

function headingKey(cell: string): string {
  return nameKey(cell).replace(/:$/, '');
}

function isHeading(cell: string): boolean {
  return [GIVEN_NAME, ANY_NAME, OTHER_HEADING].some((pattern) => pattern.test(headingKey(cell)));
}

/** Of several columns, that of the given names is enough: a class needs no surnames. */
function nameColumn([header, ...rows]: string[][]): number {
  for (const pattern of [GIVEN_NAME, ANY_NAME]) {
    const column = header.findIndex((cell) => pattern.test(headingKey(cell)));
    if (column >= 0) return column;
  }
  return Math.max(
    0,
    rows[0].findIndex((cell) => /\p{L}/u.test(cell) && !cell.includes('@')),
  );
}

/** A title may stand above the header. */
function fromHeader(rows: string[][]): string[][] {
  const namesColumn = (cell: string): boolean =>
    [GIVEN_NAME, ANY_NAME].some((pattern) => pattern.test(headingKey(cell)));
  return rows.slice(
    Math.max(
      0,
      rows.slice(0, MOST_TITLE_ROWS + 1).findLastIndex((cells) => cells.some(namesColumn)),
    ),
  );
}

/** The names in a column or a row, without blanks and without its title and header. */
export function readNameList(text: string): string[] {
  const rows = fromHeader(rowsIn(text));
  if (rows.length === 0) return [];
  const column = rows.length === 1 ? 0 : nameColumn(rows);
  const cells = (rows.length === 1 ? rows[0] : rows.map((row) => row[column] ?? '')).filter(Boolean);
  return cells.slice(isHeading(cells[0] ?? '') ? 1 : 0).map((cell) => cell.replace(LIST_MARK, ''));
}

function numbered(name: string, number: number): string {
  const characters = Array.from(new Intl.Segmenter().segment(name), ({ segment }) => segment);
  return `${characters.slice(0, 20).join('').trim()} ${number}`;
}

/** Checks names for a class that has some already. The second pupil of one name gets a number. */
export function distinctNames(wanted: readonly string[], existing: readonly string[] = []): string[] {
  if (wanted.length + existing.length > MOST_PUPILS)
    throw new RecadeError('bad-argument', msg('A class can have at most {most} pupils.', { most: MOST_PUPILS }));
  const taken = new Set(existing.map(nameKey));
  const listed = new Set(wanted.map(nameKey));
  return wanted.map((raw, index) => {
    try {
      const first = checkName(raw);
      let name = first;
      for (let number = 2; taken.has(nameKey(name)) || (name !== first && listed.has(nameKey(name))); number++)
        name = numbered(first, number);
      taken.add(nameKey(name));
      return name;
    } catch (error) {
      throw new RecadeError(
        'bad-argument',
        msg('Name {number}: {cause}', { number: index + 1, cause: causeOf(error) }),
      );
    }
  });
}
