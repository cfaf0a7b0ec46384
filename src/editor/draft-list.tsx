import { Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { causeOf } from '../core/errors.ts';
import type { Services } from '../engine/services.ts';
import { Button } from '../ui/button.tsx';
import { useLoaded } from '../ui/states.tsx';
import { t } from '../ui/text.ts';
import type { Design, Draft } from './design.ts';
import { discardDraft, otherDrafts } from './drafts.ts';
import { LevelCard } from './level-card.tsx';

interface DraftListProps<Level> {
  design: Design<Level>;
  services: Services;
  onChoose(draft: Draft<Level>): void;
}

/** The drafts that were never saved, each to open or to discard. */
export function DraftList<Level>({ design, services, onChoose }: DraftListProps<Level>): JSX.Element | null {
  const [discarded, setDiscarded] = useState<string>();
  const [doubted, setDoubted] = useState<string>();
  const { value: drafts, error } = useLoaded(async () => {
    if (discarded) await discardDraft(design.kind.game, services, discarded);
    return otherDrafts(design, services);
  }, [discarded]);
  if (error !== undefined) return <p role="alert">{t(causeOf(error))}</p>;
  if (!drafts?.length) return null;
  return (
    <section class="designer-stack" aria-label={t('Drafts that were never saved')}>
      <h3>{t('Drafts that were never saved')}</h3>
      <div class="level-cards">
        {drafts.map(({ tab, draft }) => (
          <div key={tab} class="draft-card">
            <LevelCard
              kind={design.kind}
              name={draft.name}
              level={draft.content.level}
              // The level of that name on this device may be another one, so Save must not offer to overwrite it.
              onChoose={() => onChoose({ ...draft, origin: draft.origin === 'saved' ? 'file' : draft.origin })}
            />
            <Button
              kind={doubted === tab ? 'danger' : 'quiet'}
              icon={Trash2}
              onClick={() => (doubted === tab ? setDiscarded(tab) : setDoubted(tab))}
            >
              {doubted === tab ? t('For good?') : t('Discard')}
            </Button>
          </div>
        ))}
      </div>
    </section>
  );
}
