import { Copy, Plus, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Design } from '../../../../editor/design.ts';
import { Button } from '../../../../ui/button.tsx';
import { t } from '../../../../ui/text.ts';
import { type Level, MOST_PHRASES } from '../../rules/level.ts';

interface PhraseListProps {
  design: Design<Level>;
  /** Phrases are counted from 0. `marked` has the tightest press, or the place that nothing gets past. */
  chosen: number;
  marked: number | null;
  onChoose(phrase: number): void;
}

export function PhraseList({ design, chosen, marked, onChoose }: PhraseListProps): JSX.Element {
  const { level } = design;
  const { phrases } = level;
  const isFull = phrases.length === MOST_PHRASES;
  function insert(phrase: string): void {
    design.edit({ level: { ...level, phrases: phrases.toSpliced(chosen + 1, 0, phrase) } });
    onChoose(chosen + 1);
  }
  const remove = (): void => design.edit({ level: { ...level, phrases: phrases.toSpliced(chosen, 1) } });
  return (
    <div class="beat-phrases">
      <fieldset aria-label={t('Phrases')}>
        {phrases.map((phrase, index) => (
          <button
            key={index}
            type="button"
            class="button"
            aria-label={t('Phrase {number}', { number: index + 1 })}
            aria-pressed={index === chosen}
            data-empty={phrase === ''}
            data-marked={index === marked}
            onClick={() => onChoose(index)}
          >
            {index + 1}
          </button>
        ))}
      </fieldset>
      <div class="designer-edits">
        <Button icon={Plus} label={t('Add a phrase')} disabled={isFull} onClick={() => insert('')} />
        <Button icon={Copy} label={t('Repeat this phrase')} disabled={isFull} onClick={() => insert(phrases[chosen])} />
        <Button icon={Trash2} label={t('Delete this phrase')} disabled={phrases.length === 1} onClick={remove} />
      </div>
    </div>
  );
}
