import { FolderOpen } from 'lucide-preact';
import type { JSX } from 'preact';
import { causeOf } from '../core/errors.ts';
import type { Services } from '../engine/services.ts';
import { ask, Dialog, DialogButtons, showDialog } from '../ui/dialog.tsx';
import { Empty, Spinner, useLoaded } from '../ui/states.tsx';
import { t } from '../ui/text.ts';
import { notify, notifyProblem } from '../ui/toast.tsx';
import { type Design, type Draft, draftOf } from './design.ts';
import { DraftList } from './draft-list.tsx';
import { importLevels } from './importing.ts';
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
      <DialogButtons onCancel={finish} />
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

export async function importDesign<Level>(design: Design<Level>, services: Services, chosen: File): Promise<void> {
  const file = await importLevels(design.kind, services, chosen);
  if (file && (await replaceDesign(design, draftOf(file, 'file')))) notify(t('Opened “{name}”.', { name: file.name }));
}
