import { Minus, Plus } from 'lucide-preact';
import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { Button } from '../ui/button.tsx';
import { t } from '../ui/text.ts';

interface StepperProps {
  label: string;
  value: number;
  least?: number;
  most?: number;
  onChange(value: number): void;
}

/** A whole number to step or type. Typing counts on Enter or on leaving, so that a half-typed number does no harm. */
export function Stepper({
  label,
  value,
  least = 0,
  most = Number.MAX_SAFE_INTEGER,
  onChange,
}: StepperProps): JSX.Element {
  const id = useId();
  const [typed, setTyped] = useState<{ text: string; over: number; refused?: boolean }>();
  const current = typed?.over === value ? typed : undefined;
  function commit(): void {
    if (!current) return;
    const number = /^\s*\d+\s*$/.test(current.text) ? Number(current.text) : Number.NaN;
    const fits = number >= least && number <= most;
    setTyped(fits ? undefined : { ...current, refused: true });
    if (fits) onChange(number);
  }
  return (
    <div class="control">
      <label class="control-caption" for={id}>
        {label}
      </label>
      <span class="stepper">
        <Button
          icon={Minus}
          label={t('{label}: one less', { label })}
          disabled={value <= least}
          onClick={() => onChange(value - 1)}
        />
        <input
          id={id}
          class="text-input"
          inputMode="numeric"
          autocomplete="off"
          aria-invalid={current?.refused}
          value={current?.text ?? value}
          onInput={({ currentTarget }) => setTyped({ text: currentTarget.value, over: value })}
          onBlur={commit}
          onKeyDown={({ key }) => key === 'Enter' && commit()}
        />
        <Button
          icon={Plus}
          label={t('{label}: one more', { label })}
          disabled={value >= most}
          onClick={() => onChange(value + 1)}
        />
      </span>
      {current?.refused && (
        <p class="designer-warning" role="alert">
          {most === Number.MAX_SAFE_INTEGER
            ? t('“{text}” is not a whole number from {least}.', { text: current.text, least })
            : t('“{text}” is not a whole number from {least} to {most, number}.', { text: current.text, least, most })}
        </p>
      )}
    </div>
  );
}
