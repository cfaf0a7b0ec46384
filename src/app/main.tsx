import '@fontsource-variable/fredoka';
import '../stage/widgets/theme.css';
import '../stage/widgets/controls.css';
import '../stage/widgets/displays.css';
import '../stage/widgets/forced-colors.css';
import { effect } from '@preact/signals';
import { render } from 'preact';
import { enableSound } from '../stage/audio/engine.ts';
import { keepFocus } from '../stage/input/focus.ts';
import { steerPages } from '../stage/input/gamepad.ts';
import { followKeyboardLayout } from '../stage/input/keyboard-layout.ts';
import { dropStrayClicks } from '../stage/input/stray-clicks.ts';
import { reducedMotion } from '../stage/settings.ts';
import { App } from './app.tsx';
import { keepPreferences } from './device/preference-store.ts';
import { keepOffline } from './install/offline.ts';
import { keepInstallOffer } from './install/prompt.ts';
import { acceptDroppedFiles } from './replays/drop.ts';

function start(root: HTMLElement): void {
  keepPreferences();
  followKeyboardLayout();
  keepFocus();
  enableSound();
  dropStrayClicks();
  acceptDroppedFiles();
  keepOffline();
  keepInstallOffer();
  window.addEventListener('gamepadconnected', steerPages, { once: true });
  effect(() => {
    document.documentElement.dataset.motion = reducedMotion.value ? 'reduced' : 'full';
  });
  render(<App />, root);
  // Rankings are an extra: without them everything else goes on.
  import('./ranks/background.ts').then(({ keepInTouch }) => keepInTouch()).catch(() => undefined);
}

// In a browser that is too old, the page has a message in its place.
const root = document.getElementById('app');
if (root) start(root);
