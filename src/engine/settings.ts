// The settings that all games share.
import { computed, signal } from '@preact/signals';
import { choiceSetting, rangeSetting, toggleSetting } from './preferences.ts';

const volume = { least: 0, most: 100, step: 5, format: (value: number): string => (value ? `${value}%` : 'Off') };

export const musicVolume = rangeSetting({ key: 'music', label: 'Music', initial: 50, ...volume });
export const effectsVolume = rangeSetting({ key: 'effects', label: 'Sound effects', initial: 80, ...volume });

export const motion = choiceSetting({
  key: 'motion',
  label: 'Motion',
  note: 'Reduced motion removes shake, flashes and parallax.',
  choices: [
    { value: 'system', label: 'As device' },
    { value: 'full', label: 'Full' },
    { value: 'reduced', label: 'Reduced' },
  ],
});

export const patterns = toggleSetting({
  key: 'patterns',
  label: 'Patterns on pieces',
  note: 'Tell pieces apart without their colours.',
  initial: false,
});

const systemQuery = globalThis.matchMedia?.('(prefers-reduced-motion: reduce)');
const systemReducesMotion = signal(systemQuery?.matches ?? false);
systemQuery?.addEventListener('change', ({ matches }) => {
  systemReducesMotion.value = matches;
});

export const reducedMotion = computed(() =>
  motion.value === 'system' ? systemReducesMotion.value : motion.value === 'reduced',
);
