import { Check, Download, Trash2, TriangleAlert } from 'lucide-preact';
import type { JSX } from 'preact';
import { findMode } from '../../manifests.ts';
import { Button } from '../../ui/button.tsx';
import { confirmed } from '../../ui/dialog.tsx';
import type { Act } from '../../ui/loaded.tsx';
import { rich, t } from '../../ui/text.ts';
import { themeOf } from '../games.ts';
import { callAsPlayer } from '../players/joining.ts';
import { workRunId } from '../replays/watchable.ts';
import { addressOf } from '../route.ts';
import { type Cell, cellsByPupil, downloadGrids, type Grid, type Progress, wonIn } from './progress.ts';
import { goalIn, termsOf, valueIn } from './words.ts';
import '../../ui/tools.css';

interface CellProps {
  code: string;
  name: string;
  grid: Grid;
  cell: Cell;
}

function resultOf({ assignment, mode, items }: Grid, { item, value }: Cell): string {
  const { par } = items[item];
  if (value === null) return '';
  const isCounted = mode === 'level' && findMode(assignment.game, mode)?.measure?.unit !== 'Time';
  if (!isCounted) return valueIn(assignment.game, mode, value);
  return par === null ? String(value) : t('{value}/{par}', { value, par });
}

function WorkCell({ code, name, grid, cell }: CellProps): JSX.Element {
  const { item, pupil, state, tries, helped, late, value } = cell;
  const result = resultOf(grid, cell);
  const values = { name, number: item + 1, tries };
  const remarks = [state === 'won' && helped && t('helped'), late && t('late')].filter(Boolean);
  const label =
    state === 'won'
      ? t('{name}, level {number}: won, {result}, {tries, plural, one {# try} other {# tries}}', { ...values, result })
      : t('{name}, level {number}: trying, {tries, plural, one {# try} other {# tries}}', values);
  const isAtPar = state === 'won' && value === grid.items[item].par;
  return (
    <a
      href={addressOf(['replays', workRunId(code, grid.assignment.id, item, pupil)])}
      data-state={state}
      data-par={isAtPar}
      aria-label={[label, ...remarks].join(', ')}
      title={label}
    >
      <b>
        {state === 'won' && <Check size={13} aria-hidden="true" />}
        {result || '…'}
      </b>
      <small>{[t('{tries}×', { tries }), ...remarks].join(' ')}</small>
    </a>
  );
}

function Table({ progress: { code, pupils }, grid }: { progress: Progress; grid: Grid }): JSX.Element {
  const rows = cellsByPupil(grid);
  const { items, stuck } = grid;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class="work-grid" tabIndex={0} aria-label={t('Grid')}>
      <table>
        <thead>
          <tr>
            <th scope="col">{t('Pupil')}</th>
            {items.map(({ name }, item) => (
              <th key={item} scope="col" title={name} data-stuck={item === stuck}>
                {item === stuck && <TriangleAlert size={14} aria-hidden="true" />}
                {items.length === 1 ? t('Result') : item + 1}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {pupils.map(({ id, name, signedIn }) => (
            <tr key={id}>
              <th scope="row" data-away={!signedIn}>
                <bdi>{name}</bdi>
                <small>
                  {signedIn
                    ? t('{won} of {count}', { won: wonIn(rows.get(id)), count: items.length })
                    : t('{won} of {count}, not signed in', { won: wonIn(rows.get(id)), count: items.length })}
                </small>
              </th>
              {items.map((_, item) => {
                const cell = rows.get(id)?.[item];
                return (
                  <td key={item} data-stuck={item === stuck}>
                    {cell ? (
                      <WorkCell code={code} name={name} grid={grid} cell={cell} />
                    ) : (
                      <span class="unseen">{t('Not begun')}</span>
                    )}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

async function remove(code: string, { id, title }: Grid['assignment']): Promise<void> {
  if (await confirmed(t('Delete “{name}”?', { name: title }), t("The pupils' work on it goes too."), t('Delete')))
    await callAsPlayer('DELETE /classes/{code}/assignments/{id}', { params: { code, id } });
}

export function WorkGrid({ progress, grid, act }: { progress: Progress; grid: Grid; act: Act }): JSX.Element {
  const { code, assignments } = progress;
  const { assignment, items, cells, stuck, mode } = grid;
  const show = (id: string): void => {
    location.hash = addressOf(['class', code], { assignment: id });
  };
  const legend =
    mode === 'level'
      ? t('A cell shows the best result against par, and the tries. Open it for the replay and its review.')
      : goalIn(assignment.game, mode, items[0].par);
  return (
    <section class="panel stack" {...themeOf(assignment.game)}>
      <header class="toolbar">
        <select
          class="text-input class-choice"
          aria-label={t('Assignment')}
          value={assignment.id}
          onChange={({ currentTarget }) => show(currentTarget.value)}
        >
          {assignments.map(({ id, title }) => (
            <option key={id} value={id}>
              {title}
            </option>
          ))}
        </select>
        <Button icon={Download} onClick={() => downloadGrids(progress, [grid])}>
          {t('Export')}
        </Button>
        <Button
          kind="quiet"
          icon={Trash2}
          label={t('Delete the assignment')}
          onClick={() => act(() => remove(code, assignment))}
        />
      </header>
      <p class="muted grid-legend">{[legend, ...termsOf(assignment)].join(' · ')}</p>
      <Table progress={progress} grid={grid} />
      <p class="grid-stuck" role="status">
        {stuck !== null &&
          items.length > 1 &&
          rich('{pupils, plural, one {# pupil is} other {# pupils are}} stuck on level {number}: <bdi>{name}</bdi>', {
            pupils: cells.filter(({ item, state, tries }) => item === stuck && state === 'trying' && tries > 1).length,
            number: stuck + 1,
            name: items[stuck].name,
          })}
      </p>
    </section>
  );
}
