import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { type Board, dailyOf, findBoard, isOpen, standingBoards } from '../../ranking/boards.ts';
import { isRealDay } from '../../ranking/daily.ts';
import { Switch } from '../../ui/fields.tsx';
import { t } from '../../ui/text.ts';
import { manifestAndMode, themeOf } from '../games.ts';
import { Listing } from '../ranks/listing.tsx';
import { SOURCES, type Source } from '../ranks/sources.ts';
import { queryIn } from '../ranks/view.ts';
import { addressOf } from '../route.ts';
import { callAsHost, LONG_PATIENCE_MS } from './session.ts';
import '../../ui/tools.css';

function hostSource(merge: boolean): Source {
  return {
    ...SOURCES.server,
    mayDelete: () => true,
    remove: (_, id) => callAsHost('DELETE /host/entries/{id}', { params: { id } }),
    importRows: ({ name }, bytes) =>
      callAsHost('POST /host/boards/{board}/imports', {
        params: { board: name },
        query: { merge: String(merge) },
        file: new Blob([bytes.slice()]),
        patienceMs: LONG_PATIENCE_MS,
      }),
  };
}

function labelOf(board: Board): string {
  const { manifest, mode } = manifestAndMode(board.game, board.mode);
  const values = { game: manifest.title, mode: mode.title };
  return isOpen(board)
    ? t('{game} {mode}', values)
    : t('{game} {mode}, rules {rules}', { ...values, rules: board.rules });
}

function show({ name }: Board): void {
  location.hash = addressOf(['host', 'entries', name]);
}

export function Entries({ name, params }: { name: string | undefined; params: URLSearchParams }): JSX.Element {
  const board = useMemo(() => findBoard(name ?? standingBoards[0].name), [name]);
  const standing = findBoard(board.name.split('@')[0]);
  const [merge, setMerge] = useState(false);
  return (
    <section class="panel stack rank-panel" {...themeOf(board.game)}>
      <div class="toolbar host-boards">
        <select
          class="text-input"
          aria-label={t('Board')}
          value={standing.name}
          onChange={({ currentTarget }) => show(findBoard(currentTarget.value))}
        >
          {standingBoards.map((each) => (
            <option key={each.name} value={each.name}>
              {labelOf(each)}
            </option>
          ))}
        </select>
        {manifestAndMode(board.game, board.mode).mode.daily && (
          <input
            class="text-input"
            type="date"
            aria-label={t('The daily of this day')}
            title={t('The daily of this day')}
            value={board.day ?? ''}
            onChange={({ currentTarget: { value } }) =>
              show((isRealDay(value) && dailyOf(standing, value)) || standing)
            }
          />
        )}
      </div>
      <Listing board={board} where="server" source={hostSource(merge)} firstView={queryIn(params)} />
      <Switch label={t('Import only the rows that the board lacks')} value={merge} onChange={setMerge} />
    </section>
  );
}
