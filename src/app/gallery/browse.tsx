import { ChevronLeft, ChevronRight, PencilRuler, SearchX, UserRound, WifiOff } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { causeOf } from '../../core/errors.ts';
import { Button } from '../../ui/button.tsx';
import { Choices } from '../../ui/fields.tsx';
import { SearchForm } from '../../ui/search-form.tsx';
import { Empty, Spinner, useLoaded } from '../../ui/states.tsx';
import { t } from '../../ui/text.ts';
import { Shell } from '../pages/shell.tsx';
import { PlayerMenu } from '../players/player-menu.tsx';
import { currentToken } from '../players/players.ts';
import { addressOf, replaceAddress } from '../route.ts';
import { callServer, findServer, serverState } from '../server.ts';
import { type Card, GalleryCard } from './card.tsx';
import { type Kinds, levelGames } from './kinds.ts';
import { Makers } from './makers.tsx';
import '../../ui/tools.css';

/** As the address has it. `after` lists where each page so far began, so that the way back is known. */
type View = Partial<Record<'game' | 'sort' | 'q' | 'mine' | 'packs' | 'after', string>>;

const PACKS_AMONG_LEVELS = 4;

async function loadPage({ packs, after, ...filters }: View): Promise<{ cards: Card[]; next?: string }> {
  if (!(await findServer()) && serverState.value === 'none')
    throw new Error(t('This arcade has no server, and so no gallery.'));
  const call = { token: currentToken(), query: { ...filters, after: after?.split(',').pop() ?? '' } };
  if (packs) return callServer('GET /packs', call).then((page) => ({ cards: page.packs, next: page.next }));
  // The first page begins with a few packs, which nobody would otherwise know to look for.
  const hasPacks = !after && filters.sort !== 'hard';
  const [{ levels, next }, found] = await Promise.all([
    callServer('GET /levels', call),
    hasPacks ? callServer('GET /packs', call) : { packs: [] },
  ]);
  return { cards: [...found.packs.slice(0, PACKS_AMONG_LEVELS), ...levels], next };
}

function Invitation({ kinds, game, isPacks }: { kinds: Kinds; game?: string; isPacks: boolean }): JSX.Element {
  return (
    <div class="state gallery-invitation">
      <h2>{isPacks ? t('The first pack could be yours') : t('The first level could be yours')}</h2>
      <p>
        {isPacks
          ? t('Put up to a hundred levels in order, and publish them together.')
          : t('Draw one and press Publish. Everyone here can play it, and you see where they get stuck.')}
      </p>
      <Makers kinds={kinds} game={game} isPacks={isPacks} />
    </div>
  );
}

function Filters({ view, change }: { view: View; change(part: View): void }): JSX.Element {
  const games = [{ value: '', label: t('All') }, ...levelGames.map(({ id, title }) => ({ value: id, label: title }))];
  const sorts = [
    { value: '', label: t('New') },
    { value: 'liked', label: t('Liked') },
    { value: 'hard', label: t('Hard') },
  ];
  const kinds = [
    { value: '', label: t('Levels') },
    { value: 'packs', label: t('Packs') },
  ];
  return (
    <div class="toolbar">
      <SearchForm label={t('Search titles and authors')} value={view.q ?? ''} onChange={(q) => change({ q })} />
      <Choices label={t('Game')} choices={games} value={view.game ?? ''} onChange={(game) => change({ game })} />
      <Choices
        label={t('Show')}
        choices={kinds}
        value={view.packs ? 'packs' : ''}
        onChange={(packs) => change({ packs: packs && '1' })}
      />
      {!view.packs && (
        <Choices label={t('Order')} choices={sorts} value={view.sort ?? ''} onChange={(sort) => change({ sort })} />
      )}
      {view.packs && (
        <Choices
          label={t('Order')}
          choices={sorts.slice(0, 2)}
          value={view.sort === 'liked' ? 'liked' : ''}
          onChange={(sort) => change({ sort })}
        />
      )}
      <Button icon={UserRound} pressed={Boolean(view.mine)} onClick={() => change({ mine: view.mine ? '' : '1' })}>
        {t('Mine')}
      </Button>
    </div>
  );
}

/** The gallery as it was last seen, for the way back from a level's page. */
export const lastView = { address: '#/gallery' };

export function Browse({ kinds, params }: { kinds: Kinds; params: URLSearchParams }): JSX.Element {
  const [view, setView] = useState<View>(() => Object.fromEntries(params));
  const { value: page, error } = useLoaded(() => loadPage(view), [view, currentToken()]);
  const trail = view.after?.split(',') ?? [];
  const address = (next: View): string =>
    addressOf(['gallery'], Object.fromEntries(Object.entries(next).filter(([, text]) => text)));
  lastView.address = address(view);
  function change(part: View): void {
    const next = { ...view, after: undefined, ...part };
    replaceAddress(address(next));
    setView(next);
  }
  return (
    <Shell title={t('Gallery')}>
      <div class="page gallery">
        <header class="page-head">
          <h1>{t('Gallery')}</h1>
          <PlayerMenu />
        </header>
        <Filters view={view} change={change} />
        {!page && !error && <Spinner label={t('Loading levels')} />}
        {error !== undefined && (
          <Empty icon={WifiOff} title={t('The gallery cannot be shown')}>
            <p role="alert">{t(causeOf(error))}</p>
            <Button onClick={() => change({})}>{t('Try again')}</Button>
          </Empty>
        )}
        {page?.cards.length === 0 &&
          (view.q || view.after ? (
            <Empty icon={SearchX} title={t('Nothing matches')}>
              <Button onClick={() => change({ packs: view.packs ? '' : '1' })}>
                {view.packs ? t('Search levels') : t('Search packs')}
              </Button>
            </Empty>
          ) : (
            <Invitation kinds={kinds} game={view.game} isPacks={Boolean(view.packs)} />
          ))}
        <div class="level-cards gallery-cards">
          {page?.cards.map((card) => (
            <GalleryCard key={card.id} card={card} kinds={kinds} />
          ))}
        </div>
        {page && page.cards.length > 0 && (
          <footer class="toolbar gallery-foot">
            {levelGames.map(({ id, title }) => (
              <Button key={id} kind="quiet" icon={PencilRuler} href={addressOf([id, 'designer'])}>
                {t('Design for {game}', { game: title })}
              </Button>
            ))}
            {(page.next || trail.length > 0) && (
              <nav class="toolbar" aria-label={t('Pages')}>
                <Button
                  icon={ChevronLeft}
                  label={t('Previous page')}
                  disabled={trail.length === 0}
                  href={address({ ...view, after: trail.slice(0, -1).join() })}
                />
                <Button
                  icon={ChevronRight}
                  label={t('Next page')}
                  disabled={!page.next}
                  href={address({ ...view, after: [...trail, page.next].join() })}
                />
              </nav>
            )}
          </footer>
        )}
      </div>
    </Shell>
  );
}
