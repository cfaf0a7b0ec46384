import { Check, Heart, Layers, Play, Trophy } from 'lucide-preact';
import type { JSX } from 'preact';
import { findMode } from '../../manifests.ts';
import type { Answer } from '../../server/http/routes.ts';
import { rich, t } from '../../ui/text.ts';
import { themeOf } from '../games.ts';
import { addressOf } from '../route.ts';
import type { Kinds } from './kinds.ts';
import '../../editor/levels.css';
import './gallery.css';
import '../../ui/tools.css';

export type Card = Answer<'GET /levels'>['levels'][number];

export function formatValue({ game }: Card, value: number): string {
  const measure = findMode(game, 'level')?.measure;
  return measure ? t(measure.format(value)) : String(value);
}

export function clearRate({ plays, clears }: Card): string {
  return plays === 0 ? '–' : t('{share, number, percent}', { share: clears / plays });
}

export function Thumbnail({ card: { game, level }, kinds }: { card: Card; kinds: Kinds }): JSX.Element {
  return (
    <span class="level-thumbnail" aria-hidden="true" {...themeOf(game)}>
      {level === null ? <Layers size={30} /> : kinds[game]?.thumbnail(level)}
    </span>
  );
}

interface GalleryCardProps {
  card: Card;
  kinds: Kinds;
  href?: string;
  isWon?: boolean;
}

export function GalleryCard({
  card,
  kinds,
  href = addressOf(['gallery', card.id]),
  isWon,
}: GalleryCardProps): JSX.Element {
  const { name, author, kind, par, size, plays, likes, state } = card;
  return (
    <a class={`level-card gallery-card ${kind === 'pack' ? 'pack-card' : ''}`} href={href} {...themeOf(card.game)}>
      <Thumbnail card={card} kinds={kinds} />
      <span class="level-name">
        <bdi>{name}</bdi>
        {isWon && <Check size={18} class="star-won" role="img" aria-label={t('Won')} />}
        {state !== 'shown' && (
          <span class="badge badge-alert">{state === 'hidden' ? t('Hidden') : t('Withdrawn')}</span>
        )}
      </span>
      <small class="gallery-author">{rich('by <bdi>{author}</bdi>', { author })}</small>
      <small class="gallery-par">
        {par === null
          ? t('{size, plural, one {# level} other {# levels}}', { size })
          : t('Par: {par}', { par: formatValue(card, par) })}
      </small>
      <small class="gallery-counts">
        <span>
          <Play size={13} role="img" aria-label={t('Players')} /> {t('{count, number}', { count: plays })}
        </span>
        <span>
          <Trophy size={13} role="img" aria-label={t('Clear rate')} /> {clearRate(card)}
        </span>
        <span>
          <Heart size={13} role="img" aria-label={t('Likes')} /> {t('{count, number}', { count: likes })}
        </span>
      </small>
    </a>
  );
}
