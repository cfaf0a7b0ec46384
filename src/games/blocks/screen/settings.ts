import { choiceSetting, rangeSetting } from '../../../engine/preferences.ts';

/** The top of the soft drop's range stands for no delay at all. */
export const INSTANT_SOFT_DROP = 45;

export const repeatDelay = rangeSetting({
  key: 'blocks.repeat-delay',
  label: 'Delay before repeat',
  note: 'How long a direction is held before the piece slides (DAS).',
  initial: 167,
  least: 17,
  most: 333,
  step: 1,
  format: (milliseconds) => `${milliseconds} ms`,
});

export const repeatInterval = rangeSetting({
  key: 'blocks.repeat-interval',
  label: 'Time between repeats',
  note: 'At 0 the piece goes straight to the wall (ARR).',
  initial: 33,
  least: 0,
  most: 100,
  step: 1,
  format: (milliseconds) => `${milliseconds} ms`,
});

export const softDropSpeed = rangeSetting({
  key: 'blocks.soft-drop',
  label: 'Soft drop speed',
  note: 'As a multiple of gravity.',
  initial: 20,
  least: 5,
  most: INSTANT_SOFT_DROP,
  step: 5,
  format: (factor) => (factor === INSTANT_SOFT_DROP ? 'Instant' : `${factor}×`),
});

export const touchControls = choiceSetting({
  key: 'blocks.touch',
  label: 'Touch controls',
  note: 'Gestures always work. Without the buttons the well is larger.',
  choices: [
    { value: 'buttons', label: 'Buttons' },
    { value: 'gestures', label: 'Gestures only' },
  ],
});
