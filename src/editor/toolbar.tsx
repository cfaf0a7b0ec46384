import {
  Download,
  FilePlus,
  FolderOpen,
  Globe,
  Link,
  Play,
  Redo2,
  RotateCcw,
  Save,
  Undo2,
  Upload,
} from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { packLevel, UNTITLED } from '../formats/level-file.ts';
import { Button, FileButton } from '../ui/button.tsx';
import { showLink } from '../ui/link-dialog.tsx';
import { t } from '../ui/text.ts';
import { playHref, shareLink } from './addresses.ts';
import { blankDraft, type Design } from './design.ts';
import { importDesign, loadDesign, replaceDesign, resetDesign } from './loading.tsx';
import { exportLevel, saveDesign } from './saving.tsx';
import type { LevelStore } from './store.ts';

interface ToolbarProps<Level> {
  design: Design<Level>;
  store: LevelStore<Level>;
}

/** Shortcuts go by letter, as everywhere else, and by position on layouts without Latin letters. */
function shortcutLetter({ key, code, ctrlKey, metaKey, altKey }: KeyboardEvent): string | undefined {
  if (altKey || !(ctrlKey || metaKey) || document.querySelector('dialog[open]')) return undefined;
  return (/^[a-z]$/i.test(key) ? key : code.replace('Key', '')).toLowerCase();
}

function useShortcuts<Level>({ design, store }: ToolbarProps<Level>): void {
  // Listens from the first paint on; a plain effect comes later and would lose a quick key.
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const letter = shortcutLetter(event);
      const typing = event.target instanceof Element && event.target.matches('textarea, .text-input');
      if (letter === 's') saveDesign(design, store);
      else if (typing) return;
      else if (letter === 'y' || (letter === 'z' && event.shiftKey)) design.redo();
      else if (letter === 'z') design.undo();
      else return;
      event.preventDefault();
    }
    window.addEventListener('keydown', onKeyDown);
    return () => window.removeEventListener('keydown', onKeyDown);
  }, [design, store]);
}

function standing<Level>({ draft, unsaved }: Design<Level>): string | undefined {
  const { origin } = draft.value;
  if (unsaved.value || origin === 'file') return t('Not saved');
  return { new: undefined, saved: t('Saved'), 'built-in': t('Built in') }[origin];
}

export function Toolbar<Level>({ design, store }: ToolbarProps<Level>): JSX.Element {
  useShortcuts({ design, store });
  const { name } = design.draft.value;
  const badge = standing(design);
  const share = (): void =>
    showLink(
      t('Share this level'),
      t('The whole level travels inside the link. Nothing is uploaded.'),
      shareLink(design.file()),
    );
  async function publish(): Promise<void> {
    const id = await store.services.publish(design.file());
    if (id) design.markPublished(id);
  }
  return (
    <div class="designer-toolbar">
      <h2 class="designer-name">
        <bdi>{name === UNTITLED ? t('Untitled') : name}</bdi>
        {badge && <span class="badge">{badge}</span>}
      </h2>
      <div class="designer-files">
        <Button kind="quiet" icon={FilePlus} onClick={() => replaceDesign(design, blankDraft(design.kind))}>
          {t('New')}
        </Button>
        <Button kind="quiet" icon={FolderOpen} onClick={() => loadDesign(design, store)}>
          {t('Load')}
        </Button>
        <Button kind="quiet" icon={Save} onClick={() => saveDesign(design, store)}>
          {t('Save')}
        </Button>
        <FileButton kind="quiet" icon={Upload} onFiles={([file]) => file && importDesign(design, store.services, file)}>
          {t('Import')}
        </FileButton>
        <Button kind="quiet" icon={Download} onClick={() => exportLevel(design.file())}>
          {t('Export')}
        </Button>
        <Button kind="quiet" icon={Link} onClick={share}>
          {t('Share')}
        </Button>
        <Button kind="quiet" icon={Globe} onClick={publish}>
          {t('Publish')}
        </Button>
      </div>
      <Button
        kind="primary"
        icon={Play}
        href={playHref(design.kind.game, { code: packLevel(design.file()) }, 'designer')}
      >
        {t('Play')}
      </Button>
    </div>
  );
}

/** Undo, redo and reset, to go beside a game's palette. */
export function EditButtons<Level>({ design }: { design: Design<Level> }): JSX.Element {
  return (
    <div class="designer-edits">
      <Button icon={Undo2} label={t('Undo')} disabled={design.past.value.length === 0} onClick={() => design.undo()} />
      <Button
        icon={Redo2}
        label={t('Redo')}
        disabled={design.future.value.length === 0}
        onClick={() => design.redo()}
      />
      <Button icon={RotateCcw} label={t('Reset')} onClick={() => resetDesign(design)} />
    </div>
  );
}
