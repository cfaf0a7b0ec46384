import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { clamp } from '../core/maths.ts';
import type { Message } from '../core/message.ts';
import type { Setting } from '../engine/preferences.ts';
import { t } from './text.ts';

interface Labelled<Value> {
  label: string;
  note?: string;
  value: Value;
  onChange(value: Value): void;
}

function Caption({ label, note }: { label: string; note?: string }): JSX.Element {
  return (
    <span class="control-caption">
      {label}
      {note && <small>{note}</small>}
    </span>
  );
}

interface SliderProps extends Labelled<number> {
  least: number;
  most: number;
  step?: number;
  format?(value: number): string;
  /** With a unit, the number can also be typed. */
  unit?: string;
}

/** What is typed counts once the field is left, as the nearest number that the slider has. */
function TypedNumber({ label, value, onChange, least, most, step = 1, unit }: SliderProps): JSX.Element {
  const [typed, setTyped] = useState<string>();
  function take(text: string): void {
    setTyped(undefined);
    if (text !== '') onChange(clamp(least + Math.round((Number(text) - least) / step) * step, least, most));
  }
  return (
    <span class="control-value control-typed">
      <input
        class="text-input"
        type="number"
        aria-label={label}
        min={least}
        max={most}
        step={step}
        value={typed ?? value}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        onChange={({ currentTarget }) => take(currentTarget.value)}
        onBlur={() => setTyped(undefined)}
      />
      {unit}
    </span>
  );
}

export function Slider(props: SliderProps): JSX.Element {
  const { label, note, value, onChange, least, most, step = 1, format = String, unit } = props;
  const id = useId();
  return (
    <div class="control control-slider">
      <label class="control-caption" for={id}>
        {label}
        {note && <small>{note}</small>}
      </label>
      <input
        id={id}
        type="range"
        min={least}
        max={most}
        step={step}
        value={value}
        aria-valuetext={format(value)}
        style={{ '--filled': (value - least) / (most - least) }}
        onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber)}
      />
      {unit ? (
        <TypedNumber {...props} />
      ) : (
        <span class="control-value" aria-hidden="true">
          {format(value)}
        </span>
      )}
    </div>
  );
}

export function Switch({ label, note, value, onChange }: Labelled<boolean>): JSX.Element {
  return (
    <label class="control">
      <Caption label={label} note={note} />
      <input
        type="checkbox"
        class="switch"
        checked={value}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
    </label>
  );
}

interface TextFieldProps extends Labelled<string> {
  /** Makes it a box of several lines. */
  rows?: number;
  type?: 'text' | 'number' | 'datetime-local';
}

export function TextField({ label, note, value, onChange, rows, type = 'text' }: TextFieldProps): JSX.Element {
  const id = useId();
  const shared = { id, class: 'text-input', autocomplete: 'off', dir: 'auto', value } as const;
  return (
    <label class="text-field" for={id}>
      <Caption label={label} note={note} />
      {rows ? (
        <textarea {...shared} rows={rows} onInput={({ currentTarget }) => onChange(currentTarget.value)} />
      ) : (
        <input {...shared} type={type as 'text'} onInput={({ currentTarget }) => onChange(currentTarget.value)} />
      )}
    </label>
  );
}

interface ChoicesProps<Value extends string> extends Labelled<Value> {
  choices: readonly { value: Value; label: string }[];
}

/** Choices that a constant holds, in the page's language. */
export function translated<Value>(
  choices: readonly { value: Value; label: Message }[],
): { value: Value; label: string }[] {
  return choices.map(({ value, label }) => ({ value, label: t(label) }));
}

export function Choices<Value extends string>({
  label,
  note,
  value,
  onChange,
  choices,
}: ChoicesProps<Value>): JSX.Element {
  const name = useId();
  return (
    <div class="control" role="radiogroup" aria-label={label}>
      <Caption label={label} note={note} />
      <span class="choices">
        {choices.map((choice) => (
          <label key={choice.value}>
            <input type="radio" name={name} checked={choice.value === value} onChange={() => onChange(choice.value)} />
            {choice.label}
          </label>
        ))}
      </span>
    </div>
  );
}

export function SettingControl({ setting }: { setting: Setting }): JSX.Element {
  const shared = {
    label: t(setting.label),
    note: setting.note && t(setting.note),
    onChange: (value: Setting['value']): void => {
      setting.value = value;
    },
  };
  if (setting.kind === 'toggle') return <Switch {...shared} value={setting.value} />;
  if (setting.kind === 'choice')
    return <Choices {...shared} value={setting.value} choices={translated(setting.choices)} />;
  const { value, least, most, step, format, unit } = setting;
  return (
    <Slider
      {...shared}
      value={value}
      least={least}
      most={most}
      step={step}
      unit={unit}
      format={(shown) => t(format(shown))}
    />
  );
}
