import { CircleCheck, Download, LoaderCircle, type LucideIcon, MonitorDown, Upload, WifiOff } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { causeOf } from '../../core/errors.ts';
import { type Message, msg } from '../../core/message.ts';
import { Gauge } from '../../ui/arena.tsx';
import { Button, FileButton } from '../../ui/button.tsx';
import { download } from '../../ui/download.ts';
import { listOf, t } from '../../ui/text.ts';
import { readTextFile } from '../../ui/text-file.tsx';
import { notify, notifyProblem } from '../../ui/toast.tsx';
import { today } from '../challenge/today.ts';
import { MOST_EXPORT_BYTES } from '../device/transfer/file.ts';
import { exportDevice, type ImportSummary, importDevice } from '../device/transfer/transfer.ts';
import { offlineState } from '../install/offline.ts';
import { install } from '../install/prompt.ts';

const OFFLINE: Record<typeof offlineState.value, { icon: LucideIcon; text: Message }> = {
  ready: { icon: CircleCheck, text: msg('Ready offline: every game and designer is on this device.') },
  bypassed: {
    icon: CircleCheck,
    text: msg('Every game is on this device. Reload this tab once, and it works offline too.'),
  },
  saving: { icon: LoaderCircle, text: msg('Fetching the games, so that they work offline…') },
  insecure: { icon: WifiOff, text: msg('Recade needs its server here: browsers allow offline play only over https.') },
  failed: { icon: WifiOff, text: msg('Recade needs a connection: this browser has not been able to keep a copy.') },
};

export function Offline(): JSX.Element {
  const { icon: Icon, text } = OFFLINE[offlineState.value];
  return (
    <section class="panel stack">
      <h2>{t('Offline')}</h2>
      <p class="offline-state" data-state={offlineState.value}>
        <Icon size={22} aria-hidden="true" />
        {t(text)}
      </p>
      {install.value ? (
        <div class="settings-buttons">
          <Button icon={MonitorDown} onClick={install.value}>
            {t('Install Recade')}
          </Button>
        </div>
      ) : (
        offlineState.value === 'ready' && (
          <p class="muted">{t('For an icon of its own, choose Install or Add to Home Screen in the browser.')}</p>
        )
      )}
    </section>
  );
}

function tell({ runs, results, entries, levels, packs, problems }: ImportSummary): void {
  const added = [
    runs && t('{runs, plural, one {# replay} other {# replays}}', { runs }),
    results && t('{results, plural, one {# result} other {# results}}', { results }),
    entries && t('{entries, plural, one {# ranking entry} other {# ranking entries}}', { entries }),
    levels && t('{levels, plural, one {# level} other {# levels}}', { levels }),
    packs && t('{packs, plural, one {# pack} other {# packs}}', { packs }),
  ].filter((part) => part !== 0);
  if (added.length > 0) notify(t('Imported {things}.', { things: listOf(added.map(String)) }));
  else if (problems.length === 0) notify(t('Imported. This device has all of the file’s runs and levels already.'));
  if (problems.length === 1) notifyProblem(problems[0]);
  if (problems.length > 1)
    notifyProblem(t('{first} In all, {count} things were.', { first: problems[0], count: problems.length }));
}

export function YourData(): JSX.Element {
  const [progress, setProgress] = useState<number | null>(null);
  async function attempt(failure: (cause: Message) => string, work: () => Promise<void>): Promise<void> {
    if (progress !== null) return;
    setProgress(0);
    await work().catch((error: unknown) => notifyProblem(failure(causeOf(error))));
    setProgress(null);
  }
  const exportAll = (): Promise<void> =>
    attempt(
      (cause) => t('The export failed. {cause}', { cause }),
      async () => download(`recade-${today()}.json`, await exportDevice(setProgress)),
    );
  const importAll = (file: File): Promise<void> =>
    attempt(
      (cause) => t('{file} cannot be imported. {cause}', { file: file.name, cause }),
      async () => {
        const bytes = await readTextFile(file, MOST_EXPORT_BYTES);
        if (bytes) tell(await importDevice(bytes, setProgress));
      },
    );
  return (
    <section class="panel stack">
      <h2>{t('Your data')}</h2>
      <p class="muted">
        {t(
          'One file holds every replay, level, ranking and setting. Importing adds, and overwrites nothing. Keep the file to yourself: it has your players’ recovery codes.',
        )}
      </p>
      <div class="settings-buttons">
        <Button icon={Download} onClick={exportAll}>
          {t('Export everything')}
        </Button>
        <FileButton icon={Upload} onFiles={([file]) => file && importAll(file)}>
          {t('Import')}
        </FileButton>
      </div>
      {progress !== null && <Gauge share={progress} />}
    </section>
  );
}
