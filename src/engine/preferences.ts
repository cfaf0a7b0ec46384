import { signal } from '@preact/signals';
import type { Message } from '../core/message.ts';

/** Every preference that differs from its default, by key. The app loads and saves them. */
export const storedPreferences = signal<Readonly<Record<string, unknown>>>({});

export interface Preference<Value> {
  /** Reading it in a component or a computed signal subscribes to it. */
  value: Value;
  reset(): void;
  accepts(stored: unknown): boolean;
}

/** A stored value that `accepts` turns down, such as one from a damaged store, reads as the default. */
export function preference<Value>(
  key: string,
  initial: Value,
  accepts: (stored: unknown) => boolean,
): Preference<Value> {
  const store = (value: Value | undefined): void => {
    storedPreferences.value = { ...storedPreferences.peek(), [key]: value };
  };
  return {
    get value(): Value {
      const stored = storedPreferences.value[key];
      return stored !== undefined && accepts(stored) ? (stored as Value) : initial;
    },
    set value(value: Value) {
      store(value);
    },
    reset: () => store(undefined),
    accepts,
  };
}

interface Labelled {
  key: string;
  label: Message;
  note?: Message;
}

interface Range extends Labelled {
  initial: number;
  least: number;
  most: number;
  step: number;
  format(value: number): Message;
  /** With a unit, the number can also be typed. */
  unit?: string;
}

interface Choice<Value extends string> extends Labelled {
  /** The first is the default. */
  choices: readonly { value: Value; label: Message }[];
}

interface Toggle extends Labelled {
  initial: boolean;
}

export type RangeSetting = Preference<number> & Range & { kind: 'range' };
export type ChoiceSetting<Value extends string = string> = Preference<Value> & Choice<Value> & { kind: 'choice' };
export type ToggleSetting = Preference<boolean> & Toggle & { kind: 'toggle' };

/** A preference that the settings page offers. None may change a run's outcome. */
export type Setting = RangeSetting | ChoiceSetting | ToggleSetting;

export function rangeSetting(range: Range): RangeSetting {
  const accepts = (stored: unknown): boolean =>
    typeof stored === 'number' && stored >= range.least && stored <= range.most;
  return Object.assign(preference(range.key, range.initial, accepts), range, { kind: 'range' as const });
}

export function choiceSetting<Value extends string>(choice: Choice<Value>): ChoiceSetting<Value> {
  const accepts = (stored: unknown): boolean => choice.choices.some(({ value }) => value === stored);
  return Object.assign(preference(choice.key, choice.choices[0].value, accepts), choice, { kind: 'choice' as const });
}

export function toggleSetting(toggle: Toggle): ToggleSetting {
  const accepts = (stored: unknown): boolean => typeof stored === 'boolean';
  return Object.assign(preference(toggle.key, toggle.initial, accepts), toggle, { kind: 'toggle' as const });
}

export type OwnSetting = <Kind extends Setting>(setting: Kind) => Kind;

/** The settings of one of several people at a device. Each follows the device's until that person changes it. */
export function ownSettingsOf(owner: string): OwnSetting {
  return (setting) => {
    const own = preference<Setting['value'] | null>(`${setting.key}@${owner}`, null, setting.accepts);
    return {
      ...setting,
      get value(): Setting['value'] {
        return own.value ?? setting.value;
      },
      set value(value: Setting['value']) {
        own.value = value;
      },
      reset: own.reset,
    };
  };
}
