import '@fontsource-variable/fredoka';
import '../stage/widgets/theme.css';
import '../stage/widgets/controls.css';
import '../stage/widgets/displays.css';
import { effect } from '@preact/signals';
import { render } from 'preact';
import { enableSound } from '../stage/audio/engine.ts';
import { steerPages } from '../stage/input/gamepad.ts';
import { dropStrayClicks } from '../stage/input/stray-clicks.ts';
import { reducedMotion } from '../stage/settings.ts';
import { App } from './app.tsx';
import { keepPreferences } from './device/preference-store.ts';
import { keepOffline } from './install/offline.ts';
import { keepInstallOffer } from './install/prompt.ts';
import { acceptDroppedFiles } from './replays/drop.ts';

keepPreferences();
enableSound();
dropStrayClicks();
acceptDroppedFiles();
keepOffline();
keepInstallOffer();
window.addEventListener('gamepadconnected', steerPages, { once: true });
effect(() => {
  document.documentElement.dataset.motion = reducedMotion.value ? 'reduced' : 'full';
});
render(<App />, document.getElementById('app') ?? document.body);
// Rankings are an extra: without them everything else goes on.
import('./ranks/background.ts').then(({ keepInTouch }) => keepInTouch()).catch(() => undefined);
