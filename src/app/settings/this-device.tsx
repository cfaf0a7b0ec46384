import { CircleCheck, Download, LoaderCircle, type LucideIcon, MonitorDown, Upload, WifiOff } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { messageOf } from '../../core/errors.ts';
import { counted } from '../../core/words.ts';
import { Gauge } from '../../ui/arena.tsx';
import { Button, FileButton } from '../../ui/button.tsx';
import { download } from '../../ui/download.ts';
import { readTextFile } from '../../ui/text-file.tsx';
import { notify, notifyProblem } from '../../ui/toast.tsx';
import { today } from '../challenge/today.ts';
import { MOST_EXPORT_BYTES } from '../device/transfer/file.ts';
import { exportDevice, type ImportSummary, importDevice } from '../device/transfer/transfer.ts';
import { offlineState } from '../install/offline.ts';
import { install } from '../install/prompt.ts';

const OFFLINE: Record<typeof offlineState.value, { icon: LucideIcon; text: string }> = {
  ready: { icon: CircleCheck, text: 'Ready offline: every game and designer is on this device.' },
  bypassed: {
    icon: CircleCheck,
    text: 'Every game is on this device. Reload this tab once, and it works offline too.',
  },
  saving: { icon: LoaderCircle, text: 'Fetching the games, so that they work offline…' },
  insecure: { icon: WifiOff, text: 'Recade needs its server here: browsers allow offline play only over https.' },
  failed: { icon: WifiOff, text: 'Recade needs a connection: this browser has not been able to keep a copy.' },
};

export function Offline(): JSX.Element {
  const { icon: Icon, text } = OFFLINE[offlineState.value];
  return (
    <section class="panel stack">
      <h2>Offline</h2>
      <p class="offline-state" data-state={offlineState.value}>
        <Icon size={22} aria-hidden="true" />
        {text}
      </p>
      {install.value ? (
        <div class="settings-buttons">
          <Button icon={MonitorDown} onClick={install.value}>
            Install Recade
          </Button>
        </div>
      ) : (
        offlineState.value === 'ready' && (
          <p class="muted">For an icon of its own, choose Install or Add to Home Screen in the browser.</p>
        )
      )}
    </section>
  );
}

function tell({ runs, results, entries, levels, problems }: ImportSummary): void {
  const added = [
    runs && counted(runs, 'replay'),
    results && counted(results, 'result'),
    entries && counted(entries, 'ranking entry', 'ranking entries'),
    levels && counted(levels, 'level'),
  ].filter((part) => part !== 0);
  if (added.length > 0) notify(`Imported ${new Intl.ListFormat('en-GB').format(added.map(String))}.`);
  else if (problems.length === 0) notify('Imported. This device has all of the file’s runs and levels already.');
  if (problems.length > 0) notifyProblem(problems[0] + (problems[1] ? ` In all, ${problems.length} things were.` : ''));
}

export function YourData(): JSX.Element {
  const [progress, setProgress] = useState<number | null>(null);
  async function attempt(failure: string, work: () => Promise<void>): Promise<void> {
    if (progress !== null) return;
    setProgress(0);
    await work().catch((error: unknown) => notifyProblem(`${failure} ${messageOf(error)}`));
    setProgress(null);
  }
  const exportAll = (): Promise<void> =>
    attempt('The export failed.', async () => download(`recade-${today()}.json`, await exportDevice(setProgress)));
  const importAll = (file: File): Promise<void> =>
    attempt(`${file.name} cannot be imported.`, async () => {
      const bytes = await readTextFile(file, MOST_EXPORT_BYTES);
      if (bytes) tell(await importDevice(bytes, setProgress));
    });
  return (
    <section class="panel stack">
      <h2>Your data</h2>
      <p class="muted">
        One file holds every replay, level, ranking and setting. Importing adds, and overwrites nothing. Keep the file
        to yourself: it has your players’ recovery codes.
      </p>
      <div class="settings-buttons">
        <Button icon={Download} onClick={exportAll}>
          Export everything
        </Button>
        <FileButton icon={Upload} onFiles={([file]) => file && importAll(file)}>
          Import
        </FileButton>
      </div>
      {progress !== null && <Gauge share={progress} />}
    </section>
  );
}
