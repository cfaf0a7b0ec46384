import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { causeOf } from '../../core/errors.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog, showDialog } from '../../ui/dialog.tsx';
import { t } from '../../ui/text.ts';
import './forms.css';

interface TextFormProps {
  label: string;
  action: string;
  initial?: string;
  /** Why the initial text will not do. */
  refusal?: string;
  /** What it throws is shown under the field. */
  onSubmit(text: string): unknown;
}

export function TextForm({ label, action, initial = '', refusal = '', onSubmit }: TextFormProps): JSX.Element {
  const [text, setText] = useState(initial);
  const [problem, setProblem] = useState(refusal);
  const problemId = useId();
  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    try {
      await onSubmit(text);
    } catch (error) {
      setProblem(t(causeOf(error)));
    }
  }
  return (
    <form class="text-form" onSubmit={submit}>
      <input
        class="text-input"
        aria-label={label}
        aria-invalid={problem !== ''}
        aria-describedby={problemId}
        placeholder={label}
        autocomplete="off"
        dir="auto"
        value={text}
        onInput={({ currentTarget }) => {
          setText(currentTarget.value);
          setProblem('');
        }}
      />
      <Button submit>{action}</Button>
      <p id={problemId} aria-live="assertive" role={problem === '' ? undefined : 'alert'}>
        {problem}
      </p>
    </form>
  );
}

/** The dialog stays until `use` takes the text. */
export function askForText(
  title: string,
  label: string,
  use: (text: string) => unknown,
  { initial = '', action = t('Save') } = {},
): Promise<unknown> {
  return showDialog((finish) => (
    <Dialog title={title} onClose={finish}>
      <TextForm label={label} action={action} initial={initial} onSubmit={async (text) => finish(await use(text))} />
      <Button kind="quiet" onClick={finish}>
        {t('Cancel')}
      </Button>
    </Dialog>
  ));
}
