import { allMessages } from '../language.ts';

/** A replay dropped anywhere opens. A page with its own use for files prevents the event's default. */
export function acceptDroppedFiles(): void {
  window.addEventListener('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
  window.addEventListener('drop', async (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (event.defaultPrevented || files.length === 0) return;
    event.preventDefault();
    const [{ openReplayFiles }] = await Promise.all([import('./files.ts'), allMessages()]);
    await openReplayFiles(files);
  });
}
