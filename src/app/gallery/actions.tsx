import { Download, EyeOff, Flag, Link, PencilRuler, Play } from 'lucide-preact';
import type { JSX } from 'preact';
import { designerHref } from '../../editor/addresses.ts';
import { importPack } from '../../editor/importing.ts';
import { openLevelFile, packLevel } from '../../formats/level-file.ts';
import { openPack } from '../../formats/pack.ts';
import { loadLogic } from '../../manifests.ts';
import type { Answer } from '../../server/http/routes.ts';
import { Button } from '../../ui/button.tsx';
import { ask } from '../../ui/dialog.tsx';
import { showLink } from '../../ui/link-dialog.tsx';
import { t } from '../../ui/text.ts';
import { orNotify } from '../../ui/toast.tsx';
import { wholeAddress } from '../challenge/share.ts';
import { callAsPlayer } from '../players/joining.ts';
import { currentToken } from '../players/players.ts';
import { addressOf } from '../route.ts';
import { callServer } from '../server.ts';
import { services } from '../services.ts';
import { LikeButton } from './like-button.tsx';
import { publishedHref } from './playing.ts';
import { report } from './report.tsx';

export type Details = Answer<'GET /gallery/{id}'>;

/** A level opens in the designer, and a pack joins the player's own. */
async function takeCopy({ id, kind, game: gameId }: Details): Promise<void> {
  const { game } = await loadLogic(gameId);
  const call = { token: currentToken(), params: { id } };
  if (kind === 'pack') return importPack(game, services, openPack(await callServer('GET /packs/{id}', call), [game]));
  const file = openLevelFile(await callServer('GET /levels/{id}', call), [game]);
  location.hash = designerHref(gameId, { code: packLevel({ ...file, source: id }) });
}

async function withdraw({ id, name }: Details): Promise<void> {
  const answer = await ask({
    title: t('Withdraw “{name}”?', { name }),
    text: t('It leaves the gallery, and replays of it still open. Publishing it again brings it back.'),
    answers: [{ value: 'yes', label: t('Withdraw'), kind: 'danger' }],
  });
  if (answer) await callAsPlayer('DELETE /gallery/{id}', { params: { id } });
}

export function Actions({ details, onChanged }: { details: Details; onChanged(): void }): JSX.Element {
  const { id, kind, game, mine, state, levels, won, reported } = details;
  const isPack = kind === 'pack';
  const next = levels.find((level) => !won.includes(level.id)) ?? levels.at(0);
  const share = (): void =>
    showLink(t('Share'), t('Anyone who can reach this server can play it.'), wholeAddress(addressOf(['gallery', id])));
  return (
    <div class="gallery-actions">
      <Button
        kind="primary"
        icon={Play}
        disabled={isPack && !next}
        href={next ? publishedHref(game, next.id, id) : publishedHref(game, id)}
      >
        {t('Play')}
      </Button>
      {state === 'shown' && <LikeButton id={id} liked={details.liked} onChanged={onChanged} />}
      <Button icon={isPack ? Download : PencilRuler} onClick={() => orNotify(() => takeCopy(details))}>
        {isPack ? t('Keep a copy') : mine ? t('Edit') : t('Remix')}
      </Button>
      {state === 'shown' && (
        <>
          <Button icon={Link} onClick={share}>
            {t('Share')}
          </Button>
          {mine ? (
            <Button icon={EyeOff} onClick={() => orNotify(() => withdraw(details).then(onChanged))}>
              {t('Withdraw')}
            </Button>
          ) : (
            <Button icon={Flag} disabled={reported} onClick={() => orNotify(() => report(id).then(onChanged))}>
              {reported ? t('Reported') : t('Report')}
            </Button>
          )}
        </>
      )}
    </div>
  );
}
