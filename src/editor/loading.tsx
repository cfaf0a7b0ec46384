import { FolderOpen } from 'lucide-preact';
import type { JSX } from 'preact';
import { causeOf } from '../core/errors.ts';
import type { LevelFile } from '../formats/level-file.ts';
import { loadLogic } from '../manifests.ts';
import { levelsIn } from '../runs/solve.ts';
import { Button } from '../ui/button.tsx';
import { ask, Dialog, showDialog } from '../ui/dialog.tsx';
import { Empty, Spinner, useLoaded } from '../ui/states.tsx';
import { t } from '../ui/text.ts';
import { readTextFile } from '../ui/text-file.tsx';
import { notify, notifyProblem } from '../ui/toast.tsx';
import { type Design, type Draft, draftOf } from './design.ts';
import { DraftList } from './draft-list.tsx';
import type { LevelKind } from './kind.ts';
import { LevelCard } from './level-card.tsx';
import type { LevelStore, SavedLevel } from './store.ts';

/** Opens another draft, asking first if that would lose work. Returns whether it did. */
export async function replaceDesign<Level>(design: Design<Level>, draft: Draft<Level>): Promise<boolean> {
  const losesWork = design.unsaved.value && JSON.stringify(design.content.value) !== JSON.stringify(draft.content);
  const question = {
    title: t('Discard your changes?'),
    text: t('“{name}” has changes that are not saved.', { name: design.draft.value.name }),
    answers: [{ value: 'discard', label: t('Discard'), kind: 'danger' }],
  } as const;
  if (losesWork && !(await ask(question))) return false;
  design.open(draft);
  return true;
}

export async function resetDesign<Level>(design: Design<Level>): Promise<void> {
  const answer = await ask({
    title: t('Reset the design?'),
    text: t('This empties the level. Saved levels stay as they are.'),
    answers: [{ value: 'yes', label: t('Reset'), kind: 'danger' }],
  });
  if (answer) design.edit({ level: design.kind.emptied?.(design.level) ?? design.kind.blank });
}

interface LoadDialogProps<Level> {
  design: Design<Level>;
  store: LevelStore<Level>;
  finish(chosen?: SavedLevel<Level> | Draft<Level>): void;
}

function LoadDialog<Level>({ design, store, finish }: LoadDialogProps<Level>): JSX.Element {
  const { kind } = design;
  const { value: levels, error } = useLoaded(() => store.list(), [store]);
  return (
    <Dialog title={t('Load a level')} onClose={() => finish()}>
      {error !== undefined && <p role="alert">{t(causeOf(error))}</p>}
      {!levels && error === undefined && <Spinner label={t('Loading levels')} />}
      {levels?.length === 0 && (
        <Empty icon={FolderOpen} title={t('No saved levels')}>
          <p>{t('The levels that you save on this device will be here.')}</p>
        </Empty>
      )}
      <div class="level-cards">
        {levels?.map((saved) => (
          <LevelCard
            key={saved.name}
            kind={kind}
            name={saved.name}
            level={saved.file?.level}
            onChoose={() => finish(saved)}
          />
        ))}
      </div>
      <DraftList design={design} services={store.services} onChoose={finish} />
      <div class="dialog-buttons">
        <Button onClick={() => finish()}>{t('Cancel')}</Button>
      </div>
    </Dialog>
  );
}

export async function loadDesign<Level>(design: Design<Level>, store: LevelStore<Level>): Promise<void> {
  const chosen = await showDialog<SavedLevel<Level> | Draft<Level>>((finish) => (
    <LoadDialog design={design} store={store} finish={finish} />
  ));
  if (!chosen) return;
  if ('content' in chosen) await replaceDesign(design, chosen);
  else if (chosen.file) await replaceDesign(design, draftOf(chosen.file, 'saved'));
  else notifyProblem(t('“{name}” cannot be opened. {damage}', { name: chosen.name, damage: chosen.damage }));
}

function chooseFromSet<Level>(
  kind: LevelKind<Level>,
  files: LevelFile<Level>[],
): Promise<LevelFile<Level> | undefined> {
  return showDialog<LevelFile<Level>>((finish) => (
    <Dialog title={t('Choose one of {count, number} levels', { count: files.length })} onClose={() => finish()}>
      <div class="level-cards">
        {files.map((file, index) => (
          <LevelCard key={index} kind={kind} name={file.name} level={file.level} onChoose={() => finish(file)} />
        ))}
      </div>
      <div class="dialog-buttons">
        <Button onClick={() => finish()}>{t('Cancel')}</Button>
      </div>
    </Dialog>
  ));
}

export async function importDesign<Level>(design: Design<Level>, chosen: File): Promise<void> {
  try {
    const bytes = await readTextFile(chosen);
    if (!bytes) return;
    const levels = levelsIn(bytes, [await loadLogic(design.kind.game)]);
    const damaged = levels.filter((each) => 'damage' in each);
    if (damaged.length > 0)
      notifyProblem(
        t('Left out {count, plural, one {# damaged level} other {# damaged levels}}. {damage}', {
          count: damaged.length,
          damage: damaged[0].damage,
        }),
      );
    const files = levels.filter((each) => 'level' in each) as LevelFile<Level>[];
    const file = files.length === 1 ? files[0] : await chooseFromSet(design.kind, files);
    if (file && (await replaceDesign(design, draftOf(file, 'file'))))
      notify(t('Opened “{name}”.', { name: file.name }));
  } catch (error) {
    notifyProblem(t('{name} cannot be opened. {cause}', { name: chosen.name, cause: causeOf(error) }));
  }
}
