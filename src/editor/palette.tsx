import type { Signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import type { Message } from '../core/message.ts';
import { t } from '../ui/text.ts';

export interface Tool<Id> {
  id: Id;
  label: Message;
  picture: ComponentChildren;
}

interface PaletteProps<Id> {
  tools: readonly Tool<Id>[];
  chosen: Signal<Id | null>;
}

/** One tool at a time. Choosing it again puts it down. */
export function Palette<Id>({ tools, chosen }: PaletteProps<Id>): JSX.Element {
  return (
    <fieldset class="palette" aria-label={t('Tools')}>
      {tools.map(({ id, label, picture }) => (
        <button
          key={id}
          type="button"
          class="button palette-tool"
          aria-pressed={chosen.value === id}
          onClick={() => {
            chosen.value = chosen.value === id ? null : id;
          }}
        >
          <span aria-hidden="true">{picture}</span>
          {t(label)}
        </button>
      ))}
    </fieldset>
  );
}
