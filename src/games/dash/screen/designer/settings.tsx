import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { causeOf } from '../../../../core/errors.ts';
import type { Message } from '../../../../core/message.ts';
import type { Design } from '../../../../editor/design.ts';
import { Stepper } from '../../../../editor/stepper.tsx';
import { Switch } from '../../../../ui/fields.tsx';
import { t } from '../../../../ui/text.ts';
import { MOST_PLAYED_TILES } from '../../rules/config.ts';
import type { Level } from '../../rules/track.ts';
import { resized, tilesFromText } from './edits.ts';

/** Text that is not a level yet stays in the box, with the reason, and leaves the design alone. */
function LevelText({ design }: { design: Design<Level> }): JSX.Element {
  const { tiles } = design.level;
  const [typing, setTyping] = useState<{ text: string; tiles: string; problem?: Message }>();
  const problemId = useId();
  const current = typing?.tiles === tiles ? typing : undefined;
  function take(text: string): void {
    try {
      const typed = tilesFromText(text);
      design.edit({ level: { ...design.level, tiles: typed } }, 'level text');
      setTyping({ text, tiles: typed });
    } catch (error) {
      setTyping({ text, tiles, problem: causeOf(error) });
    }
  }
  return (
    <div class="dash-text">
      <label>
        <span class="label">{t('Level string')}</span>
        <textarea
          class="text-input"
          rows={2}
          spellcheck={false}
          autocapitalize="off"
          aria-invalid={current?.problem !== undefined}
          aria-describedby={problemId}
          value={current?.text ?? tiles}
          onInput={({ currentTarget }) => take(currentTarget.value)}
          onBlur={() => design.endGesture()}
        />
      </label>
      <p id={problemId} class="designer-warning" role="alert">
        {current?.problem && t(current.problem)}
      </p>
    </div>
  );
}

export function Settings({ design }: { design: Design<Level> }): JSX.Element {
  const { level } = design;
  const { tiles, energy, target } = level;
  const change = (part: Partial<Level>): void => design.edit({ level: { ...level, ...part } });
  return (
    <section class="panel dash-settings" aria-label={t('Settings')}>
      <Stepper
        label={t('Length')}
        value={tiles.length}
        least={1}
        most={MOST_PLAYED_TILES}
        onChange={(length) => change({ tiles: resized(tiles, length) })}
      />
      <Switch
        label={t('Hops cost energy')}
        value={energy !== null}
        onChange={(on) => change({ energy: on ? design.kind.blank.energy : null, target: 0 })}
      />
      {energy !== null && (
        <Stepper label={t('Energy')} value={energy} onChange={(value) => change({ energy: value })} />
      )}
      {energy !== null && (
        <Stepper label={t('Target')} value={target} onChange={(value) => change({ target: value })} />
      )}
      <LevelText design={design} />
    </section>
  );
}
