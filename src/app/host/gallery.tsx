import { CircleCheck, Eye, EyeOff } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Answer } from '../../server/http/routes.ts';
import { Button } from '../../ui/button.tsx';
import type { Act } from '../../ui/loaded.tsx';
import { Empty } from '../../ui/states.tsx';
import { dateOf, rich, t } from '../../ui/text.ts';
import { Thumbnail } from '../gallery/card.tsx';
import type { Kinds } from '../gallery/kinds.ts';
import { REASONS } from '../gallery/report.tsx';
import { addressOf } from '../route.ts';
import { SearchList } from './search-list.tsx';
import { callAsHost } from './session.ts';
import '../../ui/tools.css';

type Publication = Answer<'GET /host/gallery'>['publications'][number];

function Row({ publication, kinds, act }: { publication: Publication; kinds: Kinds; act: Act }): JSX.Element {
  const { id, name, author, publishedAt, kind, state, flagged, reports } = publication;
  const setHidden = (hidden: boolean): Promise<void> =>
    act(() => callAsHost('PATCH /host/gallery/{id}', { params: { id }, body: { hidden } }));
  return (
    <li class="host-publication">
      <Thumbnail card={publication} kinds={kinds} />
      <p class="row-text">
        <a href={addressOf(['gallery', id])}>
          <bdi>{name}</bdi>
        </a>{' '}
        {kind === 'pack' && <span class="badge">{t('Pack')}</span>}{' '}
        {flagged && <span class="badge badge-alert">{t('Flagged')}</span>}{' '}
        {state !== 'shown' && (
          <span class="badge badge-alert">{state === 'hidden' ? t('Hidden') : t('Withdrawn')}</span>
        )}
        <small>{rich('by <bdi>{author}</bdi>, {date}', { author, date: dateOf(publishedAt) })}</small>
        {reports.map((report, index) => (
          <small key={index} class="host-report">
            {rich('Reported by <bdi>{name}</bdi>: {reason}', { name: report.name, reason: t(REASONS[report.reason]) })}
          </small>
        ))}
      </p>
      <div class="row-actions">
        {reports.length > 0 && state !== 'hidden' && (
          <Button icon={CircleCheck} label={t('Keep {name}', { name })} onClick={() => setHidden(false)}>
            {t('Keep')}
          </Button>
        )}
        {state === 'hidden' ? (
          <Button icon={Eye} label={t('Show {name}', { name })} onClick={() => setHidden(false)}>
            {t('Show')}
          </Button>
        ) : (
          <Button icon={EyeOff} label={t('Hide {name}', { name })} onClick={() => setHidden(true)}>
            {t('Hide')}
          </Button>
        )}
      </div>
    </li>
  );
}

export function Publications({ kinds, params }: { kinds: Kinds; params: URLSearchParams }): JSX.Element {
  return (
    <SearchList
      searchLabel={t('Search titles and authors')}
      filters={[
        { value: 'reported', label: t('Reported') },
        { value: 'flagged', label: t('Flagged') },
        { value: 'hidden', label: t('Hidden') },
      ]}
      firstFilter={params.get('only') ?? ''}
      load={(query) => callAsHost('GET /host/gallery', { query })}
    >
      {({ publications }, act, filter) => (
        <>
          {publications.length === 0 && (
            <Empty
              icon={CircleCheck}
              title={filter === 'reported' ? t('No report is waiting') : t('Nothing matches')}
            />
          )}
          <ul class="rows">
            {publications.map((publication) => (
              <Row key={publication.id} publication={publication} kinds={kinds} act={act} />
            ))}
          </ul>
        </>
      )}
    </SearchList>
  );
}
