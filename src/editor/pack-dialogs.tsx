import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { LevelFile } from '../formats/level-file.ts';
import type { Pack } from '../formats/pack.ts';
import { Button } from '../ui/button.tsx';
import { Dialog, DialogButtons } from '../ui/dialog.tsx';
import { TextField } from '../ui/fields.tsx';
import { t } from '../ui/text.ts';
import type { LevelKind } from './kind.ts';
import { LevelCard } from './level-card.tsx';
import { spellingProblem, tidyName } from './names.ts';

interface LevelChoiceProps<Level> {
  kind: LevelKind<Level>;
  files: readonly LevelFile<Level>[];
  most: number;
  finish(chosen?: LevelFile<Level>[]): void;
}

/** Levels are added in the order in which they are chosen. */
export function LevelChoice<Level>({ kind, files, most, finish }: LevelChoiceProps<Level>): JSX.Element {
  const [chosen, setChosen] = useState<LevelFile<Level>[]>([]);
  const toggle = (file: LevelFile<Level>): void =>
    setChosen(chosen.includes(file) ? chosen.filter((other) => other !== file) : [...chosen, file].slice(0, most));
  return (
    <Dialog title={t('Add levels')} wide onClose={() => finish()}>
      <div class="level-cards">
        {files.map((file, index) => (
          <LevelCard
            key={index}
            kind={kind}
            name={file.name}
            level={file.level}
            chosen={chosen.includes(file)}
            onChoose={() => toggle(file)}
          />
        ))}
      </div>
      <div class="dialog-buttons dialog-buttons-stuck">
        <Button onClick={() => finish()}>{t('Cancel')}</Button>
        <Button kind="primary" disabled={chosen.length === 0} onClick={() => finish(chosen)}>
          {t('{count, plural, =0 {Add} one {Add # level} other {Add # levels}}', { count: chosen.length })}
        </Button>
      </div>
    </Dialog>
  );
}

export type PackTitle = Pick<Pack, 'name' | 'author'>;

export function TitleDialog({ initial, finish }: { initial: PackTitle; finish(title?: PackTitle): void }): JSX.Element {
  const [name, setName] = useState(initial.name);
  const [author, setAuthor] = useState(initial.author);
  const problem = spellingProblem(tidyName(name)) ?? (author.trim() ? spellingProblem(tidyName(author)) : undefined);
  function submit(event: Event): void {
    event.preventDefault();
    if (!problem) finish({ name: tidyName(name), author: tidyName(author) });
  }
  return (
    <Dialog title={t('Title and author')} onClose={() => finish()}>
      <form class="stack" onSubmit={submit}>
        <TextField label={t('Title')} value={name} onChange={setName} />
        <TextField label={t('Author')} value={author} onChange={setAuthor} />
        <p class="form-problem" role="alert">
          {problem && t(problem)}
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
