import { msg } from '../../../core/message.ts';
import { choiceSetting, rangeSetting, toggleSetting } from '../../../engine/preferences.ts';

/** The top of the soft drop's range stands for no delay at all. */
export const INSTANT_SOFT_DROP = 45;

export const repeatDelay = rangeSetting({
  key: 'blocks.repeat-delay',
  label: msg('Delay before repeat'),
  note: msg('How long a direction is held before the piece slides (DAS).'),
  initial: 167,
  least: 17,
  most: 333,
  step: 1,
  format: (milliseconds) => msg('{milliseconds} ms', { milliseconds }),
  unit: 'ms',
});

export const repeatInterval = rangeSetting({
  key: 'blocks.repeat-interval',
  label: msg('Time between repeats'),
  note: msg('At 0 the piece goes straight to the wall (ARR).'),
  initial: 33,
  least: 0,
  most: 100,
  step: 1,
  format: (milliseconds) => msg('{milliseconds} ms', { milliseconds }),
  unit: 'ms',
});

export const softDropSpeed = rangeSetting({
  key: 'blocks.soft-drop',
  label: msg('Soft drop speed'),
  note: msg('As a multiple of gravity.'),
  initial: 20,
  least: 5,
  most: INSTANT_SOFT_DROP,
  step: 5,
  format: (factor) => (factor === INSTANT_SOFT_DROP ? msg('Instant') : msg('{factor}×', { factor })),
});

export const touchControls = choiceSetting({
  key: 'blocks.touch',
  label: msg('Touch controls'),
  note: msg('Gestures always work. Without the buttons the well is larger.'),
  choices: [
    { value: 'buttons', label: msg('Buttons') },
    { value: 'gestures', label: msg('Gestures only') },
  ],
});

export const liveFinesse = toggleSetting({
  key: 'blocks.finesse',
  label: msg('Show finesse while playing'),
  note: msg('A fault is a press more than the placement needs.'),
  initial: false,
});

export const retakeFaults = toggleSetting({
  key: 'blocks.retake',
  label: msg('Take the piece again after a fault'),
  note: msg('In Practice, outside lessons.'),
  initial: false,
});
