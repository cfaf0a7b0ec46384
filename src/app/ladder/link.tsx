import type { JSX } from 'preact';
import type { Answer } from '../../server/http/routes.ts';
import { momentOf, t } from '../../ui/text.ts';
import { manifestAndMode, themeOf } from '../games.ts';
import { addressOf } from '../route.ts';
import '../../ui/tools.css';

type Summary = Answer<'GET /ladders'>['ladders'][number];

export function describeLadder({ game, mode, bots, games, publishedAt }: Summary): string {
  const known = manifestAndMode(game, mode);
  return t(
    '{game} {mode} · {bots, plural, one {# bot} other {# bots}} · {games, plural, one {# game} other {# games}} · {time}',
    { game: known.manifest.title, mode: known.mode.title, bots, games, time: momentOf(publishedAt) },
  );
}

/** The text of a ladder's row in a list. */
export function LadderLink({ ladder }: { ladder: Summary }): JSX.Element {
  return (
    <p class="row-text" {...themeOf(ladder.game)}>
      <a href={addressOf(['ladder', ladder.name])}>
        <bdi>{ladder.name}</bdi>
      </a>
      <small>{describeLadder(ladder)}</small>
    </p>
  );
}
