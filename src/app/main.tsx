import '@fontsource-variable/fredoka';
import '../ui/theme.css';
import '../ui/controls.css';
import '../ui/displays.css';
import '../ui/forced-colors.css';
import { effect } from '@preact/signals';
import { render } from 'preact';
import { enableSound } from '../engine/audio/engine.ts';
import { keepFocus } from '../engine/input/focus.ts';
import { dropStrayClicks } from '../engine/input/stray-clicks.ts';
import { reducedMotion } from '../engine/settings.ts';
import { App } from './app.tsx';
import { keepPreferences } from './device/preference-store.ts';
import { pupilProfile } from './device/profile.ts';
import { keepOffline } from './install/offline.ts';
import { keepInstallOffer } from './install/prompt.ts';
import { allMessages, followLanguage } from './language.ts';
import { allPlayers } from './players/players.ts';
import { acceptDroppedFiles } from './replays/drop.ts';

async function followGamepad(): Promise<void> {
  const { steerPages } = await import('../engine/input/gamepad.ts');
  steerPages();
}

async function start(root: HTMLElement): Promise<void> {
  keepPreferences();
  keepFocus();
  enableSound();
  dropStrayClicks();
  acceptDroppedFiles();
  keepOffline();
  keepInstallOffer();
  window.addEventListener('gamepadconnected', followGamepad, { once: true });
  effect(() => {
    document.documentElement.dataset.motion = reducedMotion.value ? 'reduced' : 'full';
  });
  await followLanguage();
  render(<App />, root);
  // The server may have something to say to someone it knows, on any page.
  if (pupilProfile || allPlayers().some(({ name }) => name !== null)) allMessages();
  // These are extras: the home page does not wait for them, and without them everything else goes on.
  import('../engine/input/keyboard-layout.ts')
    .then(({ followKeyboardLayout }) => followKeyboardLayout())
    .catch(() => undefined);
  import('./class/background.ts').then(({ followClass }) => followClass()).catch(() => undefined);
  import('./ranks/background.ts').then(({ keepInTouch }) => keepInTouch()).catch(() => undefined);
}

// In a browser that is too old, the page has a message in its place.
const root = document.getElementById('app');
if (root) start(root);
