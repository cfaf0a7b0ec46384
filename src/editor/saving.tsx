import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { causeOf } from '../core/errors.ts';
import { type Message, msg } from '../core/message.ts';
import { fileStem } from '../core/words.ts';
import { formatLevelFile, type LevelFile, UNTITLED } from '../formats/level-file.ts';
import { Button } from '../ui/button.tsx';
import { ask, Dialog, DialogButtons, showDialog } from '../ui/dialog.tsx';
import { download } from '../ui/download.ts';
import { t } from '../ui/text.ts';
import { notify, notifyProblem } from '../ui/toast.tsx';
import type { Design } from './design.ts';
import type { LevelKind } from './kind.ts';
import { nameProblem, tidyName } from './names.ts';
import type { LevelStore } from './store.ts';

interface NameDialogProps {
  title: string;
  suggestion: string;
  problemWith(name: string): Message | undefined;
  finish(name?: string): void;
}

export function NameDialog({ title, suggestion, problemWith, finish }: NameDialogProps): JSX.Element {
  const [typed, setTyped] = useState(suggestion);
  const [warning, setWarning] = useState<Message>();
  const warningId = useId();
  function submit(event: Event): void {
    event.preventDefault();
    const name = tidyName(typed);
    const problem = problemWith(name);
    if (problem) setWarning(problem);
    else finish(name);
  }
  return (
    <Dialog title={title} onClose={() => finish()}>
      <form class="designer-stack" onSubmit={submit}>
        <input
          class="text-input"
          aria-label={t('Name')}
          aria-invalid={warning !== undefined}
          aria-describedby={warningId}
          autocomplete="off"
          value={typed}
          onFocus={({ currentTarget }) => currentTarget.select()}
          onInput={({ currentTarget }) => {
            setTyped(currentTarget.value);
            setWarning(undefined);
          }}
        />
        <p id={warningId} class="designer-warning" role="alert">
          {warning && t(warning)}
        </p>
        <DialogButtons onCancel={finish}>
          <Button kind="primary" submit>
            {t('Save')}
          </Button>
        </DialogButtons>
      </form>
    </Dialog>
  );
}

async function chooseName<Level>(design: Design<Level>, store: LevelStore<Level>): Promise<string | undefined> {
  const { name: current, origin } = design.draft.value;
  if (origin === 'saved') {
    const choice = await ask({
      title: t('Save “{current}”', { current }),
      text: t('Overwrite the saved level, or keep it and save this one under another name?'),
      answers: [
        { value: 'copy', label: t('Save as') },
        { value: 'overwrite', label: t('Overwrite'), kind: 'primary' },
      ],
    });
    if (choice !== 'copy') return choice && current;
  }
  let suggestion = origin === 'built-in' || current === UNTITLED ? '' : current;
  for (;;) {
    const name = await showDialog<string>((finish) => (
      <NameDialog
        title={t('Name your level')}
        suggestion={suggestion}
        problemWith={(tidy) => nameProblem(design.kind, tidy)}
        finish={finish}
      />
    ));
    if (name === undefined || !(await store.has(name))) return name;
    const choice = await ask({
      title: t('That name is taken'),
      text: t('A level named “{name}” is already saved.', { name }),
      answers: [
        { value: 'rename', label: t('Another name') },
        { value: 'overwrite', label: t('Overwrite'), kind: 'danger' },
      ],
    });
    if (choice !== 'rename') return choice && name;
    suggestion = name;
  }
}

/** Gives a saved level a name that is free. Returns the new name, if it did. */
export async function renameLevel<Level>(
  kind: LevelKind<Level>,
  store: LevelStore<Level>,
  old: string,
): Promise<string | undefined> {
  try {
    const taken = new Set((await store.list()).map(({ name }) => name));
    const problemWith = (name: string): Message | undefined =>
      name !== old && taken.has(name)
        ? msg('A level named “{name}” is already saved.', { name })
        : nameProblem(kind, name);
    const name = await showDialog<string>((finish) => (
      <NameDialog title={t('Name your level')} suggestion={old} problemWith={problemWith} finish={finish} />
    ));
    if (name === undefined || name === old) return undefined;
    // Written before the old one goes, so that a failure loses nothing.
    await store.save({ ...(await store.load(old)), name });
    await store.remove(old);
    notify(t('Renamed “{old}” to “{name}”.', { old, name }));
    return name;
  } catch (error) {
    notifyProblem(t('The level was not renamed. {cause}', { cause: causeOf(error) }));
    return undefined;
  }
}

export function exportLevel(file: LevelFile): void {
  download(`${file.game}-${fileStem(file.name)}.level.json`, formatLevelFile(file));
}

export async function saveDesign<Level>(design: Design<Level>, store: LevelStore<Level>): Promise<void> {
  try {
    const name = await chooseName(design, store);
    if (name === undefined) return;
    const file = design.file(name);
    await store.save(file);
    design.markSaved(file);
    await design.stored;
    notify(t('Saved “{name}”.', { name }));
  } catch (error) {
    const action = { label: t('Download'), run: (): void => exportLevel(design.file()) };
    notifyProblem(t('The level was not saved. {cause}', { cause: causeOf(error) }), action);
  }
}
