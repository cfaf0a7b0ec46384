import { signal } from '@preact/signals';

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** Asks the browser to install the app. Null unless the browser has offered that, as only some do. */
export const install = signal<(() => void) | null>(null);

/** Keeps the browser's offer for the settings page, so that it never pops up over a game. */
export function keepInstallOffer(): void {
  window.addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    install.value = (): void => {
      install.value = null;
      // The browser's own menu still offers it.
      (event as InstallPrompt).prompt().catch(() => undefined);
    };
  });
}
