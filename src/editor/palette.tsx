import type { Signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';

export interface Tool<Id> {
  id: Id;
  label: string;
  picture: ComponentChildren;
}

interface PaletteProps<Id> {
  tools: readonly Tool<Id>[];
  chosen: Signal<Id | null>;
}

/** One tool at a time. Choosing it again puts it down. */
export function Palette<Id>({ tools, chosen }: PaletteProps<Id>): JSX.Element {
  return (
    <fieldset class="palette" aria-label="Tools">
      {tools.map(({ id, label, picture }) => (
        <button
          key={label}
          type="button"
          class="button palette-tool"
          aria-pressed={chosen.value === id}
          onClick={() => {
            chosen.value = chosen.value === id ? null : id;
          }}
        >
          <span aria-hidden="true">{picture}</span>
          {label}
        </button>
      ))}
    </fieldset>
  );
}
