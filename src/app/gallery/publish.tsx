import { Globe } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { causeOf } from '../../core/errors.ts';
import type { JobWorker, Services } from '../../engine/services.ts';
import { type LevelFile, UNTITLED } from '../../formats/level-file.ts';
import type { Pack } from '../../formats/pack.ts';
import type { Replay } from '../../formats/replay.ts';
import { checkTitle } from '../../ranking/titles.ts';
import type { Answer } from '../../server/http/routes.ts';
import { Gauge } from '../../ui/arena.tsx';
import { Button } from '../../ui/button.tsx';
import { Dialog, DialogButtons, showDialog } from '../../ui/dialog.tsx';
import { TextField } from '../../ui/fields.tsx';
import { rich, t } from '../../ui/text.ts';
import { notify, notifyProblem, orNotify } from '../../ui/toast.tsx';
import { renamePlayer } from '../players/accounts.ts';
import { callAsPlayer, needToken } from '../players/joining.ts';
import { currentPlayer } from '../players/players.ts';
import { addressOf } from '../route.ts';
import { findServer, serverChoosesNames, serverState } from '../server.ts';
import { bestWinOf } from './proof.ts';

type Published = Answer<'POST /levels'>;
type Work = LevelFile | Pack;

function sendLevel(file: LevelFile, replay: Replay, packOnly: boolean): Promise<Published> {
  return callAsPlayer('POST /levels', { body: { level: { ...file }, replay: { ...replay }, packOnly } });
}

/** Every level is proved before any is sent, so that one that cannot be won leaves nothing behind. */
async function sendPack(
  { name, levels }: Pack,
  worker: JobWorker,
  onProgress: (share: number) => void,
): Promise<Published> {
  const wins: Replay[] = [];
  const ids: string[] = [];
  const report = (): void => onProgress((wins.length + ids.length) / (2 * levels.length));
  for (const file of levels) {
    wins.push(await bestWinOf(file, worker));
    report();
  }
  for (const [index, file] of levels.entries()) {
    const { id } = await sendLevel(file, wins[index], true).catch((error: unknown) => {
      throw new Error(
        t('Level {number}, “{name}”: {cause}', { number: index + 1, name: file.name, cause: causeOf(error) }),
      );
    });
    ids.push(id);
    report();
  }
  return callAsPlayer('POST /packs', { body: { name, levels: [...new Set(ids)] } });
}

interface PublishDialogProps {
  work: Work;
  services: Services;
  finish(published?: Published): void;
}

function PublishDialog({ work, services, finish }: PublishDialogProps): JSX.Element {
  const player = currentPlayer();
  const [title, setTitle] = useState(work.name === UNTITLED ? '' : work.name);
  const [name, setName] = useState('');
  const [progress, setProgress] = useState<number>();
  const [problem, setProblem] = useState('');
  const worker = useMemo(() => services.startWorker(), [services]);
  useEffect(() => () => worker.stop(), [worker]);

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (progress !== undefined) return;
    setProblem('');
    setProgress(0);
    try {
      const titled = { ...work, name: checkTitle(title) };
      if (player.name === null && name.trim()) await renamePlayer(player.id, name);
      finish(
        await ('levels' in titled
          ? sendPack(titled, worker, setProgress)
          : sendLevel(titled, await bestWinOf(titled, worker), false)),
      );
    } catch (error) {
      setProblem(t(causeOf(error)));
      setProgress(undefined);
    }
  }

  return (
    <Dialog title={t('Publish in the gallery')} onClose={() => finish()}>
      <form class="stack" onSubmit={submit}>
        <TextField label={t('Title')} value={title} onChange={setTitle} />
        {player.name === null && !serverChoosesNames.value && (
          <TextField label={t('Your name')} value={name} onChange={setName} />
        )}
        <p class="muted">
          {rich(
            'Everyone on this server can play it, under the name <bdi>{author}</bdi>. It never changes, but you can withdraw it.',
            {
              author: name.trim() || (player.account?.name ?? ''),
            },
          )}
        </p>
        {progress !== undefined && (
          <div role="status">
            {t('Proving that it can be won…')}
            <Gauge share={progress} />
          </div>
        )}
        <p class="form-problem" role="alert">
          {problem}
        </p>
        <DialogButtons onCancel={finish}>
          <Button kind="primary" icon={Globe} submit disabled={progress !== undefined}>
            {t('Publish')}
          </Button>
        </DialogButtons>
      </form>
    </Dialog>
  );
}

async function checkServer(): Promise<void> {
  if (await findServer()) await needToken();
  else if (serverState.value === 'none')
    throw new Error(t('This arcade has no server, and so no gallery. Share a link or a file instead.'));
  else throw new Error(t('The server is out of reach. Your work is safe on this device.'));
}

/** Leads to the work's page in the gallery, and returns its id. */
export async function publish(work: Work, services: Services): Promise<string | undefined> {
  if (!(await orNotify(checkServer))) return undefined;
  const published = await showDialog<Published>((finish) => (
    <PublishDialog work={work} services={services} finish={finish} />
  ));
  if (!published) return undefined;
  if (published.state === 'shown') notify(t('It is in the gallery.'));
  else notifyProblem(t('The very same was published before, and has been taken out of the gallery.'));
  location.hash = addressOf(['gallery', published.id]);
  return published.id;
}
