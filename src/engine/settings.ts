// The settings that all games share.

import { computed, signal } from '@preact/signals';
import { type Message, msg } from '../core/message.ts';
import { choiceSetting, rangeSetting, toggleSetting } from './preferences.ts';

const volume = {
  least: 0,
  most: 100,
  step: 5,
  format: (value: number): Message => (value ? msg('{value}%', { value }) : msg('Off')),
};

export const musicVolume = rangeSetting({ key: 'music', label: msg('Music'), initial: 50, ...volume });
export const effectsVolume = rangeSetting({ key: 'effects', label: msg('Sound effects'), initial: 80, ...volume });

export const soundDelay = rangeSetting({
  key: 'sound-delay',
  label: msg('Sound delay'),
  note: msg('The music is played this much earlier. Wireless headphones need the most.'),
  initial: 0,
  least: -100,
  most: 400,
  step: 5,
  format: (value) => msg('{value} ms', { value }),
});

export const motion = choiceSetting({
  key: 'motion',
  label: msg('Motion'),
  note: msg('Reduced motion removes shake, flashes and parallax.'),
  choices: [
    { value: 'system', label: msg('As device') },
    { value: 'full', label: msg('Full') },
    { value: 'reduced', label: msg('Reduced') },
  ],
});

export const patterns = toggleSetting({
  key: 'patterns',
  label: msg('Patterns on pieces'),
  note: msg('Tell pieces apart without their colours.'),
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
