import { Film, FolderOpen, Play } from 'lucide-preact';
import type { JSX } from 'preact';
import { manifests } from '../../manifests.ts';
import { Button, FileButton } from '../../ui/button.tsx';
import { Choices } from '../../ui/fields.tsx';
import { Empty, Problem, Spinner, useLoaded } from '../../ui/states.tsx';
import { t } from '../../ui/text.ts';
import { Shell } from '../pages/shell.tsx';
import { addressOf, replaceAddress, route } from '../route.ts';
import { type Entry, listEntries } from './entries.ts';
import { libraryChanges, openReplayFiles } from './files.ts';
import { Row } from './row.tsx';
import './library.css';

const PAGE_SIZE = 30;

function List({ entries }: { entries: Entry[] }): JSX.Element {
  const { params } = route.value;
  const wanted = params.get('game') ?? '';
  const shown = Math.max(PAGE_SIZE, Number(params.get('shown')) || 0);
  const setWanted = (id: string): void => replaceAddress(addressOf(['replays'], id ? { game: id } : {}));
  const showMore = (): void =>
    replaceAddress(addressOf(['replays'], { ...Object.fromEntries(params), shown: String(shown + PAGE_SIZE) }));
  const games = manifests.filter(({ id }) => entries.some(({ manifest }) => manifest.id === id));
  const game = games.some(({ id }) => id === wanted) ? wanted : '';
  const chosen = entries.filter(({ manifest }) => !game || manifest.id === game);
  const choices = [{ value: '', label: t('All') }, ...games.map(({ id, title }) => ({ value: id, label: title }))];
  return (
    <>
      {games.length > 1 && (
        <Choices
          label={t('{count, plural, one {# replay} other {# replays}}', { count: chosen.length })}
          value={game}
          choices={choices}
          onChange={setWanted}
        />
      )}
      <ul class="replay-list">
        {chosen.slice(0, shown).map((entry) => (
          <Row key={entry.watch} entry={entry} />
        ))}
      </ul>
      {chosen.length > shown && <Button onClick={showMore}>{t('Show more')}</Button>}
    </>
  );
}

export function Library(): JSX.Element {
  const { value: entries, error } = useLoaded(listEntries, [libraryChanges.value]);
  return (
    <Shell title={t('Replays')}>
      <div class="page">
        <header class="page-head">
          <h1>{t('Replays')}</h1>
          <FileButton icon={FolderOpen} multiple onFiles={openReplayFiles}>
            {t('Open a file')}
          </FileButton>
        </header>
        {error !== undefined && <Problem title={t('The replays cannot be read')} error={error} />}
        {!entries && !error && <Spinner label={t('Loading')} />}
        {entries?.length === 0 && (
          <Empty icon={Film} title={t('No replays yet')}>
            <p>{t('Every run that you play is kept here. You can also drop a replay file anywhere on the page.')}</p>
            <Button kind="primary" icon={Play} href="#/">
              {t('Pick a game')}
            </Button>
          </Empty>
        )}
        {entries && entries.length > 0 && <List entries={entries} />}
      </div>
    </Shell>
  );
}
