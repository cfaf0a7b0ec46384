import { msg } from '../../core/message.ts';
import { packRun } from '../../formats/run-link.ts';
import type { Recorder } from '../../runs/run.ts';
import { ask } from '../../ui/dialog.tsx';
import { showLink } from '../../ui/link-dialog.tsx';
import { t } from '../../ui/text.ts';
import { pupilProfile } from '../device/profile.ts';
import { manifestAndMode } from '../games.ts';
import type { Player } from '../players/players.ts';
import { downloadReplay } from '../replays/download.ts';
import { serverRunId } from '../replays/watchable.ts';
import { addressOf } from '../route.ts';
import { firstTryOf, streakOf } from './today.ts';

/** Longer links get cut off by mail and chat programs. */
const LONGEST_LINK = 2000;

export function wholeAddress(address: string): string {
  return new URL(address, location.href).href;
}

function signatureOf(player: Player | undefined): Record<string, string> {
  if (!player?.name || player.barred) return {};
  const { account } = player;
  // A link may leave the class, and a pupil's name must not.
  const name = pupilProfile && account ? account.name : player.name;
  return { by: name, ...(account?.id && account.name === name && { player: account.id }) };
}

/** Shares a run as a ghost to race: inside the link if it fits, else by its entry on the server, else as a file. */
export async function shareChallenge(run: Recorder, by: Player | undefined, entry?: number): Promise<void> {
  const linkWith = (params: Record<string, string>): string =>
    wholeAddress(addressOf([run.game.id, run.config.mode], { ...signatureOf(by), ...params }));
  const packed = linkWith({ race: packRun(run.replay()) });
  const link = packed.length <= LONGEST_LINK ? packed : entry !== undefined && linkWith({ rival: serverRunId(entry) });
  if (link)
    return showLink(t('Challenge a friend'), t('The link gives them the same seed, and your ghost to race.'), link);
  const answer = await ask({
    title: t('This run is too long for a link'),
    text: t('Send it as a file. Your friend drops it on the arcade and chooses Race.'),
    answers: [{ value: 'download', label: t('Download'), kind: 'primary' }],
  });
  if (answer) downloadReplay(run.replay());
}

/** A daily is shared without its ghost, which would give the day's game away. */
export function shareDaily(run: Recorder, day: string): void {
  const { manifest, mode } = manifestAndMode(run.game.id, run.config.mode);
  const value = firstTryOf(manifest.id, mode.id, day)?.value;
  const result = typeof value === 'number' && mode.measure ? mode.measure.format(value) : msg('played, but unranked');
  const words = t('Recade {game}, {day}: {result}. {streak, plural, one {# day} other {# days}} in a row.', {
    game: manifest.title,
    day,
    result,
    streak: streakOf(manifest.id, mode.id, day),
  });
  const link = wholeAddress(addressOf([manifest.id, mode.id], { day }));
  showLink(t('Share your result'), words, `${words} ${link}`, 'result');
}
