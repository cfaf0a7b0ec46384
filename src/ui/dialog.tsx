import { signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from './button.tsx';
import { t } from './text.ts';

interface DialogProps {
  title: string;
  /** Called on Escape. The dialog goes when its owner stops rendering it. */
  onClose(): void;
  wide?: boolean;
  children: ComponentChildren;
}

/** A modal dialog. Put its buttons in `DialogButtons`, or in a `div.dialog-buttons` if none of them cancels. */
export function Dialog({ title, onClose, wide, children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // The focus goes to the first button, which in a long text is at the end.
    element?.scrollTo(0, 0);
    // Closing it properly gives the focus back.
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      class={`dialog panel ${wide ? 'dialog-wide' : ''}`}
      aria-labelledby={heading}
      onCancel={(event) => {
        event.preventDefault();
        onClose();
      }}
    >
      <h2 id={heading}>{title}</h2>
      {children}
    </dialog>
  );
}

/** Cancel, and then the dialog's own buttons. */
export function DialogButtons({ onCancel, children }: { onCancel(): void; children?: ComponentChildren }): JSX.Element {
  return (
    <div class="dialog-buttons">
      <Button onClick={() => onCancel()}>{t('Cancel')}</Button>
      {children}
    </div>
  );
}

const openDialog = signal<{ content: ComponentChildren; abandon(): void } | undefined>(undefined);

/** Shows the dialogs of `showDialog`. The app has one. */
export function DialogHost(): JSX.Element {
  return <>{openDialog.value?.content}</>;
}

/** Shows a dialog until it calls `finish`. Leaving the page finishes it without an answer. */
export function showDialog<Answer>(
  render: (finish: (answer?: Answer) => void) => ComponentChildren,
): Promise<Answer | undefined> {
  return new Promise((resolve) => {
    const abandon = (): void => finish();
    const finish = (answer?: Answer): void => {
      window.removeEventListener('hashchange', abandon);
      openDialog.value = undefined;
      resolve(answer);
    };
    window.addEventListener('hashchange', abandon);
    // The key keeps one dialog's state from passing to the next.
    openDialog.value = { content: <div key={finish}>{render(finish)}</div>, abandon };
  });
}

/** For a page that moves on by itself, so that a question no longer applies. */
export function abandonDialog(): void {
  openDialog.peek()?.abandon();
}

export interface Question<Answer extends string> {
  title: string;
  text?: string;
  answers: readonly { value: Answer; label: string; kind?: 'primary' | 'danger' }[];
  cancel?: string;
}

/** Cancelling answers undefined. */
export function QuestionDialog<Answer extends string>({
  title,
  text,
  answers,
  cancel = t('Cancel'),
  onAnswer,
}: Question<Answer> & { onAnswer(answer?: Answer): void }): JSX.Element {
  return (
    <Dialog title={title} onClose={() => onAnswer()}>
      {text && <p>{text}</p>}
      <div class="dialog-buttons">
        <Button onClick={() => onAnswer()}>{cancel}</Button>
        {answers.map(({ value, label, kind }) => (
          <Button key={value} kind={kind} onClick={() => onAnswer(value)}>
            {label}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}

/** Asks before something that is hard to take back. */
export async function confirmed(title: string, text: string | undefined, label: string): Promise<boolean> {
  return (await ask({ title, text, answers: [{ value: 'yes', label, kind: 'danger' }] })) !== undefined;
}

/** Asks a question. Cancelling answers undefined. */
export function ask<Answer extends string>(question: Question<Answer>): Promise<Answer | undefined> {
  return showDialog<Answer>((finish) => <QuestionDialog {...question} onAnswer={finish} />);
}
