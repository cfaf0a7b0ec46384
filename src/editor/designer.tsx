import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { causeOf } from '../core/errors.ts';
import type { PageProps } from '../engine/screen.ts';
import { useTitle } from '../ui/document-title.ts';
import { Problem, Spinner, useLoaded } from '../ui/states.tsx';
import { rich, t } from '../ui/text.ts';
import { notifyProblem } from '../ui/toast.tsx';
import { addressedLevel, designerHref } from './addresses.ts';
import { type Design, draftOf } from './design.ts';
import { designOf } from './drafts.ts';
import type { LevelKind } from './kind.ts';
import { replaceDesign } from './loading.tsx';
import { KitPage } from './page.tsx';
import { LevelStore } from './store.ts';
import { Toolbar } from './toolbar.tsx';
import './designer.css';

interface DesignerProps<Level> extends PageProps {
  kind: LevelKind<Level>;
  /** The game's own part: its grid, palette and proof. */
  editor(design: Design<Level>): ComponentChildren;
}

async function openAddressed<Level>(design: Design<Level>, props: PageProps): Promise<void> {
  try {
    const found = await addressedLevel(design.kind, props);
    if (!found) return;
    // Otherwise a reload, or coming back from a play-test, would open it again over the edits.
    window.history.replaceState(window.history.state, '', designerHref(design.kind.game));
    await replaceDesign(design, draftOf(found.file, found.origin));
  } catch (error) {
    notifyProblem(t(causeOf(error)));
  }
}

/** The page at `#/GAME/designer`. */
export function Designer<Level>({ kind, editor, params, services }: DesignerProps<Level>): JSX.Element {
  const { value: design, error } = useLoaded(() => designOf(kind, services), [kind, services]);
  const store = useMemo(() => new LevelStore<Level>(services, kind.rules), [kind, services]);
  useTitle(t('{game} designer', { game: kind.title }));
  const query = params.toString();
  useEffect(() => {
    if (design) openAddressed(design, { params: new URLSearchParams(query), services });
  }, [design, query, services]);

  if (error) return <Problem title={t('The designer cannot be opened')} error={error} />;
  if (!design) return <Spinner label={t('Opening the designer')} />;
  return (
    <KitPage game={kind.game} heading={rich('{game} designer', { game: <span>{kind.title}</span> })}>
      <div class="designer">
        <Toolbar design={design} store={store} />
        {editor(design)}
      </div>
    </KitPage>
  );
}
