import { Star } from 'lucide-preact';
import type { JSX } from 'preact';
import { t } from './text.ts';
import './stars.css';

const PLACES = [1, 2, 3];

/** Three stars, of which `count` are filled. */
export function Stars({ count, size }: { count: number; size: number }): JSX.Element {
  return (
    <span class="stars" role="img" aria-label={t('{count} of {most} stars', { count, most: PLACES.length })}>
      {PLACES.map((place) => (
        <Star key={place} size={size} class={place <= count ? 'star-won' : ''} style={{ '--place': place }} />
      ))}
    </span>
  );
}
