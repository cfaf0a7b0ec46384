import { ChevronLeft, EyeOff } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { findManifest } from '../../manifests.ts';
import { Button } from '../../ui/button.tsx';
import { Figures } from '../../ui/figures.tsx';
import { Empty, Problem, Spinner, useLoaded } from '../../ui/states.tsx';
import { dateOf, rich, t } from '../../ui/text.ts';
import { themeOf } from '../games.ts';
import { Shell } from '../pages/shell.tsx';
import { deliveries } from '../play/tries.ts';
import { currentToken } from '../players/players.ts';
import { addressOf } from '../route.ts';
import { callServer } from '../server.ts';
import { Actions, type Details } from './actions.tsx';
import { lastView } from './browse.tsx';
import { clearRate, formatValue, GalleryCard } from './card.tsx';
import type { Kinds } from './kinds.ts';
import { LevelBoard } from './level-board.tsx';
import { publishedHref } from './playing.ts';

interface PartProps {
  details: Details;
  kinds: Kinds;
}

/** Its author also sees where players failed. */
function LevelPicture({ details: { id, game, level, kind, mine }, kinds }: PartProps): JSX.Element {
  const token = currentToken();
  const { value: found } = useLoaded(
    async () =>
      mine && kind === 'level' ? callServer('GET /levels/{id}/failures', { token, params: { id } }) : undefined,
    [id, mine, token],
  );
  const shares = useMemo(() => new Map(found?.spots.map(({ spot, count }) => [spot, count / found.failures])), [found]);
  return (
    <figure class="gallery-picture">
      <div aria-hidden="true">{level !== null && kinds[game]?.picture(level, shares)}</div>
      {found && (
        <figcaption class="muted">
          {found.failures > 0
            ? t(
                '{tries, plural, one {# try} other {# tries}}. Red shows where {failures, plural, one {the one that failed} other {# that failed}} ended. Only you see this.',
                { tries: found.tries, failures: found.failures },
              )
            : t(
                '{tries, plural, =0 {No tries yet} one {# try} other {# tries}}. When players fail, you will see here where.',
                { tries: found.tries },
              )}
        </figcaption>
      )}
    </figure>
  );
}

function Credits({ details: { author, publishedAt, version, source, newer } }: { details: Details }): JSX.Element {
  const linkTo = ({ id, name }: { id: string; name: string }): JSX.Element => (
    <a href={addressOf(['gallery', id])}>
      <bdi>{name}</bdi>
    </a>
  );
  const by = (
    <a href={addressOf(['gallery'], { q: author })}>
      <bdi>{author}</bdi>
    </a>
  );
  return (
    <div class="muted">
      <p>{rich('by {author}, {date}', { author: by, date: dateOf(publishedAt) })}</p>
      {source && (
        <p>
          {version > 1
            ? rich('Version {version} of {level}', { version, level: linkTo(source) })
            : rich('A remix of {level} by <bdi>{author}</bdi>', { level: linkTo(source), author: source.author })}
        </p>
      )}
      {newer && <p>{rich('There is a newer version: {level}', { level: linkTo(newer) })}</p>}
    </div>
  );
}

function About({ details, kinds, onChanged }: PartProps & { onChanged(): void }): JSX.Element {
  const { game, name, par, size, plays, likes, state } = details;
  const count = (number: number): string => t('{count, number}', { count: number });
  return (
    <section class="panel gallery-about">
      <LevelPicture details={details} kinds={kinds} />
      <div class="stack">
        <p class="label">{findManifest(game)?.title}</p>
        <h1>
          <bdi>{name}</bdi>
        </h1>
        <Credits details={details} />
        {state !== 'shown' && (
          <p class="form-problem">
            {state === 'hidden'
              ? t('The host has hidden this from the gallery.')
              : t('You have withdrawn this from the gallery.')}
          </p>
        )}
        <Figures
          figures={[
            par === null ? [t('Levels'), count(size)] : [t('Par'), formatValue(details, par)],
            [t('Players'), count(plays)],
            [t('Won by'), clearRate(details)],
            [t('Likes'), count(likes)],
          ]}
        />
        <Actions details={details} onChanged={onChanged} />
      </div>
    </section>
  );
}

function Body(props: PartProps & { onChanged(): void }): JSX.Element {
  const { details, kinds } = props;
  const { id, game, kind, state, mine, levels, won } = details;
  const isGone = state !== 'shown' && !mine;
  return (
    <>
      {isGone ? (
        <Empty
          icon={EyeOff}
          title={state === 'hidden' ? t('The host has hidden this') : t('Its author has withdrawn this')}
        >
          <h1 class="unseen">{t('Gallery')}</h1>
          <p>{t('Replays of it still open.')}</p>
        </Empty>
      ) : (
        <About {...props} />
      )}
      {kind === 'level' && (!isGone || won.length > 0) && (
        <LevelBoard card={details} mayWatch={mine || won.length > 0} />
      )}
      {mine && kind === 'pack' && <p class="muted">{t('Open a level to see where players failed.')}</p>}
      <div class="level-cards gallery-cards">
        {levels.map((card, index) => (
          <GalleryCard
            key={card.id}
            card={{ ...card, name: t('{number}. {name}', { number: index + 1, name: card.name }) }}
            kinds={kinds}
            href={mine ? addressOf(['gallery', card.id], { in: id }) : publishedHref(game, card.id, id)}
            isWon={won.includes(card.id)}
          />
        ))}
      </div>
    </>
  );
}

/** The page at `#/gallery/ID`, for a level or a pack. `pack` is the one from which a level was opened. */
export function Publication({ id, pack, kinds }: { id: string; pack: string | null; kinds: Kinds }): JSX.Element {
  const [changes, setChanges] = useState(0);
  const token = currentToken();
  const { value: details, error } = useLoaded(
    () => callServer('GET /gallery/{id}', { token, params: { id } }),
    [id, token, changes, deliveries.value],
  );
  return (
    <Shell title={details?.name || t('Gallery')}>
      <div class="page" {...themeOf(details?.game)}>
        <div>
          <Button kind="quiet" icon={ChevronLeft} href={pack ? addressOf(['gallery', pack]) : lastView.address}>
            {pack ? t('Back to the pack') : t('All of the gallery')}
          </Button>
        </div>
        {error !== undefined && <Problem title={t('This cannot be shown')} error={error} back={lastView.address} />}
        {!details && !error && <Spinner label={t('Loading')} />}
        {details && <Body details={details} kinds={kinds} onChanged={() => setChanges(changes + 1)} />}
      </div>
    </Shell>
  );
}
