import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { classCodeIn } from '../../classes/code.ts';
import { CODE_LENGTH, codeIn } from '../../rooms/code.ts';
import { Button } from '../../ui/button.tsx';
import { t } from '../../ui/text.ts';
import { addressOf } from '../route.ts';
import './code-form.css';

interface CodeFormProps {
  /** A code that was refused, to correct. */
  initial?: string;
  children?: ComponentChildren;
}

/** Takes a room's or a class's code, and goes there with its last letter. */
export function CodeForm({ initial = '', children }: CodeFormProps): JSX.Element {
  const [code, setCode] = useState(initial);
  function go(to: string): void {
    const ofClass = classCodeIn(to);
    if (to !== '') location.hash = addressOf(ofClass ? ['class', ofClass] : ['room', to]);
  }
  return (
    <form
      class="code-form"
      aria-label={t('Play together')}
      onSubmit={(event) => {
        event.preventDefault();
        go(code);
      }}
    >
      <input
        class="text-input"
        aria-label={t('Room code')}
        placeholder={t('Room code')}
        defaultValue={initial}
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        enterkeyhint="go"
        onInput={({ currentTarget }) => {
          const ofClass = classCodeIn(currentTarget.value);
          const typed = ofClass ?? codeIn(currentTarget.value);
          setCode(typed);
          // A link that is being typed also has five letters for a moment.
          if (ofClass || (typed.length === CODE_LENGTH && /^[A-Z]+$/.test(typed) && typed !== 'HTTPS')) go(typed);
        }}
      />
      {code !== '' || !children ? <Button submit>{t('Join')}</Button> : children}
    </form>
  );
}
