import { VERSUS } from '../../core/versus.ts';
import type { Referee } from '../../matches/referee.ts';
import { botName } from '../../matches/roster.ts';
import { ask } from '../../ui/dialog.tsx';
import { showLink } from '../../ui/link-dialog.tsx';
import { t } from '../../ui/text.ts';
import { wholeAddress } from '../challenge/share.ts';
import { downloadMatch } from '../replays/download.ts';
import { addressOf } from '../route.ts';
import { ladderLevelOf } from './progress.ts';

/** A match is too long for a link, so it is shared as a file. One against a bot can also be set as a challenge. */
export async function shareMatch(referee: Referee): Promise<void> {
  const [replay, level] = [referee.replay(), ladderLevelOf(referee)];
  const challenge = level === undefined ? [] : [{ value: 'link', label: t('Challenge link') }];
  const answer = await ask({
    title: t('Share this match'),
    text: t('Send it as a file. Your friend drops it on the arcade to watch it.'),
    answers: [...challenge, { value: 'file', label: t('Download'), kind: 'primary' }],
  });
  if (answer === 'file') downloadMatch(replay);
  if (answer !== 'link' || level === undefined) return;
  const link = wholeAddress(addressOf([replay.game, VERSUS], { bot: String(level), seed: replay.seed }));
  showLink(
    t('Challenge a friend'),
    t('The link gives them the same seed against {bot}.', { bot: botName(level) }),
    link,
  );
}
